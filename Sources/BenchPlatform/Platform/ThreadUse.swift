import BenchCPlatform

/// How much of the time a thread has had its core. Two readings tell whether it was disturbed between them.
package struct ThreadUse {
  /// A thread may lose this share of the time, since timers and the kernel's own work always take a little.
  private static let toleratedShare: Double = 0.05
  /// The nanoseconds that it may lose in any case, which cover the readings themselves.
  private static let toleratedTime: Double = 5000

  var wallTime: Int
  var processorTime: Int
  /// How often it gave its core up to wait, and how often it was made to.
  var waits: Int
  var preemptions: Int

  /// The calling thread's totals.
  package static var current: ThreadUse {
    var (waits, preemptions): (Int, Int) = (0, 0)
    platform_context_switches(&waits, &preemptions)
    return ThreadUse(
      wallTime: now(), processorTime: ThisThread.processorTime, waits: waits, preemptions: preemptions)
  }

  /// Whether others took the thread's core. Time lost without any context switch went to a hypervisor. Time lost
  /// mostly in waits is the thread's own doing.
  package func wasDisturbed(since start: ThreadUse) -> Bool {
    let elapsed: Double = Double(wallTime - start.wallTime)
    let lost: Double = elapsed - Double(processorTime - start.processorTime)
    return lost > Self.toleratedShare * elapsed + Self.toleratedTime
      && preemptions - start.preemptions >= waits - start.waits
  }
}
