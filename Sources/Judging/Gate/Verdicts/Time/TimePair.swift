import Foundation
import Results

/// The times of one case on both sides.
package struct TimePair {
  /// A phase is judged as if it took at least this many nanoseconds, and this share of `total`. Otherwise a
  /// few cache misses, which no user could feel, would count as a regression of a very short phase.
  private static let shortestJudged: Double = 5000
  private static let smallestShareOfTotal: Double = 0.25

  private let base: CaseResult
  private let head: CaseResult
  /// The phases to judge.
  package let phases: [Phase]

  package init(base: CaseResult, head: CaseResult, policy: Policy) {
    self.base = base
    self.head = head
    self.phases = policy.timedPhases(among: head.phases.map(\.phase).filter { base[$0] != nil })
  }

  /// The test for samples that were taken in turns.
  package func sequentialTest(rule: TimeRule) -> SequentialTest {
    SequentialTest(
      logRatios: phases.reduce(into: [:]) { $0[$1] = logRatios(of: $1, padded: true) }, rule: rule)
  }

  /// Adds the changes in time to a case's verdict, from samples that were taken in turns.
  func judgeInTurns(_ judged: inout CaseVerdict, rule: TimeRule) {
    let test: SequentialTest = sequentialTest(rule: rule)
    judged.changes += changes(verdict: test.verdict(of:)) {
      Statistics.trimmedMean(logRatios(of: $0, padded: false)).map(Estimate.init(logarithm:))
    }
    judged.restarts = head.phases.first?.samples.count ?? 0
    judged.noise = phases.compactMap { Statistics.trimmedMean(logRatios(of: $0, padded: true))?.error?.size }
      .max()
      .map { $0 * Double(judged.restarts).squareRoot() }
  }

  /// Adds the changes in time to a case's verdict, from separate runs. Those allow neither pairing nor a rerun.
  func judgeApart(_ judged: inout CaseVerdict, rule: TimeRule) {
    func verdict(of phase: Phase) -> Verdict {
      let padding: Double = padding(of: phase) { $0.flatMap(\.self) }
      switch rule.outcome(of: ratioApart(of: phase, padding: padding)?.logarithm) {
      case .slower: return .regressed
      case .faster: return .improved
      case .suspect, .unclear: return .inconclusive
      case .same, .notSlower: return .unchanged
      }
    }
    judged.changes += changes(verdict: verdict) { ratioApart(of: $0, padding: 0) }
  }

  private func changes(verdict: (Phase) -> Verdict, ratio: (Phase) -> Estimate?) -> [Change] {
    func added(in phase: Phase) -> Double {
      (base.time(of: phase)?.value ?? 0) * ((ratio(phase)?.value ?? 1) - 1)
    }
    return phases.compactMap { phase in
      guard let before = base.time(of: phase)?.value, let ratio = ratio(phase) else { return nil }
      var change: Change = Change(
        quantity: .time, phase: phase, verdict: verdict(phase), base: before, head: before * ratio.value,
        ratio: ratio)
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
  private func logRatios(of phase: Phase, padded: Bool) -> [Double] {
    zip(base[phase]?.samples ?? [], head[phase]?.samples ?? []).enumerated().compactMap { restart, sides in
      let padding: Double = padded ? padding(of: phase) { $0.dropFirst(restart).first ?? [] } : 0
      return Statistics.median(
        zip(sides.0, sides.1).map {
          log(max($1 + padding, Estimate.shortestTime) / max($0 + padding, Estimate.shortestTime))
        })
    }
  }

  private func ratioApart(of phase: Phase, padding: Double) -> Estimate? {
    let sides: [Estimate] = [base, head].compactMap {
      Estimate($0[phase]?.samples.map { $0.map { $0 + padding } } ?? [])
    }
    return sides.count == 2 ? sides[1].ratio(to: sides[0]) : nil
  }

  /// The nanoseconds to add to both sides, to bring the quicker one up to the shortest time that is judged.
  private func padding(of phase: Phase, chosen: (Samples) -> [Double]) -> Double {
    func time(of phase: Phase) -> Double {
      [base, head].compactMap { Statistics.median(chosen($0[phase]?.samples ?? [])) }.min() ?? 0
    }
    let share: Double = phases.contains(.total) ? Self.smallestShareOfTotal * time(of: .total) : 0
    return max(0, max(Self.shortestJudged, share) - time(of: phase))
  }
}
