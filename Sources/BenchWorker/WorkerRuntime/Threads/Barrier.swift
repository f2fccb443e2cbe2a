import BenchPlatform

/// Releases a fixed number of threads together. It spins, because waking a sleeping thread takes longer than
/// many phases do.
struct Barrier: Sendable {
  private let count: Int
  private let arrivals: SharedCounter

  /// With the path of a `SharedCounter`'s file, the threads may be in different processes.
  init(count: Int, sharedThrough path: String? = nil) throws {
    self.count = count
    self.arrivals = try SharedCounter(path: path)
  }

  func wait() {
    guard count > 1 else { return }
    let release: Int = (arrivals.add(1) / count + 1) * count
    Self.spin(among: count) { arrivals.current >= release }
  }

  /// Waits for another of `count` threads.
  @inline(__always) static func spin(among count: Int, until isDone: () -> Bool) {
    var spins: Int = 0
    while !isDone() {
      spins += 1
      // With more threads than cores, the awaited thread needs this core.
      if count > Machine.coreCount && spins > 100 { ThisThread.yield() }
    }
  }
}
