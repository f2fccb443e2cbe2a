import BenchResults
import BenchSupport

/// Every chart that can be drawn from some results. Most show the last run; `suites`, `compare` and `trend` also
/// use the earlier ones.
package struct ChartCatalogue {
  package private(set) var charts: [Chart] = []
  private var names: Set<String> = []

  /// `runs` is not empty.
  package init(_ runs: [RunResults]) { self.init(ReportData(runs)) }

  package init(_ data: ReportData) {
    let summary: RunSummary = RunSummary(data)
    let palette: Palette = Palette(data.allEngines)
    func add(
      _ kind: Chart.Kind, subject: String? = nil, scene: String? = nil, trace: Trace? = nil,
      _ content: (any ChartContent)?
    ) {
      guard let content else { return }
      let name: String = uniqueName(kind, subject ?? scene)
      charts.append(
        Chart(
          kind: kind, name: name, scene: scene, title: data.title,
          trace: trace ?? Trace([data.run], scene: scene)
        ) {
          content.draw(width: $0, palette: palette)
        })
    }
    add(.overall, OverallChart(summary: summary))
    let suites: SuiteSummary = SuiteSummary(data)
    add(.suites, trace: suites.trace, SuitesChart(suites))
    for own in summary.scenes {
      let title: String = own.scene.title
      add(.ranking, scene: title, RankingChart(summary: own))
      add(.threads, scene: title, ThreadsChart(own))
      add(.phases, scene: title, PhasesChart(own))
      add(.drawing, scene: title, DrawingChart(own.scene))
      add(.memory, scene: title, MemoryChart(own))
      add(.distribution, scene: title, DistributionChart(own))
      for engine in own.engines {
        add(.mismatch, subject: "\(title) \(engine)", scene: title, MismatchChart(of: engine, in: own.scene))
      }
    }
    for sweep in GrowthChart.all(in: summary) { add(sweep.kind, subject: sweep.subject, sweep) }
    if let base = data.runs.dropLast().last {
      add(
        .compare, trace: Trace([base, data.run]), CompareChart(base: base, head: data.run, phase: data.phase))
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

  /// The charts with this name, or of this kind.
  package func charts(matching word: String) throws -> [Chart] {
    let named: [Chart] = charts.filter { $0.name == word }
    let found: [Chart] = named.isEmpty ? charts.filter { $0.kind.rawValue == word } : named
    guard found.isEmpty else { return found }
    if let kind = Chart.Kind(rawValue: word) {
      throw UserError("these results give no '\(word)' chart, which needs \(kind.need).")
    }
    throw UserError.unknown(
      "chart", word, known: (charts.map(\.kind.rawValue) + charts.map(\.name)).uniqued())
  }

  private mutating func uniqueName(_ kind: Chart.Kind, _ subject: String?) -> String {
    let stem: String = subject.map { "\(kind)-\($0.slug.isEmpty ? "scene" : $0.slug)" } ?? kind.rawValue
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
