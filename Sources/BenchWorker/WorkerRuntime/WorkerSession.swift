import BenchPlatform
import BenchResults
import BenchScenes
import LayoutEngine

/// A worker's threads on one case, and the passes that the harness can ask them for.
final class WorkerSession {
  private var loaded: LoadedCase
  private let threadPool: ThreadPool
  private var checkedFrames: (path: String, log: FrameLog)?
  private var processor: ProcessorWatch?

  init(_ loaded: LoadedCase) throws {
    self.loaded = loaded
    let (assignment, allowed): (WorkerProtocol.Assignment, [Int32]) = (loaded.assignment, Machine.cores)
    let cores: [Int32?] = loaded.partitions.indices.map { index in
      let thread: Int = index + (assignment.part?.thread ?? 0)
      return loaded.partitions.count > allowed.count
        ? nil : assignment.cores?[thread] ?? allowed[(assignment.firstCore + thread) % allowed.count]
    }
    threadPool = try ThreadPool(cores: cores) {
      BenchmarkThread(index: $0, partition: loaded.partitions[$0], case: loaded)
    }
    Jemalloc.returnFreeMemory()
  }

  func check(framesPath: String) throws -> WorkerProtocol.Reply {
    let writer: FrameLogWriter = try FrameLogWriter(
      path: framesPath, offsets: loaded.offsets)
    if loaded.assignment.textPlugin != nil { try loadFonts() }
    loaded.memory?.noteStart()
    return try CheckPass.run(on: threadPool, segments: loaded.segments, writer: writer, path: framesPath)
  }

  func checkReplay(_ piece: WorkerProtocol.ReplayPiece) throws -> WorkerProtocol.Reply {
    try ReplayCheckPass.run(piece, on: threadPool)
  }

  /// The harness reports only the phases that have counts.
  func count() throws -> WorkerProtocol.Reply {
    var reply: WorkerProtocol.Reply = try CountPass.run(
      on: threadPool, segments: loaded.segments, memory: loaded.memory,
      hasTextPlugin: loaded.assignment.textPlugin != nil)
    if let bound = loaded.engine as? BoundEngine {
      let phases: [String] = Phase.ofImplementation(keepingState: bound.implementation.keepsState).map(
        \.rawValue)
      reply.counts = reply.counts?.filter { phases.contains($0.key) }
    }
    return reply
  }

  func mark() throws { try MarkPass.run(on: threadPool) }

  func profile(phases: [String], seconds: Double) throws -> SampledStacks {
    try ProfilePass.run(
      on: threadPool, isSampled: loaded.segments.phases.map(phases.contains), seconds: seconds)
  }

  func traceAllocations(phases: [String]) throws -> [String: SampledStacks] {
    try TracePass.run(on: threadPool, isCounted: loaded.segments.phases.map(phases.contains))
  }

  func time(_ batch: TimePass.Batch, framesPath: String) throws -> WorkerProtocol.Reply {
    let log: FrameLog =
      if let checkedFrames, checkedFrames.path == framesPath { checkedFrames.log } else {
        try FrameLog(path: framesPath, offsets: loaded.offsets)
      }
    checkedFrames = (framesPath, log)
    var (reply, timeOnClocks): (WorkerProtocol.Reply, Int) = try TimePass.run(
      batch, of: loaded, on: threadPool, checked: log)
    // The watch starts after the first batch, in which a language's runtime may still be setting itself up.
    reply.processorUse = try processor?.use(adding: timeOnClocks, threadPool)
    processor = try processor ?? ProcessorWatch(threadPool)
    return reply
  }

  /// A text plugin maps its fonts when it first needs them. Measuring every text once keeps that memory from being
  /// taken for the engine's.
  private func loadFonts() throws {
    _ = try threadPool.run { thread in
      for content in thread.scene.nodes.lazy.compactMap(\.content) {
        _ = thread.measurer.size(of: content, width: .infinity)
      }
    }
  }
}
