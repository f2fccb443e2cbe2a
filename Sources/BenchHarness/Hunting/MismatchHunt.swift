import BenchResults
import BenchScenes
import BenchWorker
import LayoutEngine

/// Looks for wrong frames, stale frames, crashes and hangs.
package struct MismatchHunt {
  /// Whose frames count as right.
  package enum Standard {
    /// The reference's, and for CSS cells those of a fresh layout.
    case reference
    /// Those of a fresh layout by the same engine. This finds only stale frames, but works for an engine whose
    /// rules differ from the reference's.
    case fresh
    case browser(any Referee)

    var referees: Referees? {
      switch self {
      case .reference: Referees()
      case .browser(let browser): Referees(browser: browser)
      case .fresh: nil
      }
    }
  }

  /// How one run went, and where its frames first differed.
  private struct Outcome {
    var result: CaseResult
    var difference: Expectation.Difference?
  }

  /// A suspected fault is confirmed with this much more time, so that a busy machine does not pass for a hang.
  static let patienceToConfirm: Double = 3

  let engineUnderTest: EngineUnderTest
  let standard: Standard
  let secondsToShrink: Double

  package init(engineUnderTest: EngineUnderTest, standard: Standard, secondsToShrink: Double) {
    self.engineUnderTest = engineUnderTest
    self.standard = standard
    self.secondsToShrink = secondsToShrink
  }

  /// Tries one case, and shrinks it if it fails.
  package func search(_ fuzzCase: FuzzCase, whenShrinking: () -> Void) throws -> Finding? {
    try search(fuzzCase.plan, whenShrinking: whenShrinking) { _ in [fuzzCase] }
  }

  /// Tries a scene with its resizes and edits, and shrinks it if it fails. Its nodes must have gone through
  /// `Scene.preparedForShrinking`.
  package func search(_ plan: IterationPlan, whenShrinking: () -> Void) throws -> Finding? {
    try search(plan, whenShrinking: whenShrinking) { difference in
      let everySlot: FuzzCase = FuzzCase(plan.script, slots: 0..<plan.script.slotCount, lastStep: .max)
      guard let difference else { return [everySlot] }
      return [
        FuzzCase(plan.script, slots: difference.slot..<difference.slot + 1, lastStep: difference.step),
        everySlot,
      ]
    }
  }

  /// Tries a case as it is.
  package func examine(_ fuzzCase: FuzzCase) throws -> Finding? {
    let result: CaseResult = try outcome(of: fuzzCase.plan, by: standard, patience: Self.patienceToConfirm)
      .result
    return result.isFault() ? try finding(fuzzCase, result) : nil
  }

  /// `starts` gives the cases from which to shrink, of which the first that fails is taken.
  private func search(
    _ plan: IterationPlan, whenShrinking: () -> Void, starts: (Expectation.Difference?) -> [FuzzCase]
  ) throws -> Finding? {
    var browser: RememberingReferee?
    if case .browser(let referee) = standard { browser = RememberingReferee(referee) }
    let standard: Standard = browser.map(Standard.browser) ?? standard
    guard try outcome(of: plan, by: standard).result.isFault(),
      case let fault = try outcome(of: plan, by: standard, patience: Self.patienceToConfirm),
      fault.result.isFault()
    else { return nil }
    whenShrinking()
    let stillFails: (FuzzCase) throws -> Bool = {
      let plan: IterationPlan = $0.plan
      return try engineUnderTest.supports(plan)
        && outcome(of: plan, by: standard).result.status == fault.result.status
    }
    let candidates: [FuzzCase] = starts(fault.difference)
    let start: FuzzCase =
      try candidates.dropLast().first(where: stillFails) ?? candidates[candidates.count - 1]
    var shrinker: Shrinker<FuzzCase> = Shrinker(start, seconds: secondsToShrink, stillFails: stillFails)
    shrinker.prepare = browser.map { browser in { try browser.prepare(for: $0) } }
    try shrinker.shrink(by: FuzzCase.shrinkingPasses)

    let last: CaseResult = try outcome(
      of: shrinker.subject.plan, by: standard, patience: Self.patienceToConfirm
    ).result
    var found: Finding = try last.isFault() ? finding(shrinker.subject, last) : finding(start, fault.result)
    if shrinker.isOutOfTime { found.details.append(Finding.outOfTime) }
    return found
  }

  private func outcome(of plan: IterationPlan, by standard: Standard, patience: Double = 1) throws -> Outcome
  {
    var run: Case = try engineUnderTest.runUntimed(plan, patience: patience).case
    guard let frames = run.frames else { return Outcome(result: run.result) }
    do {
      guard
        let difference = try expectation(for: plan.script, by: standard).firstDifference(
          in: frames.frames(after:))
      else { return Outcome(result: run.result) }
      run.result.status = .differs
      run.result.mismatch = Mismatch(difference, in: plan, adaptation: frames.script.adaptation)
      run.result.detail = "after step \(difference.step + 1) of \(plan.script.steps.count)"
      return Outcome(result: run.result, difference: difference)
    } catch let failure as WorkerFailure {
      run.fail(failure)
      return Outcome(result: run.result)
    }
  }

  private func expectation(for script: Script, by standard: Standard) throws -> Expectation {
    var expectation: Expectation = Expectation(script: script)
    if let referees = standard.referees {
      let right: RightFrames = try RightFrames(
        of: script, referees: referees, text: engineUnderTest.text, timeout: nil)
      if let failure = right.textFailure { throw failure }
      expectation = right.expectation
    }
    try expectation.ask(engineUnderTest.freshLayout)
    return expectation
  }

  private func finding(_ fuzzCase: FuzzCase, _ result: CaseResult) throws -> Finding {
    let engine: String = engineUnderTest.engine.record.name
    let plan: IterationPlan = fuzzCase.plan
    var picture: SceneResult = try SceneResult(
      drawingOf: plan.script.scene, viewport: fuzzCase.viewports[0], text: engineUnderTest.text)
    picture.cases = [result]
    picture.referee =
      switch standard {
      case .browser: .chromium
      case .reference where !plan.script.scene.isFlexbox(cell: 0): .reference
      case .reference, .fresh: .nobody
      }
    var details: [String] = plan.script.steps.enumerated().map { index, step in
      let edits: [String] = step.edits.map { "\($0.change.phrase) cell \($0.slot), then " }
      return "Step \(index + 1): \(edits.joined())lay out at \(step.viewport.text)."
    }
    var (symptom, headline): (String, String) = Self.words(forFailureOf: engine, result)
    if let mismatch = result.mismatch {
      let isStale: Bool = try mismatch.phase != .layout && outcome(of: plan, by: .fresh).result.isFault()
      symptom = isStale ? "stale frame" : "wrong frame"
      headline =
        "\(engine) gives a \(symptom)\(isStale ? ", unlike its own fresh layout," : "") \(result.detail ?? "")."
      details += mismatch.evidence
    }
    return Finding(
      headline: headline, details: details, symptom: symptom, cells: fuzzCase.scene,
      adaptation: engineUnderTest.adaptation(of: plan), viewports: fuzzCase.viewports, picture: picture)
  }

  /// The symptom and the headline of a hang or a crash.
  static func words(forFailureOf engine: String, _ result: CaseResult) -> (String, String) {
    let (noun, verb): (String, String) = result.status == .timeout ? ("hang", "hangs") : ("crash", "crashes")
    return (noun, "\(engine) \(verb): \(result.detail ?? "").")
  }
}

extension Edit.Change {
  /// The words that stand before the cell's name. Nodes are counted in pre-order.
  fileprivate var phrase: String {
    switch self {
    case .update(let node): "update node \(node) of"
    case .insert(let node): "insert node \(node) into"
    case .remove(let node): "remove node \(node) from"
    case .rebind: "rebind"
    case .replace: "replace"
    }
  }
}

extension SceneResult {
  /// A result that only holds a drawing of a scene's first cell, as the reference lays it out. A CSS cell gets no
  /// drawing, because the reference has no rules for it.
  init(drawingOf scene: Scene, viewport: Viewport, text: TextChoice) throws {
    self.init(name: scene.name)
    (cells, nodes, width) = (1, scene.nodeRange(ofCell: 0).count, Double(viewport.width))
    guard !scene.isFlexbox(cell: 0) else { return }
    do {
      let frames: [[Frame]] = try text.reference(timeout: nil).frames(
        ofCells: [0], in: scene, viewport: viewport)
      drawings = [CellDrawing(cell: 0, in: scene, frames: frames[0])]
    } catch is WorkerFailure {
      // The finding is the text measurer's own crash or hang, so there is nothing to draw.
    }
  }
}
