import BenchPlatform
import BenchResults
import BenchScenes

/// Takes the counted metrics, in an iteration that is not timed.
struct CountPass: IterationObserver {
  /// A metric of a phase, and how a thread reads its running total. Reading must not allocate.
  private struct Counter: Sendable {
    let metric: CountedMetric
    /// Whether the metric is unavailable when the allocator's counters miss some of the engine's memory.
    let needsAllocator: Bool
    /// Whether the total is of the whole process, so that one thread reads it.
    var isOfProcess: Bool = false
    let read: @Sendable (BenchmarkThread) -> Int
  }

  private static let counters: [Counter] = [
    Counter(metric: .allocations, needsAllocator: true, isOfProcess: true) { _ in Jemalloc.allocationCount()
    },
    Counter(metric: .allocatedBytes, needsAllocator: true) { _ in Jemalloc.threadBytes().allocated },
    Counter(metric: .measureCalls, needsAllocator: false) { $0.measurer.callCount },
  ]

  /// What one thread saw. Each list has a reading before and one after each segment. They start with an empty
  /// segment, which shows what the reading itself costs in a debug build.
  private struct Outcome {
    /// For each of `counters`.
    var totals: [[Int]]
    var bytesInUse: [Int]
    var bytesOutsideAllocator: [Int]
    /// What the engine had kept from earlier contexts when the counted iteration began.
    var bytesKept: Int = 0
    /// What the counted iteration allocated and did not free.
    var bytesLeaked: Int = 0
    /// For each step of the replay, whether it allocated on this thread.
    var allocates: [Bool]
  }

  private let thread: BenchmarkThread
  private var outcome: Outcome
  private var readingCount: Int = 0
  /// For each of `counters`, how much of its total was the harness's work inside a segment.
  private var leftOut: [Int] = Array(repeating: 0, count: counters.count)

  static func run(on threadPool: ThreadPool, segments: Segments, memory: MemoryWatch?, hasTextPlugin: Bool)
    throws
    -> WorkerProtocol.Reply
  {
    let threads: [Outcome] = try threadPool.run { count(on: $0, segments: segments) }
    func bySegment(_ readings: (Outcome) -> [Int]) -> [Int] {
      let changes: [Int] = (0...segments.count).map { segment in
        threads.reduce(0) { $0 + readings($1)[2 * segment + 1] - readings($1)[2 * segment] }
      }
      return changes.dropFirst().map { $0 - changes[0] }
    }

    var reply: WorkerProtocol.Reply = WorkerProtocol.Reply()
    reply.memoryUnavailableReason = memory?.reasonCountsAreIncomplete(
      bytesOutsideAllocator: threads[0].bytesOutsideAllocator)
    let seesAllMemory: Bool = Jemalloc.description != nil && reply.memoryUnavailableReason == nil
    var byPhase: [String: WorkerProtocol.PhaseCounts] = [:]
    for (index, counter) in counters.enumerated() where seesAllMemory || !counter.needsAllocator {
      for (phase, mean) in segments.meanByPhase(bySegment { $0.totals[index] }.map(Double.init)) {
        // Rounded up, so that a single allocation in a phase of several passes still shows.
        byPhase[phase, default: WorkerProtocol.PhaseCounts()].counts[counter.metric] = Int(mean.rounded(.up))
      }
    }
    if threads.count == 1 {
      for (phase, time) in try TextReplay.run(on: threadPool, segments: segments) {
        byPhase[phase]?.measureNanoseconds = time.rounded()
      }
    }
    var caseCounts: Counts = Counts()
    if seesAllMemory {
      reply.allocatingSteps = threads.flatMap { own in own.allocates.indices.filter { own.allocates[$0] } }
      let kept: Int = memory?.countedShare(ofBytesKept: threads.map(\.bytesKept)) ?? 0
      caseCounts[.bytesHeld] = max(0, kept + bySegment(\.bytesInUse).prefix(2).reduce(0, +))
      // A text plugin's caches cannot be told from a leak of the engine.
      if !hasTextPlugin { caseCounts[.bytesLeaked] = max(0, threads.reduce(0) { $0 + $1.bytesLeaked }) }
    }
    (reply.counts, reply.caseCounts) = (byPhase, caseCounts)
    return reply
  }

  private static func count(on thread: BenchmarkThread, segments: Segments) -> Outcome {
    func blank() -> [Int] { Array(repeating: 0, count: 2 * (segments.count + 1)) }
    var pass: CountPass = CountPass(
      thread: thread,
      outcome: Outcome(
        totals: counters.map { _ in blank() }, bytesInUse: blank(), bytesOutsideAllocator: blank(),
        allocates: Array(repeating: false, count: thread.partition.replay?.steps.count ?? 0)))
    // The first iteration pays for what a process sets up once, such as type metadata.
    for _ in 0..<2 {
      pass.readingCount = 0
      pass.outcome.bytesKept = thread.bytesKept
      pass.begin()
      pass.end()
      let before: Int = Jemalloc.threadBytesInUse()
      thread.runIteration(&pass)
      pass.outcome.bytesLeaked = Jemalloc.threadBytesInUse() - before
      thread.bytesKept += pass.outcome.bytesLeaked
    }
    return pass.outcome
  }

  mutating func begin() { read() }

  mutating func end() { read() }

  mutating func playStep(of player: ReplayPlayer) {
    let before: Int = Jemalloc.threadBytes().allocated
    player.playStep()
    outcome.allocates[player.done - 1] = Jemalloc.threadBytes().allocated > before
  }

  mutating func aside(_ work: () -> Void) {
    // A thread without cells has nothing to do aside, and must not take the other's allocations for its own.
    guard !thread.partition.cells.isEmpty else { return work() }
    leaveOutTotals(times: -1)
    work()
    leaveOutTotals(times: 1)
  }

  private mutating func leaveOutTotals(times sign: Int) {
    Jemalloc.flushThread()
    var index: Int = 0
    while index < Self.counters.count {
      leftOut[index] += sign * Self.counters[index].read(thread)
      index += 1
    }
  }

  private mutating func read() {
    Jemalloc.flushThread()
    thread.barrier.wait()
    // A `for` loop would allocate in a debug build, while another thread reads the process's allocations.
    var index: Int = 0
    while index < Self.counters.count {
      let isRead: Bool = thread.index == 0 || !Self.counters[index].isOfProcess
      outcome.totals[index][readingCount] = (isRead ? Self.counters[index].read(thread) : 0) - leftOut[index]
      index += 1
    }
    outcome.bytesInUse[readingCount] = Jemalloc.threadBytesInUse()
    if thread.index == 0 { outcome.bytesOutsideAllocator[readingCount] = ThisProcess.bytesOutsideAllocator }
    readingCount += 1
    thread.barrier.wait()
  }
}
