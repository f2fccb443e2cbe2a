/// Makes a `LayoutPlan` from blocks that are given in the order in which they must run.
///
/// A `Scheme` takes its blocks in any order, so it has to name, check and sort them. Code that generates
/// layouts, such as a list that makes a plan for each cell, usually knows the order already. A builder saves
/// that work, and allocates only the finished plan.
///
/// Elements are numbers, from 0 for the root. Each block decides either the size or the position of one
/// element on one axis. It starts from the source that `enter` set, and applies its constraints in order. A
/// size or a position that no earlier block has decided reads as 0.
public struct PlanBuilder: ~Copyable {
  @usableFromInline var constraints: BlockConstraints = BlockConstraints()
  private(set) var elementCount: Int = 0

  /// Makes a builder, which can be used for any number of plans, one after the other.
  public init() {}

  /// Starts a plan, and discards any that was not finished.
  ///
  /// The elements are `0..<elementCount`, and a parent's number is lower than its children's. The next
  /// `guideCount` numbers are guides, which blocks can size, place and refer to, but which get no frame.
  public mutating func begin(elementCount: Int, guideCount: Int = 0) {
    require(elementCount > 0 && guideCount >= 0, "a plan needs at least its root")
    self.elementCount = elementCount
    constraints.steps.keepFirst(0)
    constraints.numberCount = elementCount + guideCount
  }

  /// Adds one more guide and returns its number.
  @inlinable public mutating func addGuide() -> Int {
    constraints.numberCount += 1
    return constraints.numberCount - 1
  }

  /// Makes the area inside an element's `insets` the source of the following blocks, which must be on `axis`.
  /// The elements that these blocks place are children of `parent`.
  @inlinable @inline(__always)
  public mutating func enter(_ parent: Int, _ axis: Interval.Axis, insets: Insets = .zero) {
    constraints.axis = axis
    switch axis {
    case .horizontal: constraints.append(.bounds, parent, insets.leading, insets.trailing)
    case .vertical: constraints.append(.bounds, parent, insets.top, insets.bottom)
    }
  }

  /// Adds a block that sizes an element: it fills the interval that the constraints make of the source.
  @inlinable @inline(__always)
  public mutating func size(
    _ element: Int, _ axis: Interval.Axis, _ filling: Block.Filling = .equal,
    constraints constrain: (inout BlockConstraints) -> Void = { _ in }
  ) {
    constraints.axis = axis
    constrain(&constraints)
    if let limits = filling.limits, limits.lowerBound > 0 || limits.upperBound < .infinity {
      if filling.scale != 1 || filling.extra != 0 {
        constraints.append(.resize, filling.scale, filling.extra)
      }
      constraints.append(.clamp, limits.lowerBound, limits.upperBound)
      constraints.append(.fill, element, 1, 0)
    } else if filling.scale == 0 {
      constraints.append(.fix, element, max(0, filling.extra), 0)
    } else {
      constraints.append(.fill, element, filling.scale, filling.extra)
    }
  }

  /// Adds a block that positions an element: it is aligned in the interval that the constraints make of the
  /// source. Unless the alignment is `start`, the element must have its size already.
  @inlinable @inline(__always)
  public mutating func place(
    _ element: Int, _ axis: Interval.Axis, _ alignment: Block.Alignment = .start,
    constraints constrain: (inout BlockConstraints) -> Void = { _ in }
  ) {
    constraints.axis = axis
    constrain(&constraints)
    constraints.append(.place, element, alignment.share, alignment.offset)
  }

  /// Places elements side by side inside `parent`, and starts a new line whenever the next one does not fit.
  ///
  /// The elements and the parent need their widths already, and the elements their heights. Afterwards the
  /// guide `lastLine` covers the last line vertically, so that the parent can `enclose` it. This changes the
  /// source.
  @inlinable @inline(__always)
  public mutating func wrap(
    _ elements: some Sequence<Int>, in parent: Int, insets: Insets = .zero, spacing: Float = 0,
    lineSpacing: Float = 0, lastLine: Int
  ) {
    let line: Slot = constraints.slot(of: lastLine, .vertical)
    constraints.append(.interval, insets.top, 0)
    constraints.steps.append(Step(.keep, line))
    enter(parent, .horizontal, insets: insets)
    var previous: Int?
    for element in elements {
      _ = constraints.slot(of: element, .horizontal)
      constraints.steps.appendWrapping(
        element, after: previous, line: line, spacing: spacing, lineSpacing: lineSpacing)
      previous = element
    }
  }
}
