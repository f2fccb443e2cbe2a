/// A flex item while its container is being laid out. Sizes are those of the border box.
struct FlexItem {
  let box: LayoutBox
  var base: BaseSize = BaseSize(size: 0, limits: SizeLimits(least: 0, greatest: .infinity))
  let alignment: SelfAlignment
  /// The hypothetical main size, and after flexing the used one.
  var mainSize: Float = 0
  /// The hypothetical cross size, and after stretching the used one. Indefinite until a step needs it.
  var crossSize: Float = .indefinite
  var definiteHeight: Float = .indefinite
  let mainMargins: Float
  let crossMargins: Float
  /// How far the baseline lies inside the margin edge that a baseline-aligned item is flush with.
  var ascent: Float = 0
  /// From the start of the container's content box.
  var mainOffset: Float = 0
  var crossOffset: Float = 0
}

struct FlexLine {
  let start: Int
  let end: Int
  /// The outer main sizes of the items and the gaps between them.
  var mainSize: Double
  var crossSize: Float = 0
  /// The largest ascent of the baseline-aligned items, if there are any.
  var ascent: Float = .indefinite
  var crossOffset: Float = 0

  var items: Range<Int> { start..<end }
}

/// The general flexbox algorithm at work on one box. The section numbers in this folder are those of CSS Flexible
/// Box Layout Level 1. Until `layOutItems`, it changes nothing but caches.
struct FlexContainer {
  let box: LayoutBox
  let isRow: Bool
  /// The content box, as far as it is definite.
  let block: ContainingBlock
  let mainGap: Float
  let crossGap: Float
  let solver: Solver
  let items: ScratchArray<FlexItem>
  var lines: ScratchArray<FlexLine>
  /// The height of the content box. Until `arrange` has run, it is the height that was given, if any.
  private(set) var height: Float

  static func scratchBytes(itemCount: Int) -> Int {
    itemCount
      * (MemoryLayout<FlexItem>.stride + MemoryLayout<FlexLine>.stride + MemoryLayout<FlexibleItem>.stride)
  }

  /// §9.1. `inner` is the content box. Its width is indefinite only for `measureLinesAcross`.
  init(_ box: LayoutBox, in inner: Space, solver: Solver) {
    (self.box, self.solver) = (box, solver)
    isRow = box.style.mode == .row
    block = ContainingBlock(inner)
    height = inner.height
    let gaps: (column: Float, row: Float) = box.gaps(in: block)
    (mainGap, crossGap) = isRow ? (gaps.column, gaps.row) : (gaps.row, gaps.column)
    var items: ScratchArray<FlexItem> = solver.scratchArray(capacity: box.itemCount)
    for item in box.items {
      item.resolveSpacing(in: block)
      let margin: Edges = item.style.margin
      items.append(
        FlexItem(
          box: item, alignment: box.crossAlignment(of: item),
          mainMargins: isRow ? margin.horizontal : margin.vertical,
          crossMargins: isRow ? margin.vertical : margin.horizontal))
    }
    self.items = items
    lines = solver.scratchArray(capacity: box.has(.isMultiLine) ? items.count : min(items.count, 1))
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
    if box.has(.isMultiLine) || !crossSize.isDefinite || items.contains(where: { $0.alignment == .baseline })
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
    for index in items.indices {
      let item: FlexItem = items[index]
      let space: Space = space(of: item)
      item.box.frame = box.frame(
        of: item.box, x: isRow ? item.mainOffset : item.crossOffset,
        y: isRow ? item.crossOffset : item.mainOffset,
        size: Size(width: space.width, height: solver.layOut(item.box, in: space)), in: block, width: width)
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

extension Solver {
  @inline(never) func layOutFlexContainer(_ box: LayoutBox, in space: Space) -> Float {
    withScratch {
      var container: FlexContainer = FlexContainer(box, in: space.inset(by: box.style.padding), solver: self)
      container.arrange()
      container.layOutItems(width: space.width)
      return space.height.or(container.height + box.style.padding.vertical)
    }
  }

  @inline(never) func measureFlexContainer(_ box: LayoutBox, in inner: Space) -> Float {
    withScratch {
      var container: FlexContainer = FlexContainer(box, in: inner, solver: self)
      return container.measure()
    }
  }
}
