import CPlatform
import LayoutScene
import WireProtocol

/// Marks where each segment begins and ends, for a profiler that watches from outside.
struct MarkPass: IterationObserver {
  static func run(on threadPool: ThreadPool) throws {
    _ = try threadPool.run { thread in
      var pass: MarkPass = MarkPass()
      for _ in 0..<WorkerProtocol.markedIterations { thread.runIteration(&pass, measurer: thread.measurer) }
    }
  }

  func begin() { platform_mark() }

  func end() { platform_mark() }

  func inspect(step: Int, frames: () -> UnsafeMutableBufferPointer<Frame>) {}
}
