import LayoutEngine

/// Answers what steps cannot compute by themselves.
protocol PassDelegate {
  func size(ofElement element: Int, width: Float) -> Size
  func baseline(ofElement element: Int) -> Float
  func transform(_ working: Interval, by number: Int, reference: Interval) -> Interval
}

extension PassDelegate {
  func baseline(ofElement element: Int) -> Float { 0 }
  func transform(_ working: Interval, by number: Int, reference: Interval) -> Interval { working }
}

/// Blocks as steps, in an order in which each reads only what earlier ones stored. A plan and a scene's cell
/// both become one.
struct Program {
  var steps: [Step] = []
  var elementCount: Int = 0
  /// Above every slot that a step names.
  var slotCount: Int = 0

  /// Runs one pass. `scratch` only lends its memory: it is cleared first, because a step may multiply what is
  /// not yet stored by 0, and an earlier pass may have left infinity there.
  func snapshot(in size: Size, delegate: some PassDelegate, scratch: inout [Interval]) -> Snapshot {
    if scratch.count < slotCount { scratch = Array(repeating: .zero, count: slotCount) }
    let frames: [Frame] = scratch.withUnsafeMutableBufferPointer { intervals in
      intervals[..<slotCount].update(repeating: .zero)
      steps.withUnsafeBufferPointer { Pass(intervals: intervals, size: size, delegate: delegate).run($0) }
      return Array(unsafeUninitializedCapacity: elementCount) { frames, count in
        for element in 0..<elementCount {
          let x: Interval = intervals[Slot(element, .horizontal).index]
          let y: Interval = intervals[Slot(element, .vertical).index]
          frames[element] = Frame(
            x: Float(x.origin), y: Float(y.origin), width: Float(x.length), height: Float(y.length))
        }
        count = elementCount
      }
    }
    return Snapshot(size: size, frames: frames)
  }
}
