/// Names one interval of a pass. Each element has two, and the guides that only steps know come after them.
struct Slot: Equatable {
  let index: Int

  init(index: Int) { self.index = index }
  init(_ element: Int, _ axis: Axis) { index = 2 &* element &+ axis.rawValue }

  static func count(forElements count: Int) -> Int { 2 * count }

  var element: Int { index >> 1 }
}

/// What a step does, with its slot and its numbers `a` and `b`.
///
/// On one axis a block is a few steps: constraints that change the working interval, then one that stores a
/// length or an origin. That ends the block, and the next one starts from the source again.
enum Operation: UInt8 {
  /// The source becomes the slot's inside, less the insets `a` and `b`.
  case bounds
  /// The working interval becomes the slot's.
  case frame
  /// The working interval starts at `a` and is `b` long.
  case interval

  // Anchors, on the point `b` past the share `a` of the slot.
  case alignAfter, alignBefore, alignCenter, limitAfter, limitBefore, pullAfter, pullBefore

  /// Moves by `a` times the slot's origin and `b` times its length.
  case shift
  /// Moves by `a` times the baseline of the slot's element.
  case baseline
  /// Moves the two ends inwards by `a` and `b`.
  case inset
  /// Goes back to the start of the source if the slot's length would not fit in the rest of it.
  case wrap
  /// If the last `wrap` went back, becomes the empty interval `a` past its own end.
  case followWrap
  /// Applies the transform with the number `a`.
  case custom

  /// The length becomes the slot's times `a` over `b`.
  case size
  /// The length grows by `a` times the slot's, and by `b`.
  case grow
  // The length is bounded by the slot's.
  case atLeast, atMost
  /// The length becomes the slot's end plus `a`.
  case enclose
  /// The length is multiplied by `a` and grows by `b`.
  case resize
  /// The length is kept between `a` and `b`.
  case clamp
  /// The length becomes that of the pass's size on the slot's axis, if that is finite.
  case viewport
  /// The length becomes the natural width of the content of the slot's element.
  case naturalWidth
  /// The same, but the length never grows.
  case contentWidth
  /// The length becomes the height of that content at the element's width.
  case contentHeight

  /// Stores the length `a`.
  case fix
  /// Stores `a` times the working length plus `b`, but no less than 0.
  case fill
  /// Stores the origin that leaves the share `a` of the spare room before the slot, plus `b`.
  case place
  /// Stores the origin that the slot has when the source is flipped.
  case mirror
  /// Stores the working interval, and goes on with it.
  case keep
}

/// One constraint, filling or alignment on one axis, in 12 bytes.
struct Step {
  /// The slot above six bits for the operation.
  private let code: UInt32
  let a: Float
  let b: Float

  init(_ operation: Operation, _ slot: Slot = Slot(index: 0), _ a: Float = 0, _ b: Float = 0) {
    assert(slot.index < 1 << 26)
    code = UInt32(truncatingIfNeeded: slot.index) << 6 | UInt32(operation.rawValue)
    (self.a, self.b) = (a, b)
  }

  /// The cast only undoes what `init` did; `Operation(rawValue:)` would cost a check in every step.
  var operation: Operation { unsafeBitCast(UInt8(truncatingIfNeeded: code & 63), to: Operation.self) }
  var slot: Slot { Slot(index: Int(code >> 6)) }
}
