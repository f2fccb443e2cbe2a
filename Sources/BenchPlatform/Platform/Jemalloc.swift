import BenchCJemalloc
import Foundation

/// jemalloc's counters, which see every allocation of the process: Swift's, C's and C++'s.
package enum Jemalloc {
  /// The name and version, or `nil` where the counters miss a known allocation, as under a sanitizer.
  package static let description: String? = {
    flushThread()
    let before: Int = allocationCount()
    // Called through a pointer, or the optimiser would drop an allocation that nothing reads.
    free(opaque(malloc)(64))
    flushThread()
    guard allocationCount() > before, let version = read("version", UnsafePointer<CChar>?.none) else {
      return nil
    }
    return "jemalloc \(String(cString: version).prefix { $0 != "-" })"
  }()

  /// Adds this thread's cached counts to the totals. Every thread that allocated must call it before a count.
  package static func flushThread() { mallctl("thread.tcache.flush", nil, nil, nil, 0) }

  /// The options under which a worker keeps and reuses the memory that it frees. By default jemalloc gives a large
  /// free range back to the system, or refuses to split it. An engine that needs much memory would then pay for
  /// fresh pages in every iteration.
  package static let keepingMemory: String = "dirty_decay_ms:-1,muzzy_decay_ms:-1,lg_extent_max_active_fit:63"

  /// Gives freed memory back to the system. Preparing a large scene frees a lot.
  package static func returnFreeMemory() { mallctl("arena.4096.purge", nil, nil, nil, 0) }

  /// The allocations of the whole process so far.
  package static func allocationCount() -> Int {
    refreshStatistics()
    // 4096 is the index that stands for all arenas.
    return read("stats.arenas.4096.small.nrequests", 0) + read("stats.arenas.4096.large.nrequests", 0)
  }

  /// The bytes that this thread has allocated and freed so far, rounded up to size classes.
  package static func threadBytes() -> (allocated: Int, freed: Int) {
    (read("thread.allocated", 0), read("thread.deallocated", 0))
  }

  /// The bytes that this thread has allocated and not freed.
  package static func threadBytesInUse() -> Int {
    read("thread.allocated", 0) - read("thread.deallocated", 0)
  }

  /// All the address space that the allocator has taken from the system, in use or not.
  static func addressSpace() -> Int {
    refreshStatistics()
    return read("stats.mapped", 0) + read("stats.retained", 0)
  }

  private static func refreshStatistics() {
    var epoch: UInt64 = 1
    mallctl("epoch", nil, nil, &epoch, MemoryLayout<UInt64>.size)
  }

  /// The name is static because passing a `String` to C may itself allocate.
  private static func read<Value: BitwiseCopyable>(_ name: StaticString, _ fallback: Value) -> Value {
    var value: Value = fallback
    var size: Int = MemoryLayout<Value>.size
    withUnsafeMutableBytes(of: &value) { _ = mallctl(name.utf8Start, $0.baseAddress, &size, nil, 0) }
    return value
  }
}

/// Hides a value from the optimiser, so that the work which makes or uses it stays.
@inline(never) @_optimize(none) package func opaque<Value>(_ value: Value) -> Value { value }
