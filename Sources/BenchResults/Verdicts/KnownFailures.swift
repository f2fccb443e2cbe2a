// Cells that the base gets wrong too are listed and pass, and so does a shared crash under --allow-mismatch. These tell
// such a failure from a new one.

extension CaseVerdict {
  /// The verdict on a head that crashed, hung or gave wrong frames, and so has no figures.
  init(_ name: CaseName, fault result: CaseResult, isExcused: Bool) {
    self.init(name: name, verdict: isExcused ? .skipped : .failed, mismatch: result.mismatch)
    let fault: String = "\(result.status)" + (result.detail.map { ": \($0)" } ?? "")
    if isExcused { knownFailure = "both sides have the status \(fault)" } else { detail = fault }
  }

  /// Whether the head fails, and the base does not fail in the same way.
  var isNewFailure: Bool { verdict == .failed && knownFailure == nil }

  mutating func fail(_ reason: String) { (verdict, detail) = (.failed, reason) }

  /// For a head whose frames are wrong, where that was allowed. `isNew` is set if the base has no frames.
  mutating func noteWrongFrames(of result: CaseResult, isNew: Bool) {
    mismatch = result.mismatch
    if isNew { fail("its frames are wrong, and the base gave none") }
    if verdict != .failed {
      knownFailure = "its frames are wrong, but only in cells where the base's are too"
    }
  }
}

extension CaseResult {
  /// A gate has already compared wrong frames cell by cell, so that a head may mend some and keep the others.
  /// Runs that were made apart have only digests, so there any change of wrong frames counts as new.
  func hasNewlyWrongFrames(since base: CaseResult, comparedByNode: Bool) -> Bool {
    status == .differs && framesDigest != base.framesDigest && !(comparedByNode && base.status == .differs)
  }

  /// Whether both crashed, both hung, or both gave the same wrong frames.
  func fails(like base: CaseResult) -> Bool {
    status == base.status && (status != .differs || mismatch != nil && framesDigest == base.framesDigest)
  }
}
