import Foundation
import Synchronization

/// Ctrl-C, or a request to terminate.
///
/// It is thrown from the next `check()`, so that the command unwinds and cleans up as after any error. A command
/// can also be in a long computation that never checks. A watchdog thread therefore waits briefly, and then ends
/// the child processes, removes the scratch folders and exits by itself.
package struct Interruption: Error {
  /// What the watchdog has to do before it exits.
  private struct Cleanup {
    var processes: Set<pid_t> = []
    var folders: Set<String> = []
    var saveWork: (@Sendable () -> Void)?
  }

  /// The exit code of an interrupted command, as shells report it.
  private static let exitCode: Int32 = 130
  private static let secondsToUnwind: Double = 0.7
  /// The time that child processes get to remove their own lock files before they are killed.
  private static let secondsToTerminate: Double = 0.2

  private static let isRequested: Atomic<Bool> = Atomic(false)
  private static let cleanup: Mutex<Cleanup> = Mutex(Cleanup())

  /// From now on a signal no longer ends the process by itself.
  package static func catchSignals() { _ = installation }

  package static func check() throws {
    if isRequested.load(ordering: .relaxed) { throw Interruption() }
  }

  /// Names what the watchdog must save if it ends the process. It replaces any earlier request.
  package static func beforeForcedExit(_ saveWork: @escaping @Sendable () -> Void) {
    cleanup.withLock { $0.saveWork = saveWork }
  }

  /// Saves the work in the ordinary way. The watchdog neither cuts that short nor saves again afterwards.
  package static func savingWork(_ save: () throws -> Void) rethrows {
    try cleanup.withLock {
      $0.saveWork = nil
      try save()
    }
  }

  /// `start` returns the identifier of a new process group, which the watchdog ends unless it is forgotten.
  static func startProcess(_ start: () throws -> pid_t) rethrows -> pid_t {
    catchSignals()
    return try cleanup.withLock { try $0.processes.insert(start()).memberAfterInsert }
  }

  static func forgetProcess(_ identifier: pid_t) { cleanup.withLock { _ = $0.processes.remove(identifier) } }

  /// The watchdog removes the folder, if it exists, unless it is forgotten.
  static func rememberFolder(_ path: String) {
    catchSignals()
    cleanup.withLock { _ = $0.folders.insert(path) }
  }

  static func forgetFolder(_ path: String) { cleanup.withLock { _ = $0.folders.remove(path) } }

  /// Runs once, when there is first something to clean up. Until then a signal simply ends the process.
  private static let installation: Void = {
    // A handler must not be the first to touch the flag, which is set up on first use.
    _ = isRequested.load(ordering: .relaxed)
    var caught: sigset_t = sigset_t()
    for number in [SIGINT, SIGTERM, SIGHUP] {
      sigaddset(&caught, number)
      let earlier: sig_t? = signal(number) { _ in Interruption.isRequested.store(true, ordering: .relaxed) }
      // `nohup` asks for hang-ups to be ignored.
      if number == SIGHUP, unsafeBitCast(earlier, to: Int.self) == unsafeBitCast(SIG_IGN, to: Int.self) {
        signal(number, SIG_IGN)
      }
    }
    // A process that was started from a Dispatch thread inherits a mask that blocks these signals.
    pthread_sigmask(SIG_UNBLOCK, &caught, nil)
    Thread.detachNewThread { watch() }
  }()

  private static func watch() {
    while !isRequested.load(ordering: .relaxed) { Thread.sleep(forTimeInterval: 0.1) }
    Thread.sleep(forTimeInterval: secondsToUnwind)
    // The lock is never released, so the main thread can start nothing new and cannot report the children's end.
    cleanup.withLock { cleanup in
      let trees: [ProcessTree] = cleanup.processes.map(ProcessTree.init)
      for tree in trees { tree.send(SIGTERM) }
      cleanup.saveWork?()
      if !trees.isEmpty { Thread.sleep(forTimeInterval: secondsToTerminate) }
      for tree in trees { tree.send(SIGKILL) }
      for process in cleanup.processes { waitpid(process, nil, 0) }
      for folder in cleanup.folders { try? FileManager.default.removeItem(atPath: folder) }
      try? FileHandle.standardError.write(contentsOf: Data("\ninterrupted\n".utf8))
      _exit(exitCode)
    }
  }
}
