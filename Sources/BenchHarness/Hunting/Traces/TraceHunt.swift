import BenchResults
import BenchScenes
import BenchSupport
import LayoutEngine

/// The part of a `MismatchHunt` that replays traces.
extension MismatchHunt {
  /// How one replay went wrong.
  private struct Failure {
    var result: CaseResult
    /// `nil` for a crash or a hang.
    var fault: ReplayJudge.Fault?

    func isLike(_ other: Failure) -> Bool {
      result.status == other.result.status && (result.mismatch == nil) == (other.result.mismatch == nil)
    }
  }

  /// Tries a trace, and shrinks it if it fails. Frames that are wrong in a fresh layout too need no trace, so their
  /// finding is a scene without steps.
  package func search(_ trace: TraceCase, whenShrinking: () -> Void) throws -> Finding? {
    guard var first = try failure(of: trace, by: standard) else { return nil }
    if first.fault == nil {
      guard let confirmed = try failure(of: trace, by: standard, patience: Self.patienceToConfirm) else {
        return nil
      }
      first = confirmed
    }
    var start: TraceCase = trace
    start.steps = Array(trace.steps.prefix(first.fault?.step ?? .max))
    if first.fault?.isStale == false {
      var last: TraceCase = start
      last.fold(steps: last.steps.count)
      let alone: FuzzCase = FuzzCase(
        viewports: [Viewport(width: last.width)], histories: [[last.cell]], direction: last.direction)
      return try search(alone, whenShrinking: whenShrinking) ?? finding(start, first)
    }
    whenShrinking()
    var shrinker: Shrinker<TraceCase> = Shrinker(start, seconds: secondsToShrink) {
      try engineUnderTest.supports($0.plan) && failure(of: $0, by: .fresh)?.isLike(first) == true
    }
    try shrinker.shrink(by: TraceCase.shrinkingPasses)
    let last: Failure? = try failure(of: shrinker.subject, by: .fresh, patience: Self.patienceToConfirm)
    var found: Finding = try last.map { try finding(shrinker.subject, $0) } ?? finding(start, first)
    if shrinker.isOutOfTime { found.details.append(Finding.outOfTime) }
    return found
  }

  /// Tries a trace as it is.
  package func examine(_ trace: TraceCase) throws -> Finding? {
    try failure(of: trace, by: standard, patience: Self.patienceToConfirm).map { try finding(trace, $0) }
  }

  private func failure(of trace: TraceCase, by standard: Standard, patience: Double = 1) throws -> Failure? {
    let plan: IterationPlan = try trace.plan
    guard
      let judge = try ReplayJudge(plan, referees: standard.referees ?? Referees(), text: engineUnderTest.text)
    else { return nil }
    var run: Case = Case(engine: engineUnderTest.engine, threads: 1)
    do {
      let preparedScene: PreparedScene = try engineUnderTest.prepare(plan, patience: patience)
      guard let fault = try judge.check(run.engine, on: preparedScene).fault else { return nil }
      (run.result.status, run.result.detail, run.result.mismatch) = (.differs, fault.detail, fault.mismatch)
      return Failure(result: run.result, fault: fault)
    } catch let failure as WorkerFailure {
      run.fail(failure)
      try engineUnderTest.requireSupport(in: run.result)
      return Failure(result: run.result)
    }
  }

  private func finding(_ trace: TraceCase, _ failure: Failure) throws -> Finding {
    let (engine, result): (String, CaseResult) = (engineUnderTest.engine.record.name, failure.result)
    let symptom: String
    let headline: String
    if let fault = failure.fault {
      symptom =
        result.mismatch == nil ? "wrong list of frames" : fault.isStale ? "stale frame" : "wrong frame"
      headline = "\(engine) gives a \(symptom): \(fault.detail)."
    } else {
      (symptom, headline) = Self.words(forFailureOf: engine, result)
    }
    var picture: SceneResult = try SceneResult(
      drawingOf: trace.scene, viewport: Viewport(width: trace.width), text: engineUnderTest.text)
    picture.cases = [result]
    picture.referee = failure.fault?.isStale == false ? .chromium : .nobody
    let kinds: String = Set(trace.steps.joined().map(\.kind)).sorted().joined(separator: " and ")
    return Finding(
      headline: headline, details: trace.story + (result.mismatch?.evidence ?? []),
      cause: FaultSignature(
        symptom: "\(symptom) after \(kinds.isEmpty ? "an idle step" : kinds)", cells: trace.elements),
      scene: trace.scene, untranslated: nil, viewports: [], picture: picture)
  }
}

extension TraceCase {
  fileprivate var plan: IterationPlan { get throws { try IterationPlan(replaying: scene, width: width) } }

  /// One line for the first layout, and one for each of the last steps.
  fileprivate var story: [String] {
    let first: String =
      "First: lay out \(Format.count(cell.nodeCount, "node")) at \(Viewport(width: width).text)."
    return [first]
      + steps.enumerated().suffix(10).map { index, step in
        let phrases: [String] = step.prefix(10).map(\.phrase) + (step.count > 10 ? ["and more"] : [])
        return "Step \(index + 1): \(step.isEmpty ? "change nothing" : phrases.joined(separator: ", "))."
      }
  }
}

extension Trace.Change {
  fileprivate var kind: String {
    switch self {
    case .style: "style"
    case .content: "content"
    case .insert: "insert"
    case .move: "move"
    case .remove: "remove"
    case .width: "width"
    }
  }

  fileprivate var phrase: String {
    switch self {
    case .style(_, let id), .content(_, let id): "set the \(kind) of \"\(id)\""
    case .insert(let element, let parent, let index):
      "insert \"\(element.id ?? "")\" into \"\(parent)\" at \(index)"
    case .move(let id, let parent, let index): "move \"\(id)\" into \"\(parent)\" at \(index)"
    case .remove(let id): "remove \"\(id)\""
    case .width(let width): "set the width to \(Viewport(width: width).text)"
    }
  }
}
