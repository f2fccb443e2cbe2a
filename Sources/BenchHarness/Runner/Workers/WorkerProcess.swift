import BenchPlatform
import BenchResults
import BenchSupport
import BenchWorker
import Foundation

/// Why a case ended early, through the fault of its engine or text measurer.
package struct WorkerFailure: Error, CustomStringConvertible {
  /// `unsupported` stands for a case that the worker refused.
  package let status: Status
  package let detail: String

  package var description: String { "\(status): \(detail)" }
}

/// A running worker, as the harness sees it. Releasing it ends the process.
final class WorkerProcess {
  /// What becomes of the text that a worker prints.
  enum Output {
    /// The end of its standard error is kept in memory, to explain a crash.
    case lastErrors
    /// All of it goes to the harness's standard error, where the engine's author can see it.
    case shown
    case discarded
  }

  private static let secondsToStart: Double = 60
  /// How often a wait looks for Ctrl-C, and for a worker that died while its children keep the socket open.
  private static let secondsBetweenChecks: Double = 0.1
  private static let errorBytesKept: Int = 4096

  private let process: ChildProcess
  private let connection: Connection
  private let isThisBuild: Bool
  private var errorPipe: Descriptor?
  private var lastErrors: [UInt8] = []
  private var hasGreeted: Bool = false
  /// Only a case or a plugin can be refused for a reason that lies with the engine.
  private var mayBeRefused: Bool = false

  /// Starts `command`, which ends in an executable of LayoutBench.
  init(command: [String], output: Output = .lastErrors) throws {
    let (ownEnd, workersEnd): (Descriptor, Descriptor) = try Descriptor.socketPair()
    var streams: [ChildProcess.Stream] =
      output == .shown ? [.standardError, .standardError] : [.nothing, .nothing]
    if output == .lastErrors {
      let (reading, writing): (Descriptor, Descriptor) = try Descriptor.pipe()
      errorPipe = reading
      streams[1] = .descriptor(writing)
    }
    connection = Connection(socket: ownEnd)
    isThisBuild = command == [Machine.executable]
    // Seeded hashing keeps counts exact. A symbolicated backtrace would take seconds for each crash. A worker
    // has the kernel end it with the harness.
    process = try ChildProcess(
      command + [WorkerProtocol.command], streams: streams + [.descriptor(workersEnd)],
      variables: [
        "SWIFT_DETERMINISTIC_HASHING": "1", "SWIFT_BACKTRACE": "enable=no",
        "MALLOC_CONF": Jemalloc.keepingMemory,
      ], isForeign: false)
  }

  var peakPrivateBytes: Int? { process.peakPrivateBytes }

  /// Throws a `WorkerFailure` for a fault of the engine, and a `HarnessFault` for any other.
  @discardableResult
  func request(_ request: WorkerProtocol.Request, timeout: Double) throws -> WorkerProtocol.Reply {
    try send(request)
    return try reply(timeout: timeout)
  }

  /// Does not wait for the `reply`, so that several workers can be busy at once.
  func send(_ request: WorkerProtocol.Request) throws {
    if !hasGreeted { try awaitGreeting() }
    switch request {
    case .describe, .prepare: mayBeRefused = true
    default: mayBeRefused = false
    }
    do { try connection.send(request) } catch is Connection.Broken { throw crash() }
  }

  @discardableResult
  func reply(timeout: Double) throws -> WorkerProtocol.Reply {
    let reply: WorkerProtocol.Reply = try receive(WorkerProtocol.Reply.self, within: timeout)
    guard let refusal = reply.refusal else { return reply }
    guard mayBeRefused, reply.isHarnessFault != true else { throw HarnessFault(refusal) }
    throw WorkerFailure(status: .unsupported, detail: refusal)
  }

  private func awaitGreeting() throws {
    let version: Int
    do {
      version = try receive(WorkerProtocol.Greeting.self, within: Self.secondsToStart).protocolVersion
    } catch let failure as WorkerFailure where isThisBuild {
      // No engine has run yet.
      throw HarnessFault("cannot start a worker: \(failure.detail).")
    }
    guard version == WorkerProtocol.version else {
      throw WorkerFailure(
        status: .unsupported,
        detail: "it speaks worker protocol \(version), and this build \(WorkerProtocol.version)")
    }
    hasGreeted = true
  }

  private func receive<Message: Decodable>(_ type: Message.Type, within timeout: Double) throws -> Message {
    let start: Int = now()
    do {
      while true {
        if let message = try connection.takeMessage(type) { return message }
        try Interruption.check()
        let left: Double = timeout - seconds(since: start)
        guard left > 0 else { break }
        // Asked first, so that anything that the worker sent before it ended is still read.
        let hasEnded: Bool = process.hasEnded
        let readable: [Descriptor] = Descriptor.readable(
          among: [connection.socket] + [errorPipe].compactMap(\.self),
          within: hasEnded ? 0 : min(left, Self.secondsBetweenChecks))
        if readable.contains(where: { $0 === errorPipe }) { readErrors() }
        if readable.contains(where: { $0 === connection.socket }) {
          try connection.readMore()
        } else if hasEnded {
          throw Connection.Broken()
        }
      }
    } catch is Connection.Broken, is DecodingError {
      throw crash()
    }
    process.stop()
    throw WorkerFailure(
      status: .timeout, detail: "no answer within \(String(format: "%.3g", timeout)) s; --timeout allows more"
    )
  }

  private func readErrors() {
    guard let bytes = errorPipe?.read(), !bytes.isEmpty else {
      errorPipe = nil
      return
    }
    lastErrors = (lastErrors + bytes.suffix(Self.errorBytesKept)).suffix(Self.errorBytesKept)
  }

  /// Ends what is left of the worker, and says how it ended, with the line of its errors most likely to say why.
  private func crash() -> WorkerFailure {
    let ending: ChildProcess.Ending = process.stop()
    if let errorPipe, !Descriptor.readable(among: [errorPipe], within: 0).isEmpty { readErrors() }
    let lines: [Substring] = String(decoding: lastErrors, as: UTF8.self).split(whereSeparator: \.isNewline)
    let cause: String =
      (lines.last { $0.contains("error") } ?? lines.last).map { ": \($0.prefix(200))" } ?? ""
    return WorkerFailure(status: .crashed, detail: "the worker \(ending)\(cause)")
  }
}
