import LayoutEngine
import Verification

/// Watches the segments of an iteration: build, the first step, read, each later step, and teardown.
protocol IterationObserver {
  mutating func begin()
  mutating func end()
  /// Called between segments, with a way to fetch the frames after a step.
  mutating func inspect(step: Int, frames: () -> UnsafeMutableBufferPointer<Frame>)
}

/// One thread's engine, measurer and cells.
final class BenchmarkThread {
  let index: Int
  let partition: ThreadPartition
  let scene: Scene
  let measurer: TextMeasurer
  let barrier: Barrier
  let engine: any Engine
  /// The nanoseconds of each frame of the last iteration's scroll.
  private(set) var frameTimes: [Double] = []
  private let scroller: Scroller?
  /// Large enough for the frames after any step.
  private let buffer: UnsafeMutableBufferPointer<Frame>

  init(
    index: Int, partition: ThreadPartition, scene: Scene, engine: any Engine, text: any TextSystem,
    barrier: Barrier,
    scroller: Scroller?
  ) {
    self.index = index
    self.partition = partition
    self.scene = scene
    self.engine = engine
    self.measurer = text.makeMeasurer(for: scene)
    self.barrier = barrier
    self.scroller = scroller
    self.buffer = .allocate(capacity: partition.frameRanges.map(\.count).max() ?? 0)
    buffer.initialize(repeating: .unwritten)
  }

  deinit { buffer.deallocate() }

  /// Takes one context from build to teardown. A thread without cells only keeps the others company.
  func runIteration(_ observer: inout some IterationObserver, measurer: TextMeasurer) {
    let slots: Range<Int> = 0..<partition.cells.count
    var context: (any EngineContext)?
    func frames(after step: Int) -> UnsafeMutableBufferPointer<Frame> {
      buffer.extracting(..<partition.frameRanges[step].count)
    }

    observer.begin()
    if !slots.isEmpty { context = engine.makeContext(for: scene, cells: partition.cells, measurer: measurer) }
    observer.end()

    for (index, step) in partition.steps.enumerated() {
      let output: UnsafeMutableBufferPointer<Frame> = frames(after: index)
      if step.scrolls || step.animationFrames > 0 {
        if step.scrolls, let scroller {
          frameTimes = scroller.run(on: self, &observer, measurer: measurer, output: output)
        } else {
          Animation.play(step, in: context, slots: slots, &observer, output: output)
        }
        observer.inspect(step: index) { output }
        continue
      }
      observer.begin()
      context?.perform(step, slotCount: slots.count)
      observer.end()
      if index == 0 {
        output.update(repeating: .unwritten)
        observer.begin()
        context?.writeFrames(of: slots, to: output)
        observer.end()
      }
      observer.inspect(step: index) {
        guard index > 0 else { return output }
        output.update(repeating: .unwritten)
        context?.writeFrames(of: slots, to: output)
        return output
      }
    }

    // Without this the optimiser may release the context after its last use, off the clock.
    observer.begin()
    withExtendedLifetime(context) {}
    context = nil
    observer.end()
  }
}
