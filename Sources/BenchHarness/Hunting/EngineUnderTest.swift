import BenchResults
import BenchScenes
import BenchSupport
import BenchWorker
import LayoutEngine

/// The engine that a hunt tests. It always runs in a worker process, so that its crash or hang is a finding.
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

  /// The engine's own first layout in a new process, against which its later layouts can be checked.
  var freshLayout: any Referee { WorkerReferee(engine: engine, text: text, timeout: timeout) }

  /// Shrinking can lead to cells that the engine does not support, as when a grid's item becomes a block's.
  func supports(_ plan: IterationPlan) -> Bool {
    plan.script.features(lackedBy: engine.record.namedFeatures).isEmpty
  }

  func adaptation(of plan: IterationPlan) -> Adaptation {
    Adaptation(of: plan.script, for: engine.record.namedFeatures)
  }

  /// Runs one iteration of a plan, and collects its frames. `patience` multiplies the time that it may take.
  func runUntimed(_ plan: IterationPlan, patience: Double = 1) throws -> (
    preparedScene: PreparedScene, case: Case
  ) {
    let preparedScene: PreparedScene = try prepare(plan, patience: patience)
    var run: Case = Case(engine: engine, threads: 1)
    try run.runUntimed(on: preparedScene, counting: false)
    try requireSupport(in: run.result)
    return (preparedScene, run)
  }

  func prepare(_ plan: IterationPlan, patience: Double) throws -> PreparedScene {
    // A user's own scene can be far larger than the trees that a hunt makes.
    let seconds: Double = (timeout + Double(plan.script.scene.nodes.count / 10_000)) * patience
    return try PreparedScene(plan: plan, text: text, timeout: seconds)
  }

  func requireSupport(in result: CaseResult) throws {
    guard result.status == .unsupported else { return }
    throw UserError("\(engine.record.name) cannot take these cells: \(result.detail ?? "").")
  }
}
