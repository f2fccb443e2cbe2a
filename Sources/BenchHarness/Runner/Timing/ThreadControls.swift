import BenchPlatform
import BenchResults
import BenchWorker
import LayoutEngine

/// Cases that are timed beside the engines', to tell an engine's limit from the machine's.
extension Case {
  /// Each process of a control may need this much, even where that takes the group past its usual bound.
  private static let bytesForEachProcess: Int = 16 << 20

  /// This case with each thread in a process of its own. The processes share the machine's cores and caches, as
  /// the threads do, but no lock, counter or allocator. `nil` when the machine has too few cores for that to say
  /// anything, or when the processes would need too much memory.
  var processControl: Case? {
    var control: Case = self
    control.usesSeparateProcesses = true
    let allowedBytes: Int = max(WorkerGroups.bytesAlive, Self.bytesForEachProcess * result.threads)
    guard result.threads > 1, result.threads <= Machine.coreCount, frames != nil,
      WorkerGroups.bytes(of: control) <= allowedBytes
    else { return nil }
    return control
  }

  /// A fixed amount of arithmetic for each node of the scene, divided evenly among threads.
  static func arithmeticControl(for preparedScene: PreparedScene, threads: Int) throws -> Case {
    var cell: Element = Element(.box)
    cell.node.weight = Int32(max(1, 8 * preparedScene.nodeCount / threads))
    let script: Script = Script(
      scene: Scene(name: "control", cells: Array(repeating: cell, count: threads)),
      steps: [Script.Step(viewport: Viewport(width: 0))])
    var record: EngineRecord = EngineRecord(name: WorkerProtocol.controlName)
    record.features = PreparedScene.translatedFeatures.sorted()
    var control: Case = Case(engine: RegisteredEngine(record: record), threads: threads)
    try control.runUntimed(
      on: PreparedScene(
        plan: IterationPlan(script: script, stepPhases: [.layout])),
      counting: false)
    return control
  }
}
