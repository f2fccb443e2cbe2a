import BenchPlatform
import BenchResults
import BenchScenes
import BenchSupport
import LayoutEngine

/// Takes the samples: reads the clock before and after every segment. Between the segments it compares the frames
/// of every step with those that were checked.
struct TimePass: IterationObserver {
  /// The iterations of one `time` request.
  struct Batch: Sendable {
    var warmUps: Int
    var passes: Int
    /// Added to every width in the iterations that are not warm-ups.
    var widthOffset: Float?
  }

  /// What one thread saw.
  private struct Outcome {
    /// The start and the end of each segment, iteration after iteration, with the warm-ups first.
    var readings: [Int] = []
    var measureCalls: [Int] = []
    var frameTimes: [Scroller.TimedFrame] = []
    /// For each iteration that is no warm-up.
    var disturbed: [Bool] = []
    var framesChanged: Bool = false
    var secondReads: [Double] = []
    /// The time of each step of the replay, in the iterations that are no warm-ups.
    var stepTimes: [Double] = []
    var replayDigests: [Digest] = []
  }

  private let thread: BenchmarkThread
  private let checked: FrameLog
  /// For each segment, the share of its time to spin for. Empty unless a gate is being calibrated.
  private let extraWork: [Double]
  private let eviction: CacheEviction?
  /// For each segment, whether the caches are emptied before it. Empty while warming up.
  private var startsCold: [Bool] = []
  private var measureCalls: MeasureCallCounter
  /// Whether to time reading the first frames again, which would warm the caches for the steps of a sample.
  private var readsAgain: Bool = false
  private var outcome: Outcome = Outcome()
  /// The nanoseconds that reading the clock twice adds to a step of a replay, which can be shorter than that.
  private let clockCost: Int
  /// The sum of the steps' times, while a replay's segment is open.
  private var replayTime: Int?

  /// Also returns the nanoseconds that all threads together spent inside segments.
  static func run(_ batch: Batch, of loaded: LoadedCase, on threadPool: ThreadPool, checked: FrameLog) throws
    -> (reply: WorkerProtocol.Reply, timeOnClocks: Int)
  {
    let segments: Segments = loaded.segments
    let extraWork: [Double] =
      loaded.assignment.extraWork.map { share in
        segments.phases.map { Phase.partsOfTotal.map(\.rawValue).contains($0) ? share : 0 }
      } ?? []
    let threads: [Outcome] = try threadPool.run { thread in
      let segmentCount: Int = segments.count * (batch.warmUps + batch.passes)
      var pass: TimePass = TimePass(
        thread: thread, checked: checked, extraWork: extraWork, eviction: loaded.eviction,
        measureCalls: MeasureCallCounter(thread.measurer, segments: segmentCount),
        clockCost: thread.partition.replay == nil ? 0 : leastClockCost())
      pass.outcome.readings.reserveCapacity(2 * segmentCount)
      let widened: ThreadPartition? = batch.widthOffset.map(thread.partition.widened(by:))
      for _ in 0..<batch.warmUps { thread.runIteration(&pass) }
      pass.outcome.stepTimes = []
      pass.outcome.stepTimes.reserveCapacity(batch.passes * (thread.partition.replay?.steps.count ?? 0))
      pass.readsAgain = widened != nil
      // An app reads the frames as soon as they are laid out.
      if loaded.eviction != nil { pass.startsCold = segments.phases.map { $0 != Phase.read.rawValue } }
      for _ in 0..<batch.passes {
        let start: ThreadUse = .current
        thread.runIteration(&pass, partition: widened)
        pass.outcome.disturbed.append(ThreadUse.current.wasDisturbed(since: start))
        pass.outcome.frameTimes += thread.frameTimes
      }
      pass.outcome.measureCalls = pass.measureCalls.bySegment
      return pass.outcome
    }

    let timed: [[Int]] = threads.map { Array($0.readings.dropFirst(2 * segments.count * batch.warmUps)) }
    var reply: WorkerProtocol.Reply = WorkerProtocol.Reply()
    reply.samples = segments.samples(fromReadings: timed)
    if case let frames = threads[0].frameTimes, !frames.isEmpty {
      reply.samples?[WorkerProtocol.scrollFrames] = frames.map(\.nanoseconds)
      reply.samples?[WorkerProtocol.workingScrollFrames] = frames.filter(\.didWork).map(\.nanoseconds)
    }
    if let player = threads.first(where: { !$0.stepTimes.isEmpty }) {
      reply.samples?[WorkerProtocol.replaySteps] = player.stepTimes
      reply.replayDigests = player.replayDigests.map(\.text)
    }
    reply.disturbed = (0..<batch.passes).map { pass in threads.contains { $0.disturbed[pass] } }
    reply.samples?[Segments.secondRead] = threads.compactMap { $0.secondReads.min() }.max().map { [$0] }
    if loaded.assignment.part != nil { reply.clockReadings = timed[0] }
    reply.framesChanged = threads.contains(where: \.framesChanged)
    reply.measureCalls = MeasureCallCounter.fewestByPhase(threads.map(\.measureCalls), segments: segments)
    let readings: [Int] = threads.flatMap(\.readings)
    return (
      reply, stride(from: 0, to: readings.count, by: 2).reduce(0) { $0 + readings[$1 + 1] - readings[$1] }
    )
  }

  /// The least of many, so that no step is made to look shorter than it was.
  private static func leastClockCost() -> Int {
    (0..<1000).reduce(.max) { least, _ in
      let start: Int = now()
      return min(least, now() - start)
    }
  }

  mutating func begin() {
    if !startsCold.isEmpty, startsCold[outcome.readings.count / 2 % startsCold.count] {
      // Evicting must not compete with a thread that is still on the clock.
      thread.barrier.wait()
      eviction?.evict()
    }
    thread.barrier.wait()
    outcome.readings.append(now())
  }

  mutating func end() {
    var time: Int = now()
    if !extraWork.isEmpty, let start = outcome.readings.last {
      let due: Int =
        time + Int(Double(time - start) * extraWork[outcome.readings.count / 2 % extraWork.count])
      while time < due { time = now() }
    }
    if let steps = replayTime.take(), let start = outcome.readings.last { time = start + steps }
    outcome.readings.append(time)
    measureCalls.endSegment()
  }

  mutating func playStep(of player: ReplayPlayer) {
    let start: Int = now()
    player.playStep()
    let time: Int = max(1, now() - start - clockCost)
    outcome.stepTimes.append(Double(time))
    replayTime = (replayTime ?? 0) + time
    player.showStep()
    if player.isFinished { outcome.replayDigests.append(player.shown.history) }
  }

  /// Only the steps of a replay are on its clock.
  func aside(_ work: () -> Void) { work() }

  mutating func inspect(step: Int, context: (any EngineContext)?) {
    let planned: ThreadPartition.Step = thread.partition.steps[step]
    // Comparing must not compete with a thread that is still on the clock.
    thread.barrier.wait()
    for read in thread.readsOnClock(inStep: step) {
      let slots: Range<Int> = read.slots.shifted(by: planned.scriptSlots.lowerBound)
      if !checked.agrees(with: thread.frames(of: read), slots: slots, after: step) {
        outcome.framesChanged = true
      }
    }
    guard readsAgain, step == 0, let context else { return }
    for _ in 0..<3 {
      let start: Int = now()
      thread.frames(of: planned.fullRead).read(planned.fullRead.slots, from: context)
      outcome.secondReads.append(Double(now() - start))
    }
  }
}
