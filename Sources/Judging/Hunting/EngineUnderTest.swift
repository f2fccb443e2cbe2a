import Basics
import LayoutScene
import Runner
import Verification
import WireProtocol

/// The engine that is hunted. It only ever runs in workers, so that its crashes and hangs are findings.
package struct EngineUnderTest {
  let engine: RegisteredEngine
  let text: TextChoice
  /// The seconds that one iteration of a few small cells may take.
  let timeout: Double

  package init(engine: RegisteredEngine, text: TextChoice, timeout: Double) {
    self.engine = engine
    self.text = text
    self.timeout = timeout
  }

  /// Lets the engine live through a plan once. The case's frames last as long as the prepared scene.
  func runUntimed(_ plan: IterationPlan, patience: Double = 1) throws -> (
    preparedScene: PreparedScene, case: Case
  ) {
    let preparedScene: PreparedScene = try PreparedScene(plan: plan, text: text, timeout: timeout * patience)
    var run: Case = Case(engine: engine, threads: 1)
    try run.runUntimed(on: preparedScene, counting: false)
    guard run.result.status != .unsupported else {
      throw UserError("\(engine.record.name) cannot take these cells: \(run.result.detail ?? "").")
    }
    return (preparedScene, run)
  }
}

/// The engine's own first pass, in a new process, as the referee of its later ones.
extension EngineUnderTest: Referee {
  package func frames(ofCells cells: [Int], in scene: Scene, viewport: Viewport) throws -> [[Frame]] {
    let fresh: Scene = Scene(
      name: scene.name, direction: scene.direction, cells: cells.map(scene.element(ofCell:)))
    let script: Script = Script(scene: fresh, steps: [Script.Step(viewport: viewport)])
    let (preparedScene, run): (PreparedScene, Case) = try runUntimed(
      IterationPlan(script: script, stepPhases: [.layout]))
    defer { withExtendedLifetime(preparedScene) {} }
    guard let frames = try run.frames?.frames(after: 0) else {
      throw WorkerFailure(status: run.result.status, detail: run.result.detail ?? "")
    }
    return cells.indices.map { Array(frames[fresh.nodeRange(ofCell: $0)]) }
  }
}
