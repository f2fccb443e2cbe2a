/// The outcome of `bisect`.
package struct BisectResult: Sendable {
  package struct Commit: Sendable {
    package let hash: String
    package let shortHash: String
    package let subject: String

    package init(hash: String, shortHash: String, subject: String) {
      self.hash = hash
      self.shortHash = shortHash
      self.subject = subject
    }
  }

  /// One commit that was tried.
  package struct Step: Sendable {
    package let commit: Commit
    /// `nil` if it was skipped.
    package var isBad: Bool?
    /// Against the good commit.
    package var change: Change?
    /// Why it was skipped, as a sentence.
    package var reason: String?

    package init(commit: Commit) { self.commit = commit }
  }

  package let symptom: Symptom
  /// The cases that regressed too, and were not followed.
  package let otherCases: [CaseName]
  package var steps: [Step] = []
  /// The commit that brought the symptom. There are several if skipped commits lie just before it.
  package var suspects: [Commit] = []
  /// The one suspect against its parent, with the causes.
  package var confirmation: CaseVerdict?

  package init(symptom: Symptom, otherCases: [CaseName]) {
    self.symptom = symptom
    self.otherCases = otherCases
  }

  /// The one suspect, unless it turned out to be no worse than its parent.
  package var culprit: Commit? {
    let isWorse: Bool = confirmation.map { $0.isNewFailure || $0.verdict == .regressed } ?? true
    return suspects.count == 1 && isWorse ? suspects[0] : nil
  }
}
