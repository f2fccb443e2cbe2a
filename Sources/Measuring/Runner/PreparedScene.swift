import Foundation
import LayoutEngine
import Platform
import Results
import WireProtocol

/// One scene's plan, written to a file from which workers of any build can start.
package final class PreparedScene {
  package let plan: IterationPlan
  /// Covers the cells, the edits and the widths.
  package let digest: String
  /// The nodes that are built.
  package let nodeCount: Int
  /// The seconds that one iteration may take.
  package let timeout: Double
  package let text: TextChoice
  /// Sends what engines print to standard error, where their author can see it.
  package var showsEngineOutput: Bool = false

  private let features: Set<Feature>
  private let folder: ScratchFolder
  private let scriptPath: String

  package init(plan: IterationPlan, text: TextChoice = .fixed, timeout: Double? = nil) throws {
    let script: Script = plan.script
    let bytes: [UInt8] = script.bytes()
    self.plan = plan
    self.text = text
    self.digest = bytes.reduce(into: Digest()) { $0.add(UInt64($1)) }.text
    self.nodeCount = script.scene.nodeRange(ofCells: 0..<script.slotCount).count
    // Half a millisecond a node is far beyond the slowest engine that still makes progress.
    self.timeout = timeout ?? 10 + Double(nodeCount) / 2000
    self.features = script.scene.features.union(
      script.steps.contains { $0.viewport.height != nil || $0.runs.contains { $0.viewport.height != nil } }
        ? [.viewportHeight] : [])
    self.folder = try ScratchFolder()
    self.scriptPath = folder.newFile("script")
    try Data(bytes).write(to: URL(fileURLWithPath: scriptPath))
  }

  /// `scene` with this prepared scene's sizes and digest.
  package func describing(_ scene: SceneResult) -> SceneResult {
    var described: SceneResult = scene
    described.cells = plan.script.slotCount
    described.nodes = nodeCount
    described.texts = plan.script.scene.nodes[..<nodeCount].count { $0.content != nil }
    described.width = Double(plan.script.steps[0].viewport.width)
    described.digest = digest
    return described
  }

  /// Why an engine cannot take this scene at a thread count, if it cannot.
  package func obstacle(for engine: EngineRecord, threads: Int) -> String? {
    let missing: [String] = features.map(\.rawValue).filter { !engine.features.contains($0) }.sorted()
    if !missing.isEmpty { return "it lacks \(missing.joined(separator: ", "))" }
    return threads > 1 && !engine.isThreadSafe ? "it is not thread-safe" : nil
  }

  /// A fresh worker that is ready for a case. `patience` multiplies the time that it may take.
  package func startWorker(for engine: RegisteredEngine, threads: Int, patience: Double = 1) throws
    -> WorkerProcess
  {
    let worker: WorkerProcess = try launch(engine)
    try worker.request(preparation(of: engine, threads: threads, firstCore: 0), timeout: patience * timeout)
    return worker
  }

  /// Starts a worker for each case side by side, since starting can take as long as the timing that follows.
  /// All are idle when it returns.
  func startWorkers(for cases: [Case], firstCore: Int) -> [Result<WorkerProcess, any Error>] {
    let launched: [Result<WorkerProcess, any Error>] = cases.map { own in Result { try launch(own.engine) } }
    let asked: [Result<WorkerProcess, any Error>] = zip(cases, launched).map { own, worker in
      Result {
        try worker.get().send(preparation(of: own.engine, threads: own.result.threads, firstCore: firstCore))
        return try worker.get()
      }
    }
    return asked.map { worker in
      Result {
        try worker.get().reply(timeout: timeout)
        return try worker.get()
      }
    }
  }

  private func launch(_ engine: RegisteredEngine) throws -> WorkerProcess {
    try WorkerProcess(command: engine.command, logPath: showsEngineOutput ? nil : folder.newFile("log"))
  }

  private func preparation(of engine: RegisteredEngine, threads: Int, firstCore: Int)
    -> WorkerProtocol.Request
  {
    .prepare(
      WorkerProtocol.Assignment(
        scriptPath: scriptPath, stepPhases: plan.stepPhases.map(\.rawValue), engine: engine.record.name,
        enginePlugin: engine.plugin, textSystem: text.name, textPlugin: text.plugin, threads: threads,
        firstCore: firstCore, extraWork: engine.extraWork))
  }

  /// Has a worker live once, and returns the frames that it gave.
  package func collectFrames(from worker: WorkerProcess) throws -> FrameLog {
    let log: FrameLog = FrameLog(path: folder.newFile("frames"), script: plan.script)
    try worker.request(.check(framesPath: log.path), timeout: timeout)
    return log
  }
}
