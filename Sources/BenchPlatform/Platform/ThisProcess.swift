import BenchCPlatform
import Foundation

/// The calling process.
package enum ThisProcess {
  static var printsErrorsToTerminal: Bool { isatty(STDERR_FILENO) == 1 }

  /// The nanoseconds for which all of its threads and all of its descendants have run on a core.
  package static var processorTime: Int {
    var ended: rusage = rusage()
    getrusage(RUSAGE_CHILDREN.rawValue, &ended)
    let endedTime: Int = [ended.ru_utime, ended.ru_stime].reduce(0) {
      $0 + $1.tv_sec * 1_000_000_000 + $1.tv_usec * 1000
    }
    let running: [pid_t] = platform_has_children() == 0 ? [] : ProcessTree(root: getpid()).descendants
    return running.reduce(endedTime + nanoseconds(on: CLOCK_PROCESS_CPUTIME_ID)) { total, process in
      var clock: clockid_t = 0
      return total + (clock_getcpuclockid(process, &clock) == 0 ? nanoseconds(on: clock) : 0)
    }
  }

  /// The bytes that it has from other sources than the allocator: `mmap`, `brk`, the stacks of threads, and static
  /// storage that is in use. Only a difference between two readings means anything. Reading allocates nothing.
  package static var bytesOutsideAllocator: Int { platform_address_space() - Jemalloc.addressSpace() }

  /// Ties a worker to its parent and its descendants to it: it is killed when the parent ends, and a descendant
  /// stays its descendant even when the process between them ends. Its random seeds are fixed, so that counts repeat.
  package static func becomeWorker() {
    platform_end_with_parent()
    platform_adopt_orphans()
    platform_fix_random_seeds(1)
  }

  /// Draws anew the luck that would otherwise be the same in every worker, and so be missing from an interval.
  ///
  /// Two files of one library can differ by 10% in speed through where their pages lie in physical memory, so the
  /// process takes a copy of its own. Seeds that are drawn from now on are random.
  package static func prepareForTiming() {
    platform_copy_code_pages()
    platform_fix_random_seeds(0)
  }

  /// Runs a command in place of this process, with one more environment variable. It returns only if that fails.
  package static func replace(by command: [String], setting variable: String) {
    setenv(variable, "1", 1)
    execv(command[0], command.map { strdup($0) } + [nil])
  }
}
