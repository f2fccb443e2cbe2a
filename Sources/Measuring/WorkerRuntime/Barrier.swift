import Foundation
import Platform
import Synchronization

/// Releases a fixed number of threads together. It spins, because waking a sleeping thread takes longer than
/// many a phase.
final class Barrier: Sendable {
  private let count: Int
  private let arrivals: Atomic<Int> = Atomic(0)

  init(count: Int) { self.count = count }

  func wait() {
    guard count > 1 else { return }
    let release: Int =
      (arrivals.wrappingAdd(1, ordering: .acquiringAndReleasing).oldValue / count + 1) * count
    Self.spin(among: count) { arrivals.load(ordering: .acquiring) >= release }
  }

  /// Waits for another of `count` threads.
  @inline(__always) static func spin(among count: Int, until isDone: () -> Bool) {
    var spins: Int = 0
    while !isDone() {
      spins += 1
      // With more threads than cores, the awaited thread needs this core.
      if count > Machine.coreCount && spins > 100 { sched_yield() }
    }
  }
}
