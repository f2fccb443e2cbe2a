import Foundation

/// The times of one case on both sides.
package struct TimePair {
  /// A phase is judged as if it took at least this many nanoseconds. Otherwise a few cache misses, which no user could
  /// feel, would count as a regression of a very short phase.
  private static let shortestJudged: Double = 5000

  private let base: CaseResult
  private let head: CaseResult
  private let isStrict: Bool
  /// The phases to judge.
  package let phases: [Phase]

  package init(base: CaseResult, head: CaseResult, policy: Policy) {
    self.base = base
    self.head = head
    self.isStrict = policy.isStrict
    self.phases = policy.timedPhases(among: head.phases.map(\.phase).filter { base[$0] != nil })
  }

  /// The test for samples that were taken in turns.
  package func sequentialTest(rule: TimeRule) -> SequentialTest {
    SequentialTest(
      logRatios: phases.reduce(into: [:]) { $0[$1] = logRatios(of: $1, isPadded: true) }, rule: rule)
  }

  /// Adds the changes in time to a case's verdict, from samples that were taken in turns.
  func judgeInTurns(_ judged: inout CaseVerdict, rule: TimeRule) {
    addChanges(to: &judged, rule: rule, verdict: sequentialTest(rule: rule).verdict(of:)) {
      TimeRule.estimate(from: logRatios(of: $0, isPadded: $1))
    }
    judged.restarts = head.phases.first?.samples.count ?? 0
    judged.noise = phases.compactMap {
      TimeRule.estimate(from: logRatios(of: $0, isPadded: true))?.error?.size
    }.max()
      .map { $0 * Double(judged.restarts).squareRoot() }
  }

  /// Adds the changes in time to a case's verdict, from separate runs. Those allow neither pairing nor a rerun.
  func judgeApart(_ judged: inout CaseVerdict, rule: TimeRule) {
    func verdict(of phase: Phase) -> Verdict {
      switch rule.outcome(of: logRatioApart(of: phase, isPadded: true)) {
      case .slower: .regressed
      case .faster: .improved
      case .suspect, .unclear: .inconclusive
      case .same, .notSlower: .unchanged
      }
    }
    addChanges(to: &judged, rule: rule, verdict: verdict, logRatio: logRatioApart)
  }

  /// Adds a change for each judged phase. If the case has regressed, each phase that slowed gets one that says so:
  /// sampling stops at the first regression, which may leave other phases that slowed just as much unsettled.
  private func addChanges(
    to judged: inout CaseVerdict, rule: TimeRule, verdict: (Phase) -> Verdict,
    logRatio: (Phase, _ isPadded: Bool) -> UncertainValue?
  ) {
    func ratio(of phase: Phase) -> Estimate? { logRatio(phase, false).map(Estimate.init(logarithm:)) }
    func added(in phase: Phase) -> Double {
      (base.time(of: phase)?.value ?? 0) * ((ratio(of: phase)?.value ?? 1) - 1)
    }
    let hasRegressed: Bool = (judged.changes.map(\.verdict) + phases.map(verdict)).contains(.regressed)
    let counted: [Change] = judged.changes.filter { $0.quantity.metric == .instructions && !$0.isLimit }
    judged.changes += head.phases.map(\.phase).compactMap { phase in
      let seemsSlower: Bool = rule.showsSlowdown(logRatio(phase, true))
      let hasSlowed: Bool = hasRegressed && seemsSlower
      guard hasSlowed || phases.contains(phase), let before = base.time(of: phase)?.value,
        let ratio = ratio(of: phase)
      else { return nil }
      var change: Change = Change(
        quantity: .time, phase: phase, verdict: hasSlowed ? .regressed : verdict(phase), base: before,
        head: before * ratio.value, ratio: ratio)
      // Level instructions clear a time that the clock could not settle, unless the clock points the other way.
      if change.verdict == .inconclusive, !seemsSlower, !isStrict,
        counted.contains(where: { $0.phase == phase && $0.verdict != .regressed })
      {
        (change.verdict, change.isDecidedByInstructions) = (.unchanged, true)
      }
      if phase == .total, change.verdict == .regressed || change.verdict == .improved {
        let sign: Double = change.verdict == .regressed ? 1 : -1
        change.part = Phase.partsOfTotal.filter { sign * added(in: $0) > 0 }.max {
          sign * added(in: $0) < sign * added(in: $1)
        }
      }
      return change
    }
  }

  /// For each restart, the median of log(head ÷ base) over the pairs of iterations that ran next to each other.
  private func logRatios(of phase: Phase, isPadded: Bool) -> [Double] {
    zip(base[phase]?.samples ?? [], head[phase]?.samples ?? []).enumerated().compactMap { restart, sides in
      let added: Double = !isPadded ? 0 : padding(of: phase) { $0.dropFirst(restart).first ?? [] }
      return Statistics.median(
        zip(sides.0, sides.1).map {
          log(max($1 + added, Estimate.shortestTime) / max($0 + added, Estimate.shortestTime))
        })
    }
  }

  private func logRatioApart(of phase: Phase, isPadded: Bool) -> UncertainValue? {
    let added: Double = !isPadded ? 0 : padding(of: phase) { $0.flatMap(\.self) }
    let sides: [Estimate] = [base, head].compactMap {
      Estimate($0[phase]?.samples.map { $0.map { $0 + added } } ?? [])
    }
    return sides.count == 2 ? sides[1].ratio(to: sides[0]).logarithm : nil
  }

  /// What to add to both sides, to bring the quicker one up to the shortest time that counts.
  private func padding(of phase: Phase, chosen: (Samples) -> [Double]) -> Double {
    let time: Double =
      [base, head].compactMap { Statistics.median(chosen($0[phase]?.samples ?? [])) }.min() ?? 0
    return max(0, Self.shortestJudged - time)
  }
}
