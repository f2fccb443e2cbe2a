/// A cursor that moves along a row or a column and hands out each item's frame as the item is added.
///
/// A stack stores no items. To nest, make another stack in a frame that this one returned. *Length* is the
/// size along the stack and *breadth* the size across it.
public struct Stack: Sendable {
  /// Which way the cursor moves.
  public enum Axis: Sendable {
    case row, column
  }

  /// Where an item goes across the stack.
  @nonexhaustive public enum Alignment: Sendable {
    case leading, center, trailing
  }

  /// Where the expected items go along the stack when they do not fill it.
  @nonexhaustive public enum Distribution: Sendable {
    case leading, center, trailing, spaceBetween
  }

  @usableFromInline let axis: Axis
  @usableFromInline let bounds: Frame
  @usableFromInline let spacing: Double
  @usableFromInline let alignment: Alignment
  @usableFromInline let distribution: Distribution
  @usableFromInline var allowsOverflow: Bool

  // The sums are doubles, so that rounding errors do not build up over thousands of items.
  @usableFromInline var expectedCount: Int = 0
  @usableFromInline var expectedLength: Double = 0
  @usableFromInline var expectedWeight: Double = 0
  @usableFromInline var cursor: Double = 0
  @usableFromInline var isEmpty: Bool = true
  @usableFromInline var unfinishedBreadth: Float?

  /// An empty stack. Frames come back in the coordinates of `bounds`. With `allowsOverflow`, items may
  /// reach outside `bounds` and `outOfSpace` is never thrown.
  @inlinable public init(
    _ axis: Axis, in bounds: Frame, spacing: Float = 0, alignment: Alignment = .leading,
    distribution: Distribution = .leading, allowsOverflow: Bool = false
  ) {
    self.axis = axis
    self.bounds = bounds
    self.spacing = Double(spacing)
    self.alignment = alignment
    self.distribution = distribution
    self.allowsOverflow = allowsOverflow
  }

  /// The distance from the start of the stack to the end of its last finished item.
  @inlinable public var usedLength: Float { Float(cursor) }

  /// Tells the stack that an item will be added. To share space or to use a `distribution`, call this for
  /// every item before adding the first. If no item is expected, a flexible item takes all the space that is
  /// left.
  @inlinable @inline(__always) public mutating func expect(_ item: Item) {
    let fixed: Float? = along(item.width, item.height)
    expectedCount += 1
    expectedLength += Double(fixed ?? along(item.minimum.width, item.minimum.height))
    if fixed == nil { expectedWeight += Double(item.weight) }
  }

  /// The length that `item` gets if it is added next.
  @inlinable @inline(__always) public func length(of item: Item) -> Float { Float(exactLength(of: item)) }

  /// Whether an item of this length would end inside the stack if it were added next.
  @inlinable @inline(__always) public func hasRoom(forLength itemLength: Float) -> Bool {
    nextStart + Double(itemLength) <= length + Double(fitTolerance)
  }

  /// Adds an item and returns its frame, which later items never change.
  @discardableResult @inlinable @inline(__always)
  public mutating func add(_ item: Item) throws(StackError) -> Frame {
    guard unfinishedBreadth == nil else { throw .unfinishedItem }
    let flexibleBreadth: Float = max(breadth, across(item.minimum.width, item.minimum.height))
    return try advance(by: exactLength(of: item), breadth: across(item.width, item.height) ?? flexibleBreadth)
  }

  /// Begins an item whose length depends on its content, and returns the room for that content. The room is
  /// the rest of the stack's length, and is as broad as `breadth` or, by default, as the stack.
  @discardableResult @inlinable @inline(__always)
  public mutating func begin(breadth: Float? = nil) throws(StackError) -> Frame {
    guard unfinishedBreadth == nil else { throw .unfinishedItem }
    let breadth: Float = breadth ?? self.breadth
    try ensure(breadth, within: self.breadth)
    unfinishedBreadth = breadth
    return frame(at: nextStart, length: max(0, length - nextStart), breadth: breadth)
  }

  /// Ends the item that was begun and returns its frame.
  @discardableResult @inlinable @inline(__always)
  public mutating func finish(length: Float) throws(StackError) -> Frame {
    guard let breadth = unfinishedBreadth else { throw .nothingToFinish }
    let frame: Frame = try advance(by: Double(length), breadth: breadth)
    unfinishedBreadth = nil
    return frame
  }

  @inlinable var length: Double { Double(along(bounds.width, bounds.height)) }
  @inlinable var breadth: Float { across(bounds.width, bounds.height) }

  /// The length that is left over when the flexible ones among the expected items are at their minimum.
  @inlinable var freeLength: Double { length - expectedLength - spacing * Double(expectedCount - 1) }

  @inlinable @inline(__always) var nextStart: Double {
    guard distribution != .leading, expectedCount > 0 else { return isEmpty ? 0 : cursor + spacing }
    let spare: Double = expectedWeight > 0 ? min(freeLength, 0) : freeLength
    if isEmpty { return distribution == .center ? spare / 2 : distribution == .trailing ? spare : 0 }
    let spreads: Bool = distribution == .spaceBetween && spare > 0 && expectedCount > 1
    return cursor + spacing + (spreads ? spare / Double(expectedCount - 1) : 0)
  }

  @inlinable @inline(__always) func exactLength(of item: Item) -> Double {
    if let fixed = along(item.width, item.height) { return Double(fixed) }
    let minimum: Double = Double(along(item.minimum.width, item.minimum.height))
    guard expectedCount > 0 else { return max(minimum, length - nextStart) }
    guard expectedWeight > 0 else { return minimum }
    return minimum + max(0, freeLength) * Double(item.weight) / expectedWeight
  }

  @inlinable @inline(__always)
  mutating func advance(by itemLength: Double, breadth: Float) throws(StackError) -> Frame {
    let start: Double = nextStart
    try ensure(Float(itemLength), within: Float(length - max(0, start)))
    if start < 0 { try ensure(Float(length - freeLength), within: Float(length)) }
    try ensure(breadth, within: self.breadth)
    cursor = start + itemLength
    isEmpty = false
    return frame(at: start, length: itemLength, breadth: breadth)
  }

  @inlinable @inline(__always) func ensure(_ needed: Float, within available: Float) throws(StackError) {
    guard !allowsOverflow, needed > available + fitTolerance else { return }
    throw .outOfSpace(needed: needed, available: max(0, available))
  }

  @inlinable @inline(__always) func frame(at start: Double, length: Double, breadth: Float) -> Frame {
    let spare: Float = self.breadth - breadth
    let offset: Float = alignment == .leading ? 0 : alignment == .center ? spare / 2 : spare
    return axis == .row
      ? Frame(x: Float(Double(bounds.x) + start), y: bounds.y + offset, width: Float(length), height: breadth)
      : Frame(x: bounds.x + offset, y: Float(Double(bounds.y) + start), width: breadth, height: Float(length))
  }

  @inlinable func along<Value>(_ horizontal: Value, _ vertical: Value) -> Value {
    axis == .row ? horizontal : vertical
  }

  @inlinable func across<Value>(_ horizontal: Value, _ vertical: Value) -> Value {
    along(vertical, horizontal)
  }
}
