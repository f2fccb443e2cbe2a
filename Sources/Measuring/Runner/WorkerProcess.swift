import Basics
import CPlatform
import Foundation
import Platform
import Results
import WireProtocol

/// How a worker let its case down.
package struct WorkerFailure: Error {
  /// `crashed`, `timeout`, or `unsupported` for a request that the worker refused.
  package let status: Status
  package let detail: String

  package init(status: Status, detail: String) {
    self.status = status
    self.detail = detail
  }
}

/// A running worker, as the harness sees it. Releasing it ends the process.
package final class WorkerProcess {
  private static let secondsToStart: Double = 60

  private let connection: Connection
  private let logPath: String?
  private var identifier: pid_t?
  private var hasGreeted: Bool = false

  /// Starts `command`, which ends in an executable of LayoutBench. What it prints as errors goes to `logPath`;
  /// without one, all that it prints goes to standard error.
  package init(command: [String], logPath: String?) throws {
    var ends: [Int32] = [0, 0]
    guard platform_socket_pair(&ends) == 0 else { throw Self.cannotStart(command, errno) }
    self.connection = Connection(descriptor: ends[0])
    self.logPath = logPath
    defer { close(ends[1]) }
    identifier = try Self.spawn(command + [WorkerProtocol.command], socket: ends[1], logPath: logPath)
  }

  deinit { _ = stop() }

  @discardableResult
  package func request(_ request: WorkerProtocol.Request, timeout: Double) throws -> WorkerProtocol.Reply {
    try send(request)
    return try reply(timeout: timeout)
  }

  /// Does not wait for the `reply`, so that several workers can get ready at once.
  func send(_ request: WorkerProtocol.Request) throws {
    try translatingFailures(timeout: Self.secondsToStart) {
      if !hasGreeted { try awaitGreeting() }
      try connection.send(request)
    }
  }

  @discardableResult
  func reply(timeout: Double) throws -> WorkerProtocol.Reply {
    let reply: WorkerProtocol.Reply = try translatingFailures(timeout: timeout) {
      try connection.receive(WorkerProtocol.Reply.self, within: timeout)
    }
    if let refusal = reply.refusal { throw WorkerFailure(status: .unsupported, detail: refusal) }
    return reply
  }

  private func awaitGreeting() throws {
    let version: Int = try connection.receive(WorkerProtocol.Greeting.self, within: Self.secondsToStart)
      .protocolVersion
    guard version == WorkerProtocol.version else {
      throw WorkerFailure(
        status: .unsupported,
        detail: "it speaks worker protocol \(version), and this build \(WorkerProtocol.version)")
    }
    hasGreeted = true
  }

  private func translatingFailures<Output>(timeout: Double, _ exchange: () throws -> Output) throws -> Output
  {
    do {
      return try exchange()
    } catch Connection.Failure.timedOut {
      _ = stop()
      throw WorkerFailure(
        status: .timeout,
        detail: "no answer within \(String(format: "%.3g", timeout)) s; --timeout allows more")
    } catch is Connection.Failure, is DecodingError {
      throw WorkerFailure(status: .crashed, detail: stop() + lastErrorLine)
    }
  }

  /// Ends the worker and whatever it started, and says how it ended.
  private func stop() -> String {
    guard let running = identifier else { return "the worker had ended" }
    identifier = nil
    kill(-running, SIGKILL)
    var status: Int32 = 0
    while waitpid(running, &status, 0) < 0, errno == EINTR {}
    let signal: Int32 = status & 0x7F
    return signal == 0
      ? "the worker exited with code \(status >> 8 & 0xFF)"
      : "the worker died of signal \(signal) (\(String(cString: strsignal(signal))))"
  }

  /// The line of its errors most likely to say why.
  private var lastErrorLine: String {
    guard let logPath, let log = try? Data(contentsOf: URL(fileURLWithPath: logPath), options: .mappedIfSafe)
    else {
      return ""
    }
    let lines: [Substring] = String(decoding: log.suffix(4096), as: UTF8.self).split(
      whereSeparator: \.isNewline)
    return (lines.last { $0.contains("error") } ?? lines.last).map { ": \($0.prefix(200))" } ?? ""
  }

  private static func spawn(_ command: [String], socket: Int32, logPath: String?) throws -> pid_t {
    var actions: posix_spawn_file_actions_t = posix_spawn_file_actions_t()
    var attributes: posix_spawnattr_t = posix_spawnattr_t()
    posix_spawn_file_actions_init(&actions)
    posix_spawnattr_init(&attributes)
    defer {
      posix_spawn_file_actions_destroy(&actions)
      posix_spawnattr_destroy(&attributes)
    }
    // A group of its own keeps Ctrl-C from looking like a crash, and lets `stop` reach its children.
    posix_spawnattr_setflags(&attributes, Int16(POSIX_SPAWN_SETPGROUP))
    posix_spawn_file_actions_adddup2(&actions, socket, WorkerProtocol.descriptor)
    posix_spawn_file_actions_addopen(&actions, STDIN_FILENO, "/dev/null", O_RDONLY, 0)
    if let logPath {
      posix_spawn_file_actions_addopen(&actions, STDOUT_FILENO, "/dev/null", O_WRONLY, 0)
      posix_spawn_file_actions_addopen(&actions, STDERR_FILENO, logPath, O_WRONLY | O_CREAT | O_TRUNC, 0o600)
    } else {
      posix_spawn_file_actions_adddup2(&actions, STDERR_FILENO, STDOUT_FILENO)
    }
    // Seeded hashing keeps counts exact; a symbolicated backtrace would take seconds for each crash.
    let variables: [String: String] = ProcessInfo.processInfo.environment.merging(
      [
        "SWIFT_DETERMINISTIC_HASHING": "1", "SWIFT_BACKTRACE": "enable=no",
        "MALLOC_CONF": Jemalloc.keepingMemory,
      ]) { $1 }
    let arguments: [UnsafeMutablePointer<CChar>?] = command.map { strdup($0) } + [nil]
    let environment: [UnsafeMutablePointer<CChar>?] = variables.map { strdup("\($0)=\($1)") } + [nil]
    defer { for string in arguments + environment { free(string) } }
    var identifier: pid_t = 0
    let error: Int32 = posix_spawnp(&identifier, command[0], &actions, &attributes, arguments, environment)
    guard error == 0 else { throw cannotStart(command, error) }
    return identifier
  }

  private static func cannotStart(_ command: [String], _ error: Int32) -> UserError {
    UserError("cannot start \(command[0]): \(String(cString: strerror(error))).")
  }
}
