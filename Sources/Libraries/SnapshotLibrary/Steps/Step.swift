/// The index of one interval of a pass. Each element has two, one for each axis. After them come the slots of
/// the temporary guides that convert coordinates.
@usableFromInline struct Slot: Equatable, Sendable {
  @usableFromInline let index: Int

  @inlinable init(index: Int) { self.index = index }
  @inlinable init(_ element: Int, _ axis: Axis) { index = 2 &* element &+ (axis.isHorizontal ? 0 : 1) }

  @inlinable static func count(forElements count: Int) -> Int { 2 * count }

  @inlinable var element: Int { index >> 1 }
  var isHorizontal: Bool { index & 1 == 0 }
}

/// What a step does, with its slot and its numbers `a` and `b`.
///
/// On one axis, a block is a few steps. Its constraints change the *working interval*, and its last step
/// stores a length or an origin in a slot. The working interval then goes back to the *source*, ready for the
/// next block.
@usableFromInline enum Operation: UInt8, Sendable {
  /// The source becomes the interval from 0 to the slot's length, less the insets `a` and `b`.
  case bounds
  /// The source becomes the slot's interval.
  case enter
  /// The working interval becomes the slot's.
  case frame
  /// The working interval starts at `a` and is `b` long.
  case interval

  // Anchors. Each refers to the point at the slot's origin, plus `a` times its length, plus `b`.
  case alignAfter, alignBefore, alignCenter, limitAfter, limitBefore, pullAfter, pullBefore

  /// Moves by `a` times the slot's origin and `b` times its length.
  case shift
  /// Moves by `a` times the baseline of the slot's element.
  case baseline
  /// Moves the two ends inwards by `a` and `b`.
  case inset
  /// Goes back to the start of the source if the slot's length would not fit in the rest of it.
  case wrap
  /// If the last `wrap` went back, moves to the next line: it becomes empty, `a` after its old end.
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
  /// The same, but the length never shrinks.
  case reach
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
  /// Stores the origin that leaves the fraction `a` of the spare room before the slot, plus `b`.
  case place
  /// Stores the origin that mirrors the slot inside the source.
  case mirror
  /// Stores the working interval, without going back to the source.
  case keep
}

/// One constraint, filling or alignment on one axis, in 12 bytes.
@usableFromInline struct Step: Sendable {
  /// The number of slots that `code` has room for.
  @inlinable static var slotLimit: Int { 1 << 26 }

  /// The low six bits are the operation, and the rest are the slot.
  @usableFromInline let code: UInt32
  @usableFromInline let a: Float
  @usableFromInline let b: Float

  @inlinable init(_ operation: Operation, _ slot: Slot = Slot(index: 0), _ a: Float = 0, _ b: Float = 0) {
    assert(slot.index < Self.slotLimit)
    code = UInt32(truncatingIfNeeded: slot.index) << 6 | UInt32(operation.rawValue)
    (self.a, self.b) = (a, b)
  }

  /// The cast is safe because `init` stored a valid operation. `Operation(rawValue:)` would check it in every
  /// step.
  @inlinable var operation: Operation {
    unsafeBitCast(UInt8(truncatingIfNeeded: code & 63), to: Operation.self)
  }
  @inlinable var slot: Slot { Slot(index: Int(code >> 6)) }
}
