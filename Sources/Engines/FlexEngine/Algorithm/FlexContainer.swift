import LayoutScene

/// An item while its container is at work. Sizes are of the border box.
struct FlexItem {
  let box: Box
  let alignment: CrossAlignment
  /// The base size comes from the content, so the main size is not definite by itself.
  var hasContentBase: Bool = false
  /// The automatic minimum cannot exceed the base size, so it is left until the item has to shrink.
  var isMinimumPending: Bool = false
  var isFrozen: Bool = false
  var baseSize: Float = 0
  var limits: SizeLimits = SizeLimits(least: 0, greatest: .infinity)
  /// The hypothetical main size, and after flexing the used one.
  var mainSize: Float = 0
  /// The hypothetical cross size, and after stretching the used one. Indefinite until a step needs it.
  var crossSize: Float = .indefinite
  var definiteHeight: Float = .indefinite
  var mainMargins: Float = 0
  var crossMargins: Float = 0
  /// How far the baseline lies inside the margin edge that a baseline-aligned item is flush with.
  var ascent: Float = 0
  /// From the start of the container's content box.
  var mainOffset: Float = 0
  var crossOffset: Float = 0
}

struct FlexLine {
  let items: Range<Int>
  /// The outer main sizes of the items and the gaps between them.
  var mainSize: Double
  var crossSize: Float = 0
  /// The largest ascent of the baseline-aligned items, if there are any.
  var ascent: Float = .indefinite
  var crossOffset: Float = 0
}

/// The general algorithm (§9) at work on one box. It changes nothing but caches until `layOutItems`.
struct FlexContainer {
  let box: Box
  let isRow: Bool
  /// The content box, as far as it is definite.
  let block: ContainingBlock
  let mainGap: Float
  let crossGap: Float
  /// For questions to the items.
  let solver: Solver
  let items: UnsafeMutableBufferPointer<FlexItem>
  var lines: UnsafeMutableBufferPointer<FlexLine>
  /// The height of the content box. Until `arrange` has run, it is the height that was given, if any.
  private(set) var height: Float

  /// §9.1. `inner` is the content box; its width is indefinite only for `measureLinesAcross`.
  @inline(__always) init(_ box: Box, in inner: Space, solver: Solver) {
    self.box = box
    isRow = box.style.isRow
    block = ContainingBlock(width: inner.width, height: inner.definiteHeight)
    height = inner.height
    let gaps: (column: Float, row: Float) = box.gaps(in: block)
    (mainGap, crossGap) = isRow ? (gaps.column, gaps.row) : (gaps.row, gaps.column)
    var count: Int = 0
    for item in box.items {
      item.resolveSpacing(in: block)
      (solver.scratch.items + count).initialize(to: FlexItem(box: item, alignment: box.alignment(of: item)))
      count &+= 1
    }
    items = UnsafeMutableBufferPointer(start: solver.scratch.items, count: count)
    lines = UnsafeMutableBufferPointer(start: solver.scratch.lines, count: 0)
    self.solver = Solver(leaves: solver.leaves, memo: solver.memo, scratch: solver.scratch.dropFirst(count))
  }

  /// The height of the content, by as few steps as decide it.
  mutating func measure() -> Float {
    determineBaseSizes()
    collectLines()
    guard isRow else { return longestLine }
    resolveFlexibleLengths(in: block.width)
    determineLineCrossSizes()
    return linesCrossSize
  }

  /// The max-content width of a column that wraps.
  mutating func measureLinesAcross() -> Float {
    determineBaseSizes()
    collectLines()
    determineLineCrossSizes()
    return linesCrossSize
  }

  /// Finds the size and the place of every item.
  mutating func arrange() {
    determineBaseSizes()
    collectLines()
    if !isRow { height = height.or(longestLine) }
    resolveFlexibleLengths(in: isRow ? block.width : height)
    let crossSize: Float = isRow ? height : block.width
    if box.style.isMultiLine || !crossSize.isDefinite || items.contains(where: { $0.alignment == .baseline })
    {
      determineLineCrossSizes()
    }
    height = height.or(linesCrossSize)
    alignLines(in: isRow ? height : block.width)
    for line in lines {
      determineUsedCrossSizes(in: line)
      alignOnMainAxis(line, in: isRow ? block.width : height)
      alignOnCrossAxis(line)
    }
  }

  /// Writes the frames that `arrange` found, in a border box that is `width` wide.
  func layOutItems(width: Float) {
    let axis: Axis = box.inlineAxis
    let origin: (x: Float, y: Float) = (box.style.padding.along(axis).start, box.style.padding.top)
    for index in items.indices {
      let item: FlexItem = items[index]
      var space: Space = space(of: item)
      var x: Float = origin.x + (isRow ? item.mainOffset : item.crossOffset)
      var y: Float = origin.y + (isRow ? item.crossOffset : item.mainOffset)
      if item.box.style.traits.contains(.isIrregular) {
        x += item.box.relativeOffset(along: axis, of: block.width)
        y += item.box.relativeOffset(along: .down, of: block.height)
      } else if isRow, !item.definiteHeight.isDefinite {
        space.height = .indefinite  // It is the content's own, so nothing inside has to flex or wrap to it.
      }
      item.box.frame = Frame(
        x: axis.x(at: x, size: space.width, in: width), y: y, width: space.width,
        height: solver.layOut(item.box, in: space))
    }
  }

  @inline(__always) func space(of item: FlexItem) -> Space {
    Space(
      width: isRow ? item.mainSize : item.crossSize, height: isRow ? item.crossSize : item.mainSize,
      definiteHeight: item.definiteHeight)
  }

  var mainAxis: Axis { isRow ? box.inlineAxis : .down }
  var crossAxis: Axis { isRow ? .down : box.inlineAxis }
}

extension Box {
  /// `position: relative`, where the inset at the start wins.
  fileprivate func relativeOffset(along axis: Axis, of whole: Float) -> Float {
    let inset: (start: Length, end: Length) = rare.inset.along(axis)
    return inset.start.resolved(of: whole).or(-inset.end.resolved(of: whole).or(0))
  }
}
