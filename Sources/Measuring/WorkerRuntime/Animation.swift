import LayoutEngine
import Verification

/// Moves every node in a straight line from its frame before a step to its frame after it.
/// The step's edits keep each node's position in its cell, which is its identity.
struct Animation {
  var start: [Frame]
  var end: [Frame]

  /// One segment: the step, reading its frames, and each frame of the animation. The last is left in `output`.
  static func play(
    _ step: Script.Step, in context: (any EngineContext)?, slots: Range<Int>,
    _ observer: inout some IterationObserver,
    output: UnsafeMutableBufferPointer<Frame>
  ) {
    var animation: Animation = Animation(
      start: Array(repeating: .unwritten, count: output.count),
      end: Array(repeating: .unwritten, count: output.count))
    animation.start.withUnsafeMutableBufferPointer { context?.writeFrames(of: slots, to: $0) }
    observer.begin()
    context?.perform(step, slotCount: slots.count)
    animation.end.withUnsafeMutableBufferPointer { context?.writeFrames(of: slots, to: $0) }
    for frame in 1...step.animationFrames {
      animation.write(at: Float(frame) / Float(step.animationFrames), to: output)
    }
    observer.end()
    withExtendedLifetime(animation) {}
  }

  /// The frames at a `progress` from 0 to 1.
  @inline(never) func write(at progress: Float, to frames: UnsafeMutableBufferPointer<Frame>) {
    func numbers(_ frame: Frame) -> SIMD4<Float> { SIMD4(frame.x, frame.y, frame.width, frame.height) }
    for index in frames.indices {
      let mixed: SIMD4<Float> = numbers(start[index]) * (1 - progress) + numbers(end[index]) * progress
      frames[index] = Frame(x: mixed.x, y: mixed.y, width: mixed.z, height: mixed.w)
    }
  }
}
