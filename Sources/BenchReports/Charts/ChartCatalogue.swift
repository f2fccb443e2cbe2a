import BenchResults
import BenchSupport

/// Every chart that can be drawn from some results. Most show the runs combined by scene; `compare` and `trend`
/// set them side by side.
package struct ChartCatalogue {
  package private(set) var charts: [Chart] = []
  private var names: Set<String> = []

  /// `runs` is not empty.
  package init(_ runs: [RunResults]) { self.init(ReportData(runs)) }

  package init(_ sheet: Sheet) { charts = sheet.charts }

  package init(_ data: ReportData) {
    let answer: Answer = Answer(data)
    let palette: Palette = Palette(data.allEngines)
    charts = [
      Chart(
        kind: .overall, name: Chart.Kind.overall.rawValue, scene: nil, conditions: nil, title: data.title,
        footer: data.wholeTrace.text
      ) { OverallChart(answer: answer).draw(width: $0, palette: palette) }
    ]
    for (index, part) in answer.parts.enumerated() {
      addCharts(of: part, order: answer.engines.map(\.name), isFirst: index == 0, palette: palette)
    }
  }

  /// The names of the charts under any but the first conditions end in those conditions.
  private mutating func addCharts(of summary: RunSummary, order: [String], isFirst: Bool, palette: Palette) {
    let data: ReportData = summary.data
    func add(
      _ kind: Chart.Kind, subject: String? = nil, scene: String? = nil, trace: Trace? = nil,
      _ content: (any ChartContent)?
    ) {
      guard let content else { return }
      let name: String = uniqueName(kind, [subject ?? scene, isFirst ? nil : data.conditions.name])
      charts.append(
        Chart(
          kind: kind, name: name, scene: scene, conditions: data.conditions, title: data.title,
          footer: (trace ?? data.trace(scene: scene)).text
        ) {
          var canvas: Canvas = content.draw(width: $0, palette: palette)
          if ![.suites, .drawing, .mismatch].contains(kind) { canvas.note(data.conditions.title.sentence) }
          return canvas
        })
    }
    add(.suites, SuitesChart(SuiteSummary(data, order: order)))
    let moving: [Phase] = [.scroll, .replay]
    for phase in moving {
      let own: [SceneResult] = data.run.scenes.filter { $0.timedPhases.contains(phase) }
      if own.count > 1 { add(.frameTimes, FrameTimesChart(of: phase, on: own, in: data.run)) }
    }
    for own in summary.scenes {
      let title: String = own.scene.title
      add(.ranking, scene: title, RankingChart(summary: own))
      for phase in moving {
        add(.frameTimes, scene: title, FrameTimesChart(of: phase, on: [own.scene], in: data.run))
      }
      add(.threads, scene: title, ThreadsChart(own))
      add(.phases, scene: title, PhasesChart(own))
      if isFirst { add(.drawing, scene: title, DrawingChart(own.scene)) }
      add(.memory, scene: title, MemoryChart(own))
      add(.distribution, scene: title, DistributionChart(own))
      for engine in own.engines {
        add(.mismatch, subject: "\(title) \(engine)", scene: title, MismatchChart(of: engine, in: own.scene))
      }
    }
    for sweep in GrowthChart.all(in: summary) { add(sweep.kind, subject: sweep.subject, sweep) }
    if let base = data.runs.dropLast().last, let head = data.runs.last {
      add(.compare, trace: Trace([base, head]), CompareChart(base: base, head: head, phase: data.phase))
    }
    for own in summary.scenes {
      guard let trend = TrendChart(own, history: data.runs) else { continue }
      add(.trend, scene: own.scene.title, trace: Trace(trend.runs, scene: own.scene.title), trend)
    }
  }

  /// The chart to write when none is named: the one over all scenes, or the ranking if there is only one scene.
  package var lead: Chart {
    let rankings: [Chart] = charts.filter { $0.kind == .ranking }
    return rankings.count == 1 ? rankings[0] : charts[0]
  }

  /// The chart with this name, or those of this kind under the first conditions that have any. Where a kind has a
  /// chart over all scenes, it stands for that one.
  package func charts(matching word: String) throws -> [Chart] {
    let named: [Chart] = charts.filter { $0.name == word }
    let ofKind: [Chart] = charts.filter { $0.kind.rawValue == word }
    let first: [Chart] = ofKind.filter { $0.conditions == ofKind[0].conditions }
    let overall: [Chart] = first.filter { $0.scene == nil }
    let found: [Chart] = named.isEmpty ? (overall.isEmpty ? first : overall) : named
    guard found.isEmpty else { return found }
    if let kind = Chart.Kind(rawValue: word) {
      throw UserError("these results give no '\(word)' chart, which needs \(kind.need).")
    }
    throw UserError.unknown(
      "chart", word, known: (charts.map(\.kind.rawValue) + charts.map(\.name)).uniqued())
  }

  private mutating func uniqueName(_ kind: Chart.Kind, _ subjects: [String?]) -> String {
    let words: [String] = subjects.compactMap { $0?.slug }.map { $0.isEmpty ? "scene" : $0 }
    let stem: String = ([kind.rawValue] + words).joined(separator: "-")
    var name: String = stem
    var number: Int = 1
    while !names.insert(name).inserted {
      number += 1
      name = "\(stem)-\(number)"
    }
    return name
  }
}

extension Chart.Kind {
  /// What the results must hold for a chart of this kind.
  fileprivate var need: String {
    switch self {
    case .overall, .suites, .ranking: "a scene"
    case .frameTimes: "times of a scroll or a replay, as from 'run --phase scroll'"
    case .scores: "a file that 'check --format json' wrote"
    case .counts: "a file that 'baseline' wrote"
    case .drawing: "a scene that some engine laid out"
    case .threads: "times at two thread counts, as from 'run --threads 1,2'"
    case .phases: "times of \(Format.list(Phase.partsOfTotal.map(\.rawValue)))"
    case .memory: "counted allocations"
    case .distribution: "a timed case"
    case .mismatch: "a case whose frames differ"
    case .cells: "times at several cell counts, as from 'run --cells 100,1000'"
    case .depth: "times at several depths, as from 'run --scene nested --depth 10,40'"
    case .compare, .trend:
      "two or more results files that timed the same scene with the same engine and measuring method"
    }
  }
}
