import BenchResults
import BenchSupport

/// What every report says about one scene, as plain text.
struct SceneSummary {
  let run: RunResults
  let scene: SceneResult
  /// The ranking of the headline phase at the lowest thread count.
  let ranking: Ranking
  /// The reference engine's entry, if the reader chose one and its time on this scene can be trusted.
  let reference: Ranking.Entry?

  /// `scene` belongs to `data.run`.
  init(_ scene: SceneResult, in data: ReportData) {
    let ranking: Ranking = Ranking(
      of: scene, in: data.run, phase: data.phase(of: [scene]), threads: data.run.baseThreads)
    run = data.run
    self.scene = scene
    self.ranking = ranking
    reference = ranking.entries.first { $0.engine == data.reference && $0.hasValidTime }
  }

  var phase: Phase { ranking.phase }

  /// The engines that have a case, best first.
  var engines: [String] { (ranking.entries.map(\.engine) + scene.cases.map(\.engine)).uniqued() }

  /// The thread counts other than the ranked one.
  var otherThreads: [Int] { Set(scene.cases.map(\.threads)).subtracting([ranking.threads]).sorted() }

  var size: String { "\(Format.count(scene.cells, "cell")), \(Format.count(scene.nodes, "node"))" }

  var facts: String {
    "\(size), width \(Format.plain(scene.width)); frames \(scene.check); \(Conditions(of: run).phrase)"
  }

  /// Whether a ranked time comes from a single process. It then has no interval, so no engine clearly beats it.
  var lacksIntervals: Bool { ranking.ranked.contains { $0.time?.interval == nil } }

  /// Who won, by what ratio, and how sure that is. For a scroll or a replay, its slow frames come first.
  var verdict: String {
    guard let slow = TimedFrames.verdict(in: phase, on: [scene], in: run) else { return winner }
    return "\(slow.headline). \(slow.evidence) \(winner)"
  }

  private var winner: String {
    let ranked: [Ranking.Entry] = ranking.ranked
    let winners: [String] = ranking.winners.map(\.engine)
    guard let best = ranked.first else {
      return "No engine is ranked: none has both checked frames and a time."
    }
    guard ranked.count > 1 else { return "Only \(best.engine) is ranked, so there is nothing to compare." }
    if lacksIntervals {
      return "No winner on \(phase): \(best.engine) has the lowest time, but one process gives no interval."
    }
    let outcome: String =
      winners.count == 1
      ? "\(best.engine) wins on \(phase)"
      : "\(Format.list(winners, limit: 4)) tie on \(phase)  (no difference is clear)"
    guard let next = runnerUp, let ratio = next.ratio else {
      return "\(outcome)."
    }
    let versus: String = winners.count == 1 ? "" : " as \(best.engine)"
    return
      "\(outcome): \(next.engine) takes \(Format.ratio(ratio.value)) as long\(versus)\(ratio.intervalPhrase)."
  }

  /// The engine that the winner is compared with: the reference if that lost, or else the best that lost.
  var runnerUp: Ranking.Entry? {
    let losers: [Ranking.Entry] = ranking.ranked.filter { $0.rank != 1 }
    return losers.first { $0.engine == reference?.engine } ?? losers.first
  }

  /// An engine's time beside the reference's, as in `23.1× faster`, or else as a multiple of the fastest's.
  func comparison(of entry: Ranking.Entry) -> String? {
    guard let time = entry.time else { return nil }
    guard let baseline = reference?.time else {
      return ranking.ranked.isEmpty ? nil : Format.ratio(entry.ratio?.value ?? 1)
    }
    return entry.engine == reference?.engine
      ? "reference" : Format.relativeSpeed(time.ratio(inTurnsWith: baseline))
  }

  func scaling(of engine: String) -> Scaling {
    Scaling(of: engine, in: scene, phase: phase, baseThreads: ranking.threads)
  }

  /// Whether the control stayed below 60% of the ideal speed-up at a thread count that had enough cores.
  var isShortOfCores: Bool {
    let scalings: [Scaling] = engines.map(scaling(of:))
    return otherThreads.filter { $0 <= run.environment.usableCores }.contains { threads in
      let speedUps: [Estimate?] =
        scalings.map { $0[threads: threads]?.processSpeedUp } + [arithmeticControl[threads: threads]?.speedUp]
      let best: Double? = speedUps.compactMap { $0?.value }.max()
      return best.map { $0 < 0.6 * Double(threads) / Double(ranking.threads) } ?? false
    }
  }

  var arithmeticControl: Scaling { Scaling(ofArithmeticIn: scene, baseThreads: ranking.threads) }
}

extension [Phase] {
  /// The phase that reports lead with.
  var headline: Phase { contains(.total) ? .total : contains(.layout) ? .layout : first ?? .total }
}

extension Status {
  var emphasis: Emphasis {
    switch self {
    case .ok: .plain
    case .unsupported: .muted
    case .unchecked: .warning
    case .differs, .crashed, .timeout: .bad
    }
  }
}

extension CaseResult {
  /// The status of a phase, or `not ranked` if its frames are right but the harness distrusts its time.
  func statusWord(of phase: Phase) -> String {
    status == .ok && unrankedReason(of: phase) != nil ? "not ranked" : status(of: phase).rawValue
  }

  /// The status, with the share of agreeing nodes when the frames differ.
  func statusPhrase(of phase: Phase) -> String {
    guard status == .differs, let mismatch else { return statusWord(of: phase) }
    return "differs, \(Format.agreement(mismatch.agreement)) agree"
  }
}

extension Ranking.Entry {
  /// Why it is not ranked, or `nil` when it is.
  func caveat(in phase: Phase) -> String? {
    rank != nil ? nil : status != .ok ? result.statusPhrase(of: phase) : time == nil ? "not timed" : "limit"
  }
}

extension Ranking {
  /// A winner is highlighted only if it clearly beat another engine.
  func emphasis(of entry: Entry) -> Emphasis {
    if entry.rank == 1, entries.contains(where: { ($0.rank ?? 1) > 1 }) { return .good }
    return entry.isFloor && entry.status == .ok ? .muted : entry.status.emphasis
  }
}
