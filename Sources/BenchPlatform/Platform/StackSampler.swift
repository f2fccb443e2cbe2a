import BenchCPlatform
import BenchSupport
import Foundation

/// Samples the call stack of the thread that makes it, with a timer. It needs no hardware counter and no privilege.
///
/// Invariant: a process has at most one at a time, and only the thread that made it uses it.
package final class StackSampler {
  /// Not a round number, so that the timer does not fall into step with the program.
  private static let nanosecondsBetweenSamples: Int = 197_000

  /// How often each stack was seen. A stack lists addresses in this process, folded so that a deep tree
  /// takes no more memory than a shallow one.
  package private(set) var counts: [FoldedCalls<UInt>: Int] = [:]
  private var addresses: [UInt] = Array(repeating: 0, count: 4096)

  package init() throws {
    let error: Int32 = platform_sampler_start(Self.nanosecondsBetweenSamples)
    guard error == 0 else { throw UserError("cannot start a timer: \(String(cString: strerror(error)))") }
  }

  deinit { platform_sampler_stop() }

  package func resume() { platform_sampler_record(true) }

  package func pause() { platform_sampler_record(false) }

  /// Adds the stacks that were recorded so far to `counts`. The sampler must be paused.
  package func collect() {
    while case let count = platform_sampler_take(&addresses, addresses.count), count > 0 {
      counts[FoldedCalls(addresses[..<count].reversed()), default: 0] += 1
    }
  }

  /// The file that holds an address of this process, and the address that its symbol table uses for that place.
  package static func locate(_ address: UInt) -> (path: String, address: UInt)? {
    var offset: UInt = 0
    guard let path = platform_library_at(address, &offset).map({ String(cString: $0) }) else { return nil }
    return (path.isEmpty ? Machine.executable : path, offset)
  }
}
