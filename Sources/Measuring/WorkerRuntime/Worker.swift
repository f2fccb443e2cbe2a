import Basics
import CPlatform
import Foundation
import LayoutEngine
import Platform
import PluginHost
import Results
import Verification
import WireProtocol

/// The process in which an engine runs, so that its crash or hang costs one case only.
package struct Worker {
  private struct Job {
    let script: Script
    let phases: [String]
    let threadPool: ThreadPool
    let extraWork: Double?
  }

  private let builtIn: [any Engine]
  private var job: Job?

  /// Answers the harness until it hangs up.
  package static func serve(engines: [any Engine]) throws {
    platform_end_with_parent()
    let connection: Connection = Connection(descriptor: WorkerProtocol.descriptor)
    guard (try? connection.send(WorkerProtocol.Greeting(protocolVersion: WorkerProtocol.version))) != nil
    else {
      throw UserError("'\(WorkerProtocol.command)' is for the harness's own use. Try 'run'.")
    }
    var worker: Worker = Worker(builtIn: engines)
    while true {
      do {
        try connection.send(try worker.answer(try connection.receive(WorkerProtocol.Request.self)))
      } catch is Connection.Failure {
        return
      } catch {
        try connection.send(WorkerProtocol.Reply(refusal: "\(error)"))
      }
    }
  }

  private mutating func answer(_ request: WorkerProtocol.Request) throws -> WorkerProtocol.Reply {
    switch request {
    case .describe(let path):
      let plugin: Plugin? = try path.map(Plugin.load)
      return WorkerProtocol.Reply(
        engines: (plugin?.engines ?? builtIn).map { EngineRecord($0.info) },
        textSystems: plugin?.textSystems.map(\.name), isDebugBuild: Machine.isDebugBuild,
        toolchain: Machine.compiler)
    case .prepare(let assignment):
      job = try prepare(assignment)
      Jemalloc.returnFreeMemory()
      return WorkerProtocol.Reply()
    case .check(let path):
      try Data().write(to: URL(fileURLWithPath: path))
      try CheckPass.run(on: prepared.threadPool, writingTo: FrameLog(path: path, script: prepared.script))
      return WorkerProtocol.Reply()
    case .count:
      return try CountPass.run(on: prepared.threadPool, phases: prepared.phases)
    case .mark:
      try MarkPass.run(on: prepared.threadPool)
      return WorkerProtocol.Reply()
    case .time(let warmUps, let passes, let path):
      return try TimePass.run(
        on: prepared.threadPool, warmUps: warmUps, passes: passes, phases: prepared.phases,
        checked: FrameLog(path: path, script: prepared.script), extraWork: prepared.extraWork)
    }
  }

  private var prepared: Job {
    get throws {
      guard let job else { throw UserError("the worker has no case yet") }
      return job
    }
  }

  private func prepare(_ assignment: WorkerProtocol.Assignment) throws -> Job {
    let engines: [any Engine] =
      try assignment.enginePlugin.map { try Plugin.load(path: $0).engines }
      ?? builtIn + [ReferenceEngine(), ArithmeticControl()]
    guard let engine = engines.first(where: { $0.info.name == assignment.engine }) else {
      throw UserError("this build has no engine '\(assignment.engine)'")
    }
    let text: any TextSystem = try TextChoice(name: assignment.textSystem, plugin: assignment.textPlugin)
      .load()
    let script: Script = try Data(contentsOf: URL(fileURLWithPath: assignment.scriptPath))
      .withUnsafeBytes(Script.init(bytes:))
    if let bound = engine as? any ShapeBoundEngine, !bound.accepts(script.scene) {
      throw UserError("it is written for cells of another shape")
    }
    let partitions: [ThreadPartition] = ThreadPartition.divide(
      script, among: assignment.threads, features: engine.info.features)
    let barrier: Barrier = Barrier(count: partitions.count)
    let scroller: Scroller? = try Scroller(script, threads: partitions.count)
    let threadPool: ThreadPool = try ThreadPool(size: partitions.count, firstCore: assignment.firstCore) {
      BenchmarkThread(
        index: $0, partition: partitions[$0], scene: script.scene, engine: engine, text: text,
        barrier: barrier,
        scroller: scroller)
    }
    return Job(
      script: script, phases: Segments.phases(ofSteps: assignment.stepPhases), threadPool: threadPool,
      extraWork: assignment.extraWork)
  }
}
