@_exported import LayoutEngine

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

  /// Where the run of expected items goes along the stack when it leaves room.
  @nonexhaustive public enum Distribution: Sendable {
    case leading, center, trailing, spaceBetween
  }

  private let axis: Axis
  private let bounds: Frame
  private let spacing: Double
  private let alignment: Alignment
  private let distribution: Distribution
  private let allowsOverflow: Bool

  // Sums are doubles so that the last of thousands of items is as exact as the first.
  private var expectedCount: Int = 0
  private var expectedLength: Double = 0
  private var expectedWeight: Double = 0
  private var cursor: Double = 0
  private var isEmpty: Bool = true
  private var unfinishedBreadth: Float?

  /// An empty stack. Frames come back in the coordinates of `bounds`. With `allowsOverflow`, items may
  /// reach outside `bounds` and `outOfSpace` is never thrown.
  public init(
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
  public var usedLength: Float { Float(cursor) }

  /// Announces an item. To share space or use a `distribution`, announce all items before adding the first.
  /// Without announcements, a flexible item takes all that is left.
  @inline(__always) public mutating func expect(_ item: Item) {
    let fixed: Float? = along(item.width, item.height)
    expectedCount += 1
    expectedLength += Double(fixed ?? along(item.minimum.width, item.minimum.height))
    if fixed == nil { expectedWeight += Double(item.weight) }
  }

  /// The length that `item` gets if it is added next.
  @inline(__always) public func length(of item: Item) -> Float { Float(exactLength(of: item)) }

  /// Whether an item of this length would end inside the stack if it were added next.
  @inline(__always) public func hasRoom(forLength itemLength: Float) -> Bool {
    nextStart + Double(itemLength) <= length + Double(fitTolerance)
  }

  /// Adds an item and returns its frame, which later items never change.
  @discardableResult @inline(__always)
  public mutating func add(_ item: Item) throws(StackError) -> Frame {
    guard unfinishedBreadth == nil else { throw .unfinishedItem }
    let flexibleBreadth: Float = max(breadth, across(item.minimum.width, item.minimum.height))
    return try advance(by: exactLength(of: item), breadth: across(item.width, item.height) ?? flexibleBreadth)
  }

  /// Begins an item whose length depends on its content, and returns the room for that content: the rest of
  /// the stack, at `breadth` or else the stack's own.
  @discardableResult @inline(__always)
  public mutating func begin(breadth: Float? = nil) throws(StackError) -> Frame {
    guard unfinishedBreadth == nil else { throw .unfinishedItem }
    let breadth: Float = breadth ?? self.breadth
    try require(breadth, within: self.breadth)
    unfinishedBreadth = breadth
    return frame(at: nextStart, length: max(0, length - nextStart), breadth: breadth)
  }

  /// Ends the item that was begun and returns its frame.
  @discardableResult @inline(__always)
  public mutating func finish(length: Float) throws(StackError) -> Frame {
    guard let breadth = unfinishedBreadth else { throw .nothingToFinish }
    let frame: Frame = try advance(by: Double(length), breadth: breadth)
    unfinishedBreadth = nil
    return frame
  }

  private var length: Double { Double(along(bounds.width, bounds.height)) }
  private var breadth: Float { across(bounds.width, bounds.height) }

  /// What the expected items leave when the flexible ones are at their minimum.
  private var freeLength: Double { length - expectedLength - spacing * Double(expectedCount - 1) }

  @inline(__always) private var nextStart: Double {
    guard distribution != .leading, expectedCount > 0 else { return isEmpty ? 0 : cursor + spacing }
    let spare: Double = expectedWeight > 0 ? min(freeLength, 0) : freeLength
    if isEmpty { return distribution == .center ? spare / 2 : distribution == .trailing ? spare : 0 }
    let spreads: Bool = distribution == .spaceBetween && spare > 0 && expectedCount > 1
    return cursor + spacing + (spreads ? spare / Double(expectedCount - 1) : 0)
  }

  @inline(__always) private func exactLength(of item: Item) -> Double {
    if let fixed = along(item.width, item.height) { return Double(fixed) }
    let minimum: Double = Double(along(item.minimum.width, item.minimum.height))
    guard expectedCount > 0 else { return max(minimum, length - nextStart) }
    guard expectedWeight > 0 else { return minimum }
    return minimum + max(0, freeLength) * Double(item.weight) / expectedWeight
  }

  @inline(__always)
  private mutating func advance(by itemLength: Double, breadth: Float) throws(StackError) -> Frame {
    let start: Double = nextStart
    try require(Float(itemLength), within: Float(length - max(0, start)))
    if start < 0 { try require(Float(length - freeLength), within: Float(length)) }
    try require(breadth, within: self.breadth)
    cursor = start + itemLength
    isEmpty = false
    return frame(at: start, length: itemLength, breadth: breadth)
  }

  @inline(__always) private func require(_ needed: Float, within available: Float) throws(StackError) {
    guard !allowsOverflow, needed > available + fitTolerance else { return }
    throw .outOfSpace(needed: needed, available: max(0, available))
  }

  @inline(__always) private func frame(at start: Double, length: Double, breadth: Float) -> Frame {
    let spare: Float = self.breadth - breadth
    let offset: Float = alignment == .leading ? 0 : alignment == .center ? spare / 2 : spare
    return axis == .row
      ? Frame(x: Float(Double(bounds.x) + start), y: bounds.y + offset, width: Float(length), height: breadth)
      : Frame(x: bounds.x + offset, y: Float(Double(bounds.y) + start), width: breadth, height: Float(length))
  }

  private func along<Value>(_ horizontal: Value, _ vertical: Value) -> Value {
    axis == .row ? horizontal : vertical
  }

  private func across<Value>(_ horizontal: Value, _ vertical: Value) -> Value { along(vertical, horizontal) }
}
