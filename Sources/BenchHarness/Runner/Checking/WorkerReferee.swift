import BenchResults
import BenchScenes
import BenchSupport
import BenchWorker
import LayoutEngine

/// An engine's first layout in a fresh worker process, as a referee. Its crash or hang is a `WorkerFailure`.
struct WorkerReferee: Referee {
  private let engine: RegisteredEngine
  private let text: TextChoice
  private let timeout: Double?

  init(engine: RegisteredEngine, text: TextChoice, timeout: Double?) {
    self.engine = engine
    self.text = text
    self.timeout = timeout
  }

  func frames(ofCells cells: [Int], in scene: Scene, viewport: Viewport) throws -> [[Frame]] {
    var fresh: Scene = Scene(name: scene.name, direction: scene.direction)
    for cell in cells { fresh.append(scene.element(ofCell: cell)) }
    let plan: IterationPlan = IterationPlan(
      script: Script(scene: fresh, steps: [Script.Step(viewport: viewport)]), stepPhases: [.layout])
    var run: Case = Case(engine: engine, threads: 1)
    try run.runUntimed(on: PreparedScene(plan: plan, text: text, timeout: timeout), counting: false)
    guard let frames = try run.frames?.frames(after: 0) else {
      throw WorkerFailure(status: run.result.status, detail: run.result.detail ?? "")
    }
    return cells.indices.map { Array(frames[fresh.nodeRange(ofCell: $0)]) }
  }
}

extension TextChoice {
  /// The reference with this text measurer. With a plugin's measurer it runs in a worker, so that no code of a
  /// plugin ever runs in the harness.
  func reference(timeout: Double?) -> any Referee {
    guard plugin != nil else { return Reference() }
    return WorkerReferee(
      engine: RegisteredEngine(record: EngineRecord(ReferenceEngine().info)), text: self, timeout: timeout)
  }

  /// The status for the cases that need this measurer, given how the reference failed with it.
  func failure(causing failure: WorkerFailure) throws -> WorkerFailure {
    let detail: String = "the text measurer '\(name)' failed: \(failure.detail)"
    guard failure.status != .unsupported else { throw HarnessFault(detail) }
    return WorkerFailure(status: failure.status, detail: detail)
  }
}
