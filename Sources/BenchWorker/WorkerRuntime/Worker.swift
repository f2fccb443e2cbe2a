import BenchPlatform
import BenchResults
import BenchSupport
import LayoutEngine

/// The process in which an engine and a text measurer run, so that their crash or hang costs one case only.
package enum Worker {
  /// Answers the harness's requests until it closes the connection.
  package static func serve(engines: [any Engine]) throws {
    ThisProcess.becomeWorker()
    let connection: Connection = Connection(socket: Descriptor(WorkerProtocol.descriptor))
    guard (try? connection.send(WorkerProtocol.Greeting())) != nil else {
      throw UserError("'\(WorkerProtocol.command)' is for the harness's own use. Try 'run'.")
    }
    var session: WorkerSession?
    var hasTimed: Bool = false
    while true {
      var reply: WorkerProtocol.Reply = WorkerProtocol.Reply()
      do {
        switch try connection.receive(WorkerProtocol.Request.self) {
        case .describe(let path): reply = try describe(plugin: path, builtIn: engines)
        case .prepare(let assignment): session = try WorkerSession(LoadedCase(assignment, builtIn: engines))
        case .check(let path): reply = try prepared(session).check(framesPath: path)
        case .checkReplay(let piece): reply = try prepared(session).checkReplay(piece)
        case .count: reply = try prepared(session).count()
        case .mark: try prepared(session).mark()
        case .profile(let phases, let seconds):
          reply.stacks = try prepared(session).profile(phases: phases, seconds: seconds)
        case .traceAllocations(let phases):
          reply.allocationStacks = try prepared(session).traceAllocations(phases: phases)
        case .time(let warmUps, let passes, let path, let widthOffset):
          if !hasTimed { ThisProcess.prepareForTiming() }
          hasTimed = true
          reply = try prepared(session).time(
            TimePass.Batch(warmUps: warmUps, passes: passes, widthOffset: widthOffset), framesPath: path)
        }
      } catch is Connection.Broken {
        return
      } catch {
        reply.refusal = "\(error)"
        reply.isHarnessFault = !(error is UserError)
      }
      guard (try? connection.send(reply)) != nil else { return }
    }
  }

  private static func describe(plugin path: String?, builtIn: [any Engine]) throws -> WorkerProtocol.Reply {
    let plugin: Plugin? = try path.map(Plugin.load)
    var reply: WorkerProtocol.Reply = WorkerProtocol.Reply()
    reply.engines = EngineRecord.all(of: plugin?.engines ?? builtIn)
    reply.benchmarks = BenchmarkRecord.all(in: plugin?.engines ?? builtIn)
    reply.textSystems = plugin?.textSystems.map(\.name)
    reply.textSummaries = plugin?.textSystems.map(\.summary)
    reply.isDebugBuild = Machine.isDebugBuild
    reply.toolchain = Machine.compiler
    reply.method = .current
    return reply
  }

  private static func prepared(_ session: WorkerSession?) throws -> WorkerSession {
    guard let session else { throw HarnessFault("the worker has no case yet") }
    return session
  }
}
