import Results

/// The decision on one case's time: a first run of restarts and, if that finds a change, a fresh one.
///
/// It is a function of the samples alone, so saved samples give the same verdict again.
package struct SequentialTest {
  private struct Run {
    var readings: [Phase: TimeRule.Reading]
    /// The restart before which it ended, or at which it looks next.
    var end: Int
    var isOver: Bool
  }

  private let first: Run
  private var rerun: Run?

  /// `logRatios` has one value for each restart, for each phase to judge.
  package init(logRatios: [Phase: [Double]], rule: TimeRule) {
    let first: Run = Self.run(logRatios, from: 0, rule: rule) { _ in true }
    self.first = first
    guard first.isOver, first.readings.values.contains(where: { $0 == .slower || $0 == .faster }) else {
      return
    }
    rerun = Self.run(logRatios, from: first.end, rule: rule) { first.readings[$0] == .slower }
  }

  /// How many restarts in all the next look needs, or `nil` when no more are of use.
  package var restartsWanted: Int? { last.isOver ? nil : last.end }

  /// Whether the current run has not had its first look, which no shortage of time may prevent.
  package var awaitsFirstLook: Bool { restartsWanted == (rerun == nil ? 0 : first.end) + TimeRule.looks[0] }

  /// Whether the samples so far point to a regression.
  package var isSuspect: Bool { first.readings.values.contains { $0 == .slower || $0 == .suspect } }

  package var verdict: Verdict { first.readings.keys.map(verdict(of:)).min() ?? .inconclusive }

  func verdict(of phase: Phase) -> Verdict {
    let readings: [TimeRule.Reading] = [first, rerun].compactMap { $0?.readings[phase] }
    if readings == [.slower, .slower] { return .regressed }
    if readings == [.faster, .faster] { return .improved }
    let isCleared: Bool =
      readings.last != .slower && readings.contains { [.same, .notSlower, .faster].contains($0) }
    return isCleared ? .unchanged : .inconclusive
  }

  private var last: Run { rerun ?? first }

  /// Looks until a phase that `counts` is slower, or every phase is settled.
  private static func run(
    _ logRatios: [Phase: [Double]], from start: Int, rule: TimeRule, counts: (Phase) -> Bool
  )
    -> Run
  {
    var run: Run = Run(readings: logRatios.mapValues { _ in .unclear }, end: start, isOver: false)
    for look in TimeRule.looks {
      run.end = start + look
      guard logRatios.values.allSatisfy({ $0.count >= run.end }) else {
        if look != TimeRule.looks[0] {
          clear(&run, by: logRatios.mapValues { Array($0[start...]) }, rule: rule)
        }
        return run
      }
      run.readings = logRatios.mapValues { rule.read(Statistics.trimmedMean(Array($0[start..<run.end]))) }
      if run.readings.values.allSatisfy(\.isSettled) { break }
      if run.readings.contains(where: { $0.value == .slower && counts($0.key) }) { break }
    }
    run.isOver = true
    return run
  }

  /// Restarts short of the next look may still clear a phase. They raise no alarm, so they add no false ones.
  private static func clear(_ run: inout Run, by logRatios: [Phase: [Double]], rule: TimeRule) {
    for (phase, values) in logRatios where run.readings[phase] == .unclear {
      if rule.read(Statistics.trimmedMean(values)) == .same { run.readings[phase] = .same }
    }
  }
}
