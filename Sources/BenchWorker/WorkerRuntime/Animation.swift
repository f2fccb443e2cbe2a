import BenchScenes
import LayoutEngine

/// Moves every node in a straight line from its frame before a step to its frame after it.
/// A node is matched by its position in its cell, which the step's edits do not change.
enum Animation {
  /// One segment: reading the frames, the step, reading them again, and each frame of the animation. The last
  /// frame is left in `output`.
  static func play(
    _ step: ThreadPartition.Step, in context: (any EngineContext)?, _ observer: inout some IterationObserver,
    output: FrameView
  ) {
    let slots: Range<Int> = step.fullRead.slots
    let start: FrameBuffer = FrameBuffer(count: output.count)
    let end: FrameBuffer = FrameBuffer(count: output.count)
    observer.begin()
    if let context {
      start.frames.read(slots, from: context)
      context.perform(step.work, slotCount: slots.count)
      end.frames.read(slots, from: context)
    }
    for frame in 1...step.work.animationFrames {
      let progress: Float = Float(frame) / Float(step.work.animationFrames)
      output.interpolate(from: start.frames, to: end.frames, progress: progress)
    }
    observer.end()
    withExtendedLifetime((start, end)) {}
  }
}
