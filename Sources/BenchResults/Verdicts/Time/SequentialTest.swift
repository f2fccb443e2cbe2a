/// Decides whether one case's time has changed. A first run of restarts goes on until its outcome is clear. If it
/// finds a change, a second run of fresh restarts must find the same.
///
/// It is a function of the samples alone, so saved samples give the same verdict again.
package struct SequentialTest {
  private struct Run {
    var outcomes: [Phase: TimeRule.Outcome]
    /// How many restarts, counted from the first of all, it had used when it ended or needs for its next checkpoint.
    var end: Int
    var isOver: Bool
  }

  private let first: Run
  private var rerun: Run?
  /// The phases that all restarts together show not to be slower.
  private let cleared: Set<Phase>
  /// Whether the samples so far point to a regression, however weakly.
  package let isSuspect: Bool

  /// `logRatios` has one value for each restart, for each phase to judge.
  init(logRatios: [Phase: [Double]], rule: TimeRule) {
    let first: Run = Self.run(logRatios, from: 0, rule: rule) { _ in true }
    self.first = first
    cleared = Set(
      logRatios.filter { $1.count >= TimeRule.checkpoints[0] && rule.clears(TimeRule.estimate(from: $1)) }
        .keys)
    isSuspect = first.outcomes.contains { phase, outcome in
      outcome == .slower || outcome == .suspect
        || outcome == .unclear && rule.isNearerToSlower(TimeRule.estimate(from: logRatios[phase] ?? []))
    }
    guard first.isOver, first.outcomes.values.contains(where: { $0 == .slower || $0 == .faster }) else {
      return
    }
    rerun = Self.run(logRatios, from: first.end, rule: rule) { first.outcomes[$0] == .slower }
  }

  /// How many restarts in all the next checkpoint needs, or `nil` when no more are of use.
  package var restartsWanted: Int? { last.isOver ? nil : last.end }

  /// Whether the current run has yet to reach its first checkpoint. It must get there even when the budget is spent.
  package var awaitsFirstCheckpoint: Bool {
    restartsWanted == (rerun == nil ? 0 : first.end) + TimeRule.checkpoints[0]
  }

  var verdict: Verdict { first.outcomes.keys.map(verdict(of:)).min() ?? .inconclusive }

  /// The phases whose time is unclear, unless another has regressed and so decides the case.
  package var phasesLeftToDecide: [Phase] {
    verdict == .regressed ? [] : first.outcomes.keys.filter { verdict(of: $0) == .inconclusive }
  }

  func verdict(of phase: Phase) -> Verdict {
    let outcomes: [TimeRule.Outcome] = [first, rerun].compactMap { $0?.outcomes[phase] }
    if outcomes == [.slower, .slower] { return .regressed }
    if outcomes == [.faster, .faster] { return .improved }
    return cleared.contains(phase) && outcomes.last != .slower ? .unchanged : .inconclusive
  }

  private var last: Run { rerun ?? first }

  /// Goes from checkpoint to checkpoint until every phase is settled, or one for which `endsRun` holds is slower.
  private static func run(
    _ logRatios: [Phase: [Double]], from start: Int, rule: TimeRule, endsRun: (Phase) -> Bool
  )
    -> Run
  {
    var run: Run = Run(outcomes: logRatios.mapValues { _ in .unclear }, end: start, isOver: false)
    for checkpoint in TimeRule.checkpoints {
      run.end = start + checkpoint
      guard logRatios.values.allSatisfy({ $0.count >= run.end }) else { return run }
      run.outcomes = logRatios.mapValues { rule.outcome(of: TimeRule.estimate(from: $0[start..<run.end])) }
      if run.outcomes.values.allSatisfy(\.isSettled) { break }
      if run.outcomes.contains(where: { $0.value == .slower && endsRun($0.key) }) { break }
    }
    run.isOver = true
    return run
  }
}
