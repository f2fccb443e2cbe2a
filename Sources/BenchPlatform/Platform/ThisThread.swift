import BenchCPlatform
import Foundation

/// The calling thread.
package enum ThisThread {
  /// The nanoseconds for which it has run on a core.
  package static var processorTime: Int { nanoseconds(on: CLOCK_THREAD_CPUTIME_ID) }

  /// Keeps it on one of `Machine.cores`.
  package static func pin(to core: Int32) { platform_pin_thread(core) }

  /// Lets another thread have its core.
  package static func yield() { sched_yield() }

  /// Calls the C function `platform_mark`, at which callgrind is told to write out its counts.
  @inline(__always) package static func markForProfiler() { platform_mark() }

  /// Does `work` inside the C function `platform_aside`, in which callgrind is told to count nothing.
  package static func hideFromProfiler(_ work: () -> Void) {
    withoutActuallyEscaping(work) { work in
      var own: () -> Void = work
      withUnsafeMutablePointer(to: &own) {
        platform_aside({ $0?.assumingMemoryBound(to: (() -> Void).self).pointee() }, $0)
      }
    }
  }
}
