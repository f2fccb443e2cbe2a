import Foundation
import Synchronization

/// Ctrl-C or a request to terminate, thrown from the next wait so that workers and files are cleaned up.
package struct Interruption: Error {
  private static let isRequested: Atomic<Bool> = Atomic(false)

  /// From now on only a second signal ends the process by itself.
  package static func catchSignals() {
    // A handler must not be the first to touch the flag, which is set up on first use.
    _ = isRequested.load(ordering: .relaxed)
    var caught: sigset_t = sigset_t()
    // A process that was started from a Dispatch thread inherits a mask that blocks them.
    defer { pthread_sigmask(SIG_UNBLOCK, &caught, nil) }
    for number in [SIGINT, SIGTERM, SIGHUP] {
      sigaddset(&caught, number)
      let earlier: sig_t? = signal(number) { number in
        Interruption.isRequested.store(true, ordering: .relaxed)
        signal(number, SIG_DFL)
      }
      // `nohup` asks for hang-ups to be ignored.
      if number == SIGHUP, unsafeBitCast(earlier, to: Int.self) == unsafeBitCast(SIG_IGN, to: Int.self) {
        signal(number, SIG_IGN)
      }
    }
  }

  package static func check() throws {
    if isRequested.load(ordering: .relaxed) { throw Interruption() }
  }
}
