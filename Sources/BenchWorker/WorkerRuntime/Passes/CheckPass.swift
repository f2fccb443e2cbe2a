import BenchPlatform
import BenchScenes
import BenchSupport
import LayoutEngine

/// Writes the frames after every step, for the harness to judge. The threads run side by side, as when timed.
///
/// This is the first iteration of its process, so it also notes what the engine does when it remembers nothing:
/// how much text it measures, and how much memory it keeps after its context is gone.
struct CheckPass: IterationObserver {
  private let thread: BenchmarkThread
  private var writer: FrameLogWriter
  private var measureCalls: MeasureCallCounter
  /// What writing the frames has allocated and not yet freed, which is not the engine's.
  private var ownBytes: Int = 0
  /// Empty unless the engine is an implementation of a benchmark.
  private var views: ViewLog.Views = []
  private var replayDigest: Digest?
  private var failure: (any Error)?

  static func run(on threadPool: ThreadPool, segments: Segments, writer: FrameLogWriter, path: String) throws
    -> WorkerProtocol.Reply
  {
    let threads: [(measureCalls: [Int], views: ViewLog.Views, replayDigest: Digest?)] = try threadPool.run {
      thread in
      var pass: CheckPass = CheckPass(
        thread: thread, writer: writer,
        measureCalls: MeasureCallCounter(thread.measurer, segments: segments.count))
      let before: Int = Jemalloc.threadBytesInUse()
      thread.runIteration(&pass)
      thread.bytesKept += Jemalloc.threadBytesInUse() - before - pass.ownBytes
      if let failure = pass.failure { throw failure }
      return (pass.measureCalls.bySegment, pass.views, pass.replayDigest)
    }
    let views: ViewLog.Views = threads[0].views.indices.map { step in threads.flatMap { $0.views[step] } }
    if !views.isEmpty { try ViewLog.write(views, beside: path) }
    var reply: WorkerProtocol.Reply = WorkerProtocol.Reply()
    reply.measureCalls = MeasureCallCounter.fewestByPhase(threads.map(\.measureCalls), segments: segments)
    reply.replayDigests = threads.compactMap(\.replayDigest?.text)
    return reply
  }

  func begin() { thread.barrier.wait() }

  mutating func end() { measureCalls.endSegment() }

  mutating func playStep(of player: ReplayPlayer) {
    player.playStep()
    player.showStep()
    replayDigest = player.shown.history
  }

  func aside(_ work: () -> Void) { work() }

  mutating func inspect(step: Int, context: (any EngineContext)?) {
    let frames: FrameView = thread.allFrames(afterStep: step, from: context)
    let before: Int = Jemalloc.threadBytesInUse()
    do { try writer.write(frames, slots: thread.partition.steps[step].scriptSlots, after: step) } catch {
      failure = error
    }
    if let calls = thread.calls { views.append((0..<thread.partition.cells.count).map(calls.views(ofSlot:))) }
    ownBytes += Jemalloc.threadBytesInUse() - before
  }
}
