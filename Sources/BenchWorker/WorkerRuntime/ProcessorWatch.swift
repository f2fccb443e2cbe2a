import BenchPlatform

/// Adds up the processor time that is spent outside the worker's own threads. An engine that works on threads or
/// in processes of its own uses cores and time that the clocks do not see.
struct ProcessorWatch {
  private let start: Int = now()
  private let elsewhereAtStart: Int
  private var timeOnClocks: Int = 0

  /// Only the worker's main thread may use a watch.
  init(_ threadPool: ThreadPool) throws { elsewhereAtStart = try Self.timeElsewhere(threadPool) }

  /// The totals so far, after a batch that spent `timeOnClocks` nanoseconds inside segments.
  mutating func use(adding timeOnClocks: Int, _ threadPool: ThreadPool) throws -> WorkerProtocol.ProcessorUse
  {
    self.timeOnClocks += timeOnClocks
    var use: WorkerProtocol.ProcessorUse = WorkerProtocol.ProcessorUse()
    use.elsewhere = try Self.timeElsewhere(threadPool) - elsewhereAtStart
    use.onClocks = self.timeOnClocks
    use.elapsed = now() - start
    return use
  }

  private static func timeElsewhere(_ threadPool: ThreadPool) throws -> Int {
    let own: Int =
      try threadPool.run { _ in ThisThread.processorTime }.reduce(0, +) + ThisThread.processorTime
    return ThisProcess.processorTime - own
  }
}
