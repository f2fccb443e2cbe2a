import BenchScenes
import LayoutEngine

/// One thread's engine, measurer and cells. Every call into an engine that is measured starts here.
final class BenchmarkThread {
  /// The thread's position in its worker's pool.
  let index: Int
  let partition: ThreadPartition
  let scene: Scene
  let engine: any Engine
  /// Set for an implementation of a benchmark. It serves as the context of every iteration.
  let calls: (any ImplementationCalls)?
  let measurer: TextMeasurer
  let barrier: Barrier
  /// The frames of the last iteration's scroll.
  private(set) var frameTimes: [Scroller.TimedFrame] = []
  /// The bytes that the iterations so far allocated on this thread and did not free.
  var bytesKept: Int = 0
  /// The check of the replay, between its pieces.
  var replayCheck: ReplayCheck?

  private let scroller: Scroller?
  /// Large enough for the frames after any step.
  private let buffer: FrameBuffer

  init(index: Int, partition: ThreadPartition, case loaded: LoadedCase) {
    self.index = index
    self.partition = partition
    self.scene = loaded.script.scene
    self.engine = loaded.engine
    self.calls = (loaded.engine as? BoundEngine)?.prepare(cells: partition.cells)
    self.measurer = loaded.text.makeMeasurer(for: scene)
    self.barrier = loaded.barrier
    self.scroller = loaded.scroller
    self.buffer = FrameBuffer(count: partition.steps.map(\.fullRead.frames.count).max() ?? 0)
  }

  /// Takes one context from build to teardown. A thread with no cells still waits at each barrier.
  /// `measurer` and `partition` stand in for the thread's own.
  func runIteration(
    _ observer: inout some IterationObserver, measurer: TextMeasurer? = nil, partition: ThreadPartition? = nil
  ) {
    let measurer: TextMeasurer = measurer ?? self.measurer
    let partition: ThreadPartition = partition ?? self.partition
    let slotCount: Int = partition.cells.count
    var context: (any EngineContext)?

    observer.begin()
    if slotCount > 0 {
      context = calls?.build() ?? engine.makeContext(for: scene, cells: partition.cells, measurer: measurer)
    }
    observer.end()

    for (index, step) in partition.steps.enumerated() {
      let output: FrameView = frames(of: step.fullRead)
      if step.work.scrolls, let scroller {
        frameTimes = scroller.run(on: self, &observer, measurer: measurer, output: output)
      } else if step.work.animationFrames > 0 {
        Animation.play(step, in: context, &observer, output: output)
      } else {
        let reads: [ThreadPartition.Read] = readsOnClock(inStep: index)
        for read in reads { frames(of: read).clear() }
        observer.begin()
        context?.perform(step.work, slotCount: slotCount)
        // The first step's read is a phase of its own. Later steps include theirs, so that an engine which puts
        // its work off until the frames are read is charged for it.
        if index == 0 {
          observer.end()
          observer.begin()
        }
        if calls == nil, let context { read(reads, from: context) }
        observer.end()
        // An implementation has returned its frames already. Converting them is the harness's work.
        if calls != nil, let context { read(reads, from: context) }
      }
      observer.inspect(step: index, context: context)
    }

    // Without this the optimiser may release the context after its last use, off the clock.
    observer.begin()
    withExtendedLifetime(context) {}
    context = nil
    calls?.tearDown()
    observer.end()

    guard let replay = partition.replay else { return }
    var player: ReplayPlayer? =
      slotCount > 0 ? ReplayPlayer(replay, of: scene, engine: engine, measurer: measurer) : nil
    observer.begin()
    if let player { play(player, &observer) }
    observer.aside {
      player = nil
      Plugin.keepOnly(scene, for: engine)
    }
    observer.end()
  }

  @inline(__always) private func play(_ player: ReplayPlayer, _ observer: inout some IterationObserver) {
    while !player.isFinished {
      if player.needsChunk {
        observer.aside {
          Plugin.keepOnly(scene, for: engine)
          player.prepareChunk()
        }
      }
      observer.playStep(of: player)
    }
  }

  /// The frames that a step's segments leave in the buffer.
  func readsOnClock(inStep index: Int) -> [ThreadPartition.Read] {
    let step: ThreadPartition.Step = partition.steps[index]
    return step.work.scrolls || step.work.animationFrames > 0 ? [step.fullRead] : step.reads
  }

  /// All of the thread's frames after a step. Those that the step's segments read are kept, since they are what a
  /// timed iteration is compared with. The engine is asked for the others.
  func allFrames(afterStep index: Int, from context: (any EngineContext)?) -> FrameView {
    let all: ThreadPartition.Read = partition.steps[index].fullRead
    let done: [ThreadPartition.Read] = readsOnClock(inStep: index)
    guard let context, done.first?.slots != all.slots else { return frames(of: all) }
    let kept: [[Frame]] = done.map { frames(of: $0).array }
    frames(of: all).clear()
    frames(of: all).read(all.slots, from: context)
    for (read, own) in zip(done, kept) {
      for position in own.indices { frames(of: read)[position] = own[position] }
    }
    return frames(of: all)
  }

  func frames(of read: ThreadPartition.Read) -> FrameView { buffer.frames[read.frames] }

  private func read(_ reads: [ThreadPartition.Read], from context: any EngineContext) {
    // A `for` loop would allocate in a debug build.
    var index: Int = 0
    while index < reads.count {
      frames(of: reads[index]).read(reads[index].slots, from: context)
      index += 1
    }
  }
}
