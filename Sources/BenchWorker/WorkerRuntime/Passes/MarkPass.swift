import BenchPlatform

/// Marks where each segment begins and ends, for a profiler that watches from outside.
struct MarkPass: IterationObserver {
  static func run(on threadPool: ThreadPool) throws {
    _ = try threadPool.run { thread in
      var pass: MarkPass = MarkPass()
      for _ in 0..<WorkerProtocol.markedIterations { thread.runIteration(&pass) }
    }
  }

  func begin() { ThisThread.markForProfiler() }

  func end() { ThisThread.markForProfiler() }

  func aside(_ work: () -> Void) { ThisThread.hideFromProfiler(work) }
}
