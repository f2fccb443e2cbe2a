import LayoutScene
import WireProtocol

/// Writes the frames after every step, for the harness to judge. Threads run side by side, as when timed.
struct CheckPass: IterationObserver {
  private let thread: BenchmarkThread
  private let log: FrameLog
  private var failure: (any Error)?

  static func run(on threadPool: ThreadPool, writingTo log: FrameLog) throws {
    _ = try threadPool.run { thread in
      var pass: CheckPass = CheckPass(thread: thread, log: log)
      thread.runIteration(&pass, measurer: thread.measurer)
      if let failure = pass.failure { throw failure }
    }
  }

  func begin() { thread.barrier.wait() }

  func end() {}

  mutating func inspect(step: Int, frames: () -> UnsafeMutableBufferPointer<Frame>) {
    do { try log.write(frames(), after: step, from: thread.partition.frameRanges[step].lowerBound) } catch {
      failure = error
    }
  }
}
