import BenchResults
import BenchSupport

/// Who is right and how fast: each engine's conformance and speed on each suite of scenes.
struct SuiteSummary {
  /// What is said about one engine on one suite.
  struct Cell {
    /// As in `23.1× faster`. `nil` if the engine has no time to compare.
    let speed: String?
    /// Its time as a share of the slowest engine's, from 0 to 1.
    let shareOfSlowest: Double?
    /// Whether the times behind `speed` are for frames that were checked and right.
    let isTrusted: Bool
    /// As in `12/14 right`.
    let score: Note
    /// What became of the other scenes, as in `99.1% of nodes` or `2 unsupported`.
    let details: [String]
  }

  let phase: Phase
  let suites: [SuiteScore]
  let engines: [String]
  let trace: Trace
  /// What the speeds include, hide and leave out.
  private(set) var notes: [Note] = []
  private let reference: String?
  private let conditions: Conditions

  /// `order` has the engines that come first.
  init(_ data: ReportData, order: [String] = []) {
    let usual: Phase = data.phase(of: data.run.scenes)
    phase = usual
    reference = data.reference
    conditions = data.conditions
    suites = SuiteScore.all(in: data.run, reference: data.reference) {
      data.phase(of: $0) == .replay ? .replay : usual
    }
    let present: [String] = suites.flatMap { $0.entries.map(\.engine) }
    engines = (order.filter(present.contains) + present).uniqued()
    trace = data.trace()
    let texts: [String] = suites.flatMap(notes(on:)) + data.selectionNotes
    notes = texts.uniqued().map { Note($0, emphasis: .warning) }
  }

  /// Says what the figures are.
  var caption: String {
    let traces: String = suites.contains { $0.phase != phase } ? " (for traces, replay)" : ""
    return
      "\(conditions.title). Time for \(phase)\(traces) compared with \(reference?.brief ?? "the fastest engine"), as the geometric mean over each suite's "
      + "scenes, and how many of those scenes had every frame right."
  }

  /// Which engines got every scene right.
  var finding: String {
    let flawless: [String] = engines.filter { engine in
      suites.allSatisfy { $0[engine]?.statuses[.ok] == $0.sceneCount }
    }
    let scenes: Int = suites.reduce(0) { $0 + $1.sceneCount }
    let scope: String = scenes == 1 ? "the scene" : "all \(Format.count(scenes)) scenes"
    if flawless.isEmpty { return "No engine has \(scope) checked and right" }
    if flawless.count == engines.count, engines.count > 2 { return "Every engine gets \(scope) right" }
    return
      "\(Format.list(flawless.map(\.brief), limit: 4)) \(flawless.count == 1 ? "gets" : "get") \(scope) right"
  }

  /// The same figures as text, with each speed's range over the suite's scenes.
  var table: Table {
    let rows: [[Table.Cell]] = suites.flatMap { suite in
      suite.entries.map { entry in
        let own: Cell = cell(of: entry.engine, in: suite)
        // The range runs in the direction of the mean: factors by which the engine is faster, or else slower.
        let isSlower: Bool = entry.ratio.map(\.isClearlyAboveOne) ?? false
        let factors: [Double] = entry.ratios.map { isSlower ? $0.value : 1 / $0.value }
        let hasRange: Bool = entry.engine != suite.baseline && factors.count > 1
        let range: String? = hasRange ? "\(Format.span(factors.min() ?? 1, factors.max() ?? 1))×" : nil
        return [
          Table.Cell(suite.name.brief), Table.Cell(entry.engine.brief),
          Table.Cell(own.speed ?? "", emphasis: own.isTrusted ? .plain : .warning), Table.Cell(range ?? ""),
          Table.Cell(
            ([own.score.text] + own.details).joined(separator: ", "),
            emphasis: own.score.emphasis == .good ? .plain : own.score.emphasis),
        ]
      }
    }
    return Table(
      columns: [
        .text("suite"), .text("engine"), .number("speed"), .number("range over scenes"), .text("frames"),
      ],
      rows: rows)
  }

