/// §9.9, as Chromium has it: the intrinsic widths of a flex container's content.
extension Solver {
  /// §9.9.1. The items side by side or, for the min-content width of a row that wraps, the widest.
  func rowWidth(of box: LayoutBox, _ size: IntrinsicSize, in inner: Space) -> Float {
    if size == .minContent, box.has(.isMultiLine) { return widestContribution(in: box, size, in: inner) }
    let block: ContainingBlock = ContainingBlock(width: .indefinite, height: inner.definiteHeight)
    var sum: Double = 0
    var gap: Float = 0
    var mayBeUnderMinContent: Bool = false
    for item in box.items {
      item.resolveSpacing(in: block)
      let height: Float = definiteHeight(ofItem: item, inRow: box, block: block)
      var width: Float = contribution(of: item, size, in: block, height: height)
      if item.has(.hasBasis), item.style.baseWidth.isDefinite {
        width = flexedContribution(of: item, unflexed: width, in: block, height: height)
        mayBeUnderMinContent = true
      }
      if item.style.margin.horizontal < 0 { mayBeUnderMinContent = true }
      sum += Double(gap) + Double(width + item.style.margin.horizontal)
      gap = box.style.columnGap
    }
    let floor: Float =
      box.has(.isMultiLine) && mayBeUnderMinContent ? widestContribution(in: box, .minContent, in: inner) : 0
    return max(Float(sum), floor)
  }

  /// §9.9.3. An item that cannot flex from its basis towards its contribution keeps its hypothetical size.
  private func flexedContribution(
    of item: LayoutBox, unflexed: Float, in block: ContainingBlock, height: Float
  )
    -> Float
  {
    let base: Float = item.style.baseWidth
    guard unflexed > base ? !item.has(.grows) : unflexed < base && !item.has(.shrinks) else {
      return unflexed
    }
    return baseWidth(of: item, in: block, height: height).hypothetical
  }

  /// §9.9.2. The widest item or, for the max-content width of a column that wraps, its lines side by side.
  func columnWidth(of box: LayoutBox, _ size: IntrinsicSize, in inner: Space) -> Float {
    guard size == .maxContent, box.has(.isMultiLine) else {
      return widestContribution(in: box, size, in: inner)
    }
    return withScratch {
      var container: FlexContainer = FlexContainer(box, in: inner, solver: self)
      return container.measureLinesAcross()
    }
  }
}
