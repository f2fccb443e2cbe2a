import LayoutScene
import Results
import Runner
import Verification

/// The engine that is hunted. It only ever runs in workers, so that its crashes and hangs are findings.
package struct Quarry {
  let entrant: Entrant
  let text: TextChoice
  /// The seconds that one life of a few small cells may take.
  let timeout: Double

  package init(entrant: Entrant, text: TextChoice, timeout: Double) {
    self.entrant = entrant
    self.text = text
    self.timeout = timeout
  }

  /// Lets the engine live through a plan once. The case's frames last as long as the stage.
  func rehearse(_ plan: LifePlan, patience: Double = 1) throws -> (stage: Stage, case: Case) {
    let stage: Stage = try Stage(plan: plan, text: text, timeout: timeout * patience)
    var run: Case = Case(entrant: entrant, threads: 1)
    try run.rehearse(on: stage, counting: false)
    guard run.result.status != .unsupported else {
      throw UserError("\(entrant.record.name) cannot take these cells: \(run.result.detail ?? "").")
    }
    return (stage, run)
  }
}

/// The engine's own first pass, in a new process, as the referee of its later ones.
extension Quarry: Referee {
  package func frames(ofCells cells: [Int], in scene: Scene, viewport: Viewport) throws -> [[Frame]] {
    let fresh: Scene = Scene(
      name: scene.name, direction: scene.direction, cells: cells.map(scene.element(ofCell:)))
    let script: Script = Script(scene: fresh, steps: [Script.Step(viewport: viewport)])
    let (stage, run): (Stage, Case) = try rehearse(LifePlan(script: script, stepPhases: [.layout]))
    defer { withExtendedLifetime(stage) {} }
    guard let frames = try run.frames?.frames(after: 0) else {
      throw WorkerFailure(status: run.result.status, detail: run.result.detail ?? "")
    }
    return cells.indices.map { Array(frames[fresh.nodeRange(ofCell: $0)]) }
  }
}
