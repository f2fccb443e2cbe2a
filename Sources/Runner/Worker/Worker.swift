import CPlatform
import Foundation
import LayoutEngine
import PluginHost
import Results
import Verification

/// The process in which an engine runs, so that its crash or hang costs one case only.
package struct Worker {
  private struct Job {
    let script: Script
    let phases: [String]
    let crew: Crew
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
        toolchain: Environment.compiler)
    case .prepare(let assignment):
      job = try prepare(assignment)
      Jemalloc.returnFreeMemory()
      return WorkerProtocol.Reply()
    case .check(let path):
      try Data().write(to: URL(fileURLWithPath: path))
      try CheckPass.run(on: prepared.crew, writingTo: FrameLog(path: path, script: prepared.script))
      return WorkerProtocol.Reply()
    case .count:
      return try CountPass.run(on: prepared.crew, phases: prepared.phases)
    case .mark:
      try MarkPass.run(on: prepared.crew)
      return WorkerProtocol.Reply()
    case .time(let warmUps, let passes, let path):
      return try TimePass.run(
        on: prepared.crew, warmUps: warmUps, passes: passes, phases: prepared.phases,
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
    let shares: [Share] = Share.divide(script, among: assignment.threads, features: engine.info.features)
    let barrier: Barrier = Barrier(count: shares.count)
    let scroller: Scroller? = try Scroller(script, threads: shares.count)
    let crew: Crew = try Crew(size: shares.count, firstCore: assignment.firstCore) {
      Lane(
        index: $0, share: shares[$0], scene: script.scene, engine: engine, text: text, barrier: barrier,
        scroller: scroller)
    }
    return Job(
      script: script, phases: Lane.segmentPhases(steps: assignment.stepPhases), crew: crew,
      extraWork: assignment.extraWork)
  }
}
