/// The constraints of one block of a `PlanBuilder`. Each call changes the block's working interval.
///
/// An element that a constraint refers to is read on the block's axis, in the coordinates of its own parent.
/// So positions must come from siblings, while lengths may come from anywhere.
public struct BlockConstraints: ~Copyable {
  @usableFromInline var steps: Buffer<Step> = Buffer(capacity: 512)
  /// The number of elements and guides. Every step names one of them, which keeps a pass inside its memory.
  @usableFromInline var numberCount: Int = 0
  @usableFromInline var axis: Axis = .horizontal

  // MARK: Position

  /// Moves the interval so that it starts `gap` after the end of a sibling.
  @inlinable @inline(__always) public mutating func align(after sibling: Int, gap: Float = 0) {
    append(.alignAfter, sibling, 1, gap)
  }

  /// Moves the interval so that it starts where a sibling starts.
  @inlinable @inline(__always) public mutating func align(with sibling: Int) {
    append(.alignAfter, sibling, 0, 0)
  }

  /// Cuts off the part of the interval that comes before the end of a sibling plus `gap`.
  @inlinable @inline(__always) public mutating func limit(after sibling: Int, gap: Float = 0) {
    append(.limitAfter, sibling, 1, gap)
  }

  /// Cuts off the part of the interval that comes after the start of a sibling minus `gap`.
  @inlinable @inline(__always) public mutating func limit(before sibling: Int, gap: Float = 0) {
    append(.limitBefore, sibling, 0, -gap)
  }

  /// Moves the interval by a multiple of an element's length.
  @inlinable @inline(__always) public mutating func offset(byLengthOf element: Int, times factor: Float = 1) {
    append(.shift, element, 0, factor)
  }

  // MARK: Length

  /// Replaces the interval, so that the block does not depend on its source.
  @inlinable @inline(__always) public mutating func reset(origin: Float = 0, length: Float = 0) {
    append(.interval, origin, length)
  }

  /// Sets the length to that of an element, multiplied by `times` and divided by `over`.
  @inlinable @inline(__always)
  public mutating func match(lengthOf element: Int, times: Float = 1, over: Float = 1) {
    append(.size, element, times, over)
  }

  /// Adds `amount` to the length.
  @inlinable @inline(__always) public mutating func add(_ amount: Float) { append(.resize, 1, amount) }

  /// Adds a multiple of an element's length, and then `amount`. Either may be negative.
  @inlinable @inline(__always)
  public mutating func add(lengthOf element: Int, times factor: Float = 1, plus amount: Float = 0) {
    append(.grow, element, factor, amount)
  }

  /// Makes the interval at least as long as an element.
  @inlinable @inline(__always) public mutating func atLeast(lengthOf element: Int) {
    append(.atLeast, element, 0, 0)
  }

  /// Makes the interval at most as long as an element.
  @inlinable @inline(__always) public mutating func atMost(lengthOf element: Int) {
    append(.atMost, element, 0, 0)
  }

  /// Sets the length so that a parent ends `gap` after one of its children.
  @inlinable @inline(__always) public mutating func enclose(_ child: Int, gap: Float = 0) {
    append(.enclose, child, gap, 0)
  }

  /// Sets the length to the width of an element divided by `ratio`, which must be above 0.
  @inlinable @inline(__always) public mutating func aspect(_ ratio: Float, of element: Int) {
    steps.append(Step(.size, slot(of: element, .horizontal), 1, ratio))
  }

  /// Horizontally, narrows the interval to an element's content. Vertically, sets the length to the height of
  /// that content at the element's width.
  @inlinable @inline(__always) public mutating func content(of element: Int) {
    append(axis.isHorizontal ? .contentWidth : .contentHeight, element, 0, 0)
  }

  /// Sets the length to the width of an element's content when nothing limits it.
  @inlinable @inline(__always) public mutating func naturalWidth(of element: Int) {
    append(.naturalWidth, element, 0, 0)
  }

  /// Sets the length to that of the size which the snapshot is computed for, unless that is infinite.
  /// The root's blocks use it.
  @inlinable @inline(__always) public mutating func matchSnapshotSize() { append(.viewport, 0, 0, 0) }

  @inlinable @inline(__always)
  mutating func append(_ operation: Operation, _ element: Int, _ a: Float, _ b: Float) {
    steps.append(Step(operation, slot(of: element, axis), a, b))
  }

  @inlinable @inline(__always) mutating func append(_ operation: Operation, _ a: Float, _ b: Float) {
    steps.append(Step(operation, Slot(index: 0), a, b))
  }

  @inlinable @inline(__always) func slot(of element: Int, _ axis: Axis) -> Slot {
    require(UInt(bitPattern: element) < UInt(bitPattern: numberCount), "the plan has no such element")
    return Slot(element, axis)
  }
}
