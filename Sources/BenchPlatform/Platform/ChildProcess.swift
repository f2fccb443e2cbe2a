import BenchCPlatform
import BenchSupport
import Foundation

/// A program that this process started. Releasing this object ends it, with every process that it started.
package final class ChildProcess {
  /// How a process ended. The description completes a sentence: "the worker exited with code 1".
  package enum Ending: Equatable, CustomStringConvertible {
    case exit(code: Int32)
    case signal(Int32)

    package var description: String {
      switch self {
      case .exit(let code): "exited with code \(code)"
      case .signal(let number): "died of signal \(number) (\(String(cString: strsignal(number))))"
      }
    }
  }

  /// What one of the child's descriptors leads to.
  package enum Stream {
    case nothing
    /// This process's own standard error.
    case standardError
    case descriptor(Descriptor)
  }

  private let identifier: pid_t
  private var ending: Ending?
  private var will: LastWill?

  /// Starts a program, found on the PATH, with arguments that no shell sees. `streams` become its descriptors
  /// from 1 on, and its standard input is empty. `variables` are added to this process's environment.
  ///
  /// A program that `isForeign` has no terminal, so it fails instead of waiting for a password, and it is killed if
  /// this process is. The harness's own programs need neither.
  package init(
    _ command: [String], streams: [Stream], variables: [String: String] = [:],
    isForeign: Bool = true
  ) throws {
    let environment: [String: String] = ProcessInfo.processInfo.environment.merging(variables) { $1 }
    identifier = try Interruption.startProcess {
      try Self.spawn(
        command, streams: [.nothing] + streams, environment: environment, hasTerminal: !isForeign)
    }
    if isForeign {
      will = try LastWill(#"kill -s KILL -- "-$1""#, argument: String(identifier))
    }
  }

  deinit { stop() }

  package var hasEnded: Bool { ending != nil || platform_child_has_ended(identifier) != 0 }

  /// The most memory that the process has used so far, without the files that it shares with others.
  package var peakPrivateBytes: Int? {
    guard ending == nil, let status = ProcFile("/proc/\(identifier)/status") else { return nil }
    return status.bytes("VmHWM").map { $0 - (status.bytes("RssFile") ?? 0) - (status.bytes("RssShmem") ?? 0) }
  }

  /// Waits until the process ends by itself.
  @discardableResult
  func wait() -> Ending {
    if let ending { return ending }
    var status: Int32 = 0
    while waitpid(identifier, &status, 0) < 0, errno == EINTR {}
    will = nil
    Interruption.forgetProcess(identifier)
    let signal: Int32 = status & 0x7F
    let ended: Ending = signal == 0 ? .exit(code: status >> 8 & 0xFF) : .signal(signal)
    ending = ended
    return ended
  }

  /// Kills the process and its descendants. If it had already ended, the result says how.
  @discardableResult
  package func stop() -> Ending {
    if ending == nil { ProcessTree(root: identifier).send(SIGKILL) }
    return wait()
  }

  private static func spawn(
    _ command: [String], streams: [Stream], environment: [String: String], hasTerminal: Bool
  ) throws -> pid_t {
    var actions: posix_spawn_file_actions_t = posix_spawn_file_actions_t()
    var attributes: posix_spawnattr_t = posix_spawnattr_t()
    posix_spawn_file_actions_init(&actions)
    posix_spawnattr_init(&attributes)
    defer {
      posix_spawn_file_actions_destroy(&actions)
      posix_spawnattr_destroy(&attributes)
    }
    // In a process group of its own the child does not get the terminal's Ctrl-C, which would look like a crash.
    let group: Int16 = hasTerminal ? Int16(POSIX_SPAWN_SETPGROUP) : platform_spawn_in_new_session()
    posix_spawnattr_setflags(&attributes, group | Int16(POSIX_SPAWN_SETSIGMASK))
    var noSignals: sigset_t = sigset_t()
    posix_spawnattr_setsigmask(&attributes, &noSignals)

    // Each source is first copied to a number above all targets, so that no target overwrites a later source.
    let sources: [Descriptor?] = streams.map { stream in
      switch stream {
      case .nothing: nil
      case .standardError: Descriptor(fcntl(STDERR_FILENO, F_DUPFD_CLOEXEC, Int32(streams.count)))
      case .descriptor(let source): Descriptor(fcntl(source.number, F_DUPFD_CLOEXEC, Int32(streams.count)))
      }
    }
    defer { withExtendedLifetime(sources) {} }
    for (target, source) in sources.enumerated() {
      if let source, source.number >= 0 {
        posix_spawn_file_actions_adddup2(&actions, source.number, Int32(target))
      } else {
        posix_spawn_file_actions_addopen(&actions, Int32(target), "/dev/null", O_RDWR, 0)
      }
    }

    let arguments: [UnsafeMutablePointer<CChar>?] = command.map { strdup($0) } + [nil]
    let variables: [UnsafeMutablePointer<CChar>?] = environment.map { strdup("\($0)=\($1)") } + [nil]
    defer { for string in arguments + variables { free(string) } }
    var identifier: pid_t = 0
    let error: Int32 = posix_spawnp(&identifier, command[0], &actions, &attributes, arguments, variables)
    guard error == 0 else { throw HarnessFault("cannot start \(command[0]): \(systemError(error)).") }
    return identifier
  }
}
