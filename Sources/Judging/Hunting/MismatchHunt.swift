import LayoutScene
import Results
import Runner
import Verification
import WireProtocol

/// Looks for wrong frames, stale frames, crashes and hangs.
package struct MismatchHunt {
  /// Whose frames count as right.
  package enum Standard {
    /// The reference's, and for flexbox cells those of a fresh layout.
    case reference
    /// A fresh layout's, which finds only stale frames, also in an engine whose rules differ from the reference's.
    case fresh
    case browser(any Referee)
  }

  private let engineUnderTest: EngineUnderTest
  private let standard: Standard

  package init(engineUnderTest: EngineUnderTest, standard: Standard) {
    self.engineUnderTest = engineUnderTest
    self.standard = standard
  }

  /// Tries one trial, and shrinks it if it fails.
  package func search(_ fuzzCase: FuzzCase, whenShrinking: () -> Void) throws -> Finding? {
    // A busy machine must not pass for a hang.
    guard try outcome(of: fuzzCase).isFault(), case let fault = try outcome(of: fuzzCase, patience: 3),
      fault.isFault()
    else { return nil }
    whenShrinking()
    let small: FuzzCase = try fuzzCase.shrunk { try outcome(of: $0).status == fault.status }
    return try examine(small) ?? finding(fuzzCase, fault)
  }

  /// Tries a trial as it is.
  package func examine(_ fuzzCase: FuzzCase) throws -> Finding? {
    let result: CaseResult = try outcome(of: fuzzCase, patience: 3)
    return result.isFault() ? try finding(fuzzCase, result) : nil
  }

  private func outcome(of fuzzCase: FuzzCase, patience: Double = 1) throws -> CaseResult {
    let plan: IterationPlan = fuzzCase.plan
    let (preparedScene, rehearsed): (PreparedScene, Case) = try engineUnderTest.runUntimed(
      plan, patience: patience)
    var run: Case = rehearsed
    guard let frames = run.frames else { return run.result }
    do {
      if let difference = try expectation(for: preparedScene.plan.script).firstDifference(in: {
        try frames.frames(after: $0)
      }) {
        run.result.status = .differs
        run.result.mismatch = Mismatch(difference, in: plan)
        run.result.detail = "after step \(difference.step + 1) of \(fuzzCase.viewports.count)"
      }
    } catch let failure as WorkerFailure {
      run.fail(failure)
    }
    withExtendedLifetime(preparedScene) {}
    return run.result
  }

  private func expectation(for script: Script) throws -> Expectation {
    var expectation: Expectation = Expectation(script: script)
    switch standard {
    case .reference:
      try expectation.ask(engineUnderTest.text.reference(timeout: nil)) {
        !script.scene.isFlexbox(cell: $0)
      }
    case .browser(let browser): try expectation.ask(browser)
    case .fresh: break
    }
    try expectation.ask(engineUnderTest)
    return expectation
  }

  private func finding(_ fuzzCase: FuzzCase, _ result: CaseResult) throws -> Finding {
    let engine: String = engineUnderTest.engine.record.name
    let plan: IterationPlan = fuzzCase.plan
    var picture: SceneResult = try SceneResult(
      drawingOf: plan.script.scene, viewport: fuzzCase.viewports[0], text: engineUnderTest.text)
    picture.cases = [result]
    var details: [String] = plan.script.steps.enumerated().map { index, step in
      let edits: [String] = step.edits.map { "\($0.change.phrase) cell \($0.slot), then " }
      return "Step \(index + 1): \(edits.joined())lay out at \(step.viewport.text)."
    }
    var headline: String =
      "\(engine) \(result.status == .timeout ? "hangs" : "crashes"): \(result.detail ?? "")."
    if let mismatch = result.mismatch {
      let isStale: Bool =
        try MismatchHunt(engineUnderTest: engineUnderTest, standard: .fresh).outcome(of: fuzzCase).isFault()
        && mismatch.phase != .layout
      headline =
        "\(engine) gives \(isStale ? "a stale frame, unlike its own fresh layout," : "a wrong frame") \(result.detail ?? "")."
      details.append("\(mismatch.place) is \(mismatch.actual), not \(mismatch.expected).")
    }
    return Finding(
      headline: headline, details: details, scene: fuzzCase.scene, viewports: fuzzCase.viewports,
      picture: picture)
  }
}

extension Edit.Change {
  /// What stands before the cell's name. Nodes count in pre-order.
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
  /// A scene's first cell as the reference lays it out. A flexbox cell has no frames that need no engine.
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
