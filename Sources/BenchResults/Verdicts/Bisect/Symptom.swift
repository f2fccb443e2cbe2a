import Foundation

/// What is wrong with one case at a bad commit, as a test that any commit between it and a good one can be put to.
package struct Symptom: Sendable {
  /// Instructions stand in for time if they grew by at least this share of what time did, in logarithms.
  private static let leastShareOfTime: Double = 0.25

  package let name: CaseName
  /// From the good commit to the bad one. `nil` if the case fails there.
  package let change: Change?

  /// Follows a count where one regressed, since counts have no noise, and otherwise the time. `nil` if the case
  /// has neither regressed nor newly failed. `instructions` are the same case's, counted but not timed.
  package init?(_ judged: CaseVerdict, instructions: CaseVerdict? = nil) {
    guard judged.isNewFailure || judged.verdict == .regressed else { return nil }
    name = judged.name
    let time: Change? = judged.regressions.first { $0.quantity == .time }
    // A few more instructions, from some other commit, must not be taken for the cause of a large slowdown.
    let standIn: Change? = time.flatMap { time in
      instructions?.changes.first {
        $0.quantity.metric == .instructions && $0.phase == time.phase && $0.verdict == .regressed
          && log($0.factor) >= Self.leastShareOfTime * log(time.factor)
      }
    }
    change =
      judged.verdict == .failed ? nil : standIn ?? judged.regressions.first { $0.quantity != .time } ?? time
  }

  /// The inconclusive case that seems to have slowed most. More timing may show a symptom in it. `nil` if
  /// some case has a symptom already.
  package static func likeliestCandidate(among cases: [CaseVerdict]) -> CaseName? {
    guard cases.allSatisfy({ Symptom($0) == nil }) else { return nil }
    func slowdown(_ judged: CaseVerdict) -> Double {
      judged.changes.filter { $0.verdict == .inconclusive }.map(\.factor).max() ?? 0
    }
    return cases.filter { $0.verdict == .inconclusive }.max { slowdown($0) < slowdown($1) }?.name
  }

  package var needsTiming: Bool { change?.quantity == .time }

  package var needsInstructions: Bool { change?.quantity.metric == .instructions }

  /// A policy under which a gate samples until it can tell the good commit's time from the bad one's.
  package func policy(from policy: Policy) -> Policy {
    guard let change else { return policy }
    var own: Policy = policy
    own.phases = [change.phase]
    if needsTiming { own.setThreshold(of: .time, to: change.factor.squareRoot() - 1) }
    return own
  }

  /// The same quantity and phase in a verdict on another commit.
  package func change(in judged: CaseVerdict) -> Change? {
    judged.changes.first { $0.quantity == change?.quantity && $0.phase == change?.phase }
  }

  /// Whether a commit, judged against the good one, is nearer to the bad one. `nil` if it cannot be told. The middle
  /// is used, and not the threshold, because other commits may move the figure a little too.
  package func isShown(by judged: CaseVerdict) -> Bool? {
    guard let change else {
      return judged.isNewFailure
        ? true : judged.verdict.isCompared || judged.knownFailure != nil ? false : nil
    }
    guard judged.verdict.isCompared, let own = self.change(in: judged) else { return nil }
    return needsTiming ? own.factor > change.factor.squareRoot() : own.head > (change.base + change.head) / 2
  }
}