  func cell(of engine: String, in suite: SuiteScore) -> Cell {
    guard let entry = suite[engine], !entry.statuses.isEmpty else {
      return Cell(
        speed: nil, shareOfSlowest: nil, isTrusted: false, score: Note("not run", emphasis: .muted),
        details: [])
    }
    let right: Int = entry.statuses[.ok] ?? 0
    var score: Note = Note(
      "\(right)/\(suite.sceneCount) right",
      emphasis: right == suite.sceneCount
        ? .good : entry.statuses.keys.contains { $0.emphasis == .bad } ? .bad : .warning)
    var details: [String] = Status.allCases.filter { $0 != .ok }.compactMap { status in
      guard let count = entry.statuses[status] else { return nil }
      return status == .differs ? "\(Format.agreement(entry.agreement ?? 0)) of nodes" : "\(count) \(status)"
    }
    if entry.statuses.count == 1, let status = entry.statuses.keys.first, status != .ok, status != .differs {
      (score, details) = (Note(status.rawValue, emphasis: status.emphasis), [])
    }
    let longest: Double = suite.entries.compactMap { $0.ratio?.value }.max() ?? 1
    return Cell(
      speed: speed(of: entry, in: suite), shareOfSlowest: entry.ratio.map { $0.value / longest },
      isTrusted: entry.statusOfTimes == .ok, score: score, details: details)
  }

  private func speed(of entry: SuiteScore.Entry, in suite: SuiteScore) -> String? {
    guard let ratio = entry.ratio else { return nil }
    let remark: String = entry.statusOfTimes.remark
    guard entry.engine == suite.baseline else { return Format.relativeSpeed(ratio) + remark }
    if entry.engine == reference { return "reference" + remark }
    let others: [SuiteScore.Entry] = suite.entries.filter { $0.engine != entry.engine && $0.ratio != nil }
    let isFastest: Bool = others.contains { $0.statusOfTimes == .ok } && ratio.interval != nil
    return (others.isEmpty ? "no comparison" : isFastest ? "fastest" : "baseline") + remark
  }

  private func notes(on suite: SuiteScore) -> [String] {
    var texts: [String] = []
    let statuses: [Status] = suite.entries.filter { $0.ratio != nil }.map(\.statusOfTimes)
    if statuses.contains(.differs) {
      texts.append("A figure that says (wrong) includes times for wrong frames.")
    }
    if statuses.contains(.unchecked) {
      texts.append(
        "A figure that says (unchecked) includes times for unchecked frames. \(Explanations.howToCheck)")
    }
    if let baseline = suite.baseline?.brief {
      texts += suite.entries.compactMap {
        MeanRatio(Array(zip(suite.timedScenes, $0.ratios)))?.dominanceNote(of: $0.engine, to: baseline)
      }
      if statuses.count > 1, Self.baselineStatus(of: suite) != .ok {
        let fault: String = Self.baselineStatus(of: suite) == .unchecked ? "were not checked" : "are wrong"
        texts.append(
          "On \(suite.name.brief), engines are compared with \(baseline) although some of its frames there \(fault)."
        )
      }
      if let reference, reference != suite.baseline {
        texts.append(
          "On \(suite.name.brief), \(reference.brief) has no time, so the others are compared with \(baseline)."
        )
      }
    }
    if !suite.omittedScenes.isEmpty {
      texts.append(
        "Left out of the speeds on \(suite.name.brief), because not every engine has a time there: "
          + "\(Format.list(suite.omittedScenes.map(\.brief), limit: 12)).")
    }
    return texts
  }

  private static func baselineStatus(of suite: SuiteScore) -> Status {
    suite.baseline.flatMap { suite[$0]?.statusOfTimes } ?? .ok
  }
}
