import BenchScenes
import LayoutEngine

/// Memory for frames that keeps its address, as engines need it for `writeFrames`.
final class FrameBuffer {
  let frames: FrameView

  init(count: Int) {
    let start: UnsafeMutablePointer<Frame> = .allocate(capacity: max(1, count))
    start.initialize(repeating: .unwritten, count: count)
    frames = FrameView(start: start, count: count)
  }

  deinit { frames.start.deallocate() }
}

/// Some of a `FrameBuffer`'s frames. It is valid only while that buffer is alive, and checks every range itself.
///
/// Nothing here but `array` allocates, even in a debug build, because these methods run on the clocks.
struct FrameView {
  fileprivate let start: UnsafeMutablePointer<Frame>
  let count: Int

  subscript(range: Range<Int>) -> FrameView {
    precondition(range.lowerBound >= 0 && range.upperBound <= count)
    return FrameView(start: start + range.lowerBound, count: range.upperBound - range.lowerBound)
  }

  subscript(index: Int) -> Frame {
    get { self[index..<index + 1].start.pointee }
    nonmutating set { self[index..<index + 1].start.pointee = newValue }
  }

  var array: [Frame] { Array(UnsafeBufferPointer(start: start, count: count)) }

  /// Fills the view with a value that agrees with nothing, so that a frame which an engine leaves out is noticed.
  func clear() { start.update(repeating: .unwritten, count: count) }

  func copy(from other: FrameView) { start.update(from: other[0..<count].start, count: count) }

  /// Has an engine write the frames of `slots`, which must have as many nodes as this view has frames.
  func read(_ slots: Range<Int>, from context: any EngineContext) {
    context.writeFrames(of: slots, to: UnsafeMutableBufferPointer(start: start, count: count))
  }

  /// Sets each frame to the one at `progress`, from 0 to 1, on the straight line from `first` to `last`.
  @inline(never) func interpolate(from first: FrameView, to last: FrameView, progress: Float) {
    func numbers(_ frame: Frame) -> SIMD4<Float> { SIMD4(frame.x, frame.y, frame.width, frame.height) }
    precondition(first.count == count && last.count == count)
    for index in 0..<count {
      let mixed: SIMD4<Float> =
        numbers(first.start[index]) * (1 - progress) + numbers(last.start[index]) * progress
      start[index] = Frame(x: mixed.x, y: mixed.y, width: mixed.z, height: mixed.w)
    }
  }
}
