extension FlexContainer {
  /// §8.3: how far an item's baseline lies inside the margin edge at the cross start.
  func ascent(of item: FlexItem) -> Float {
    // Across a column there are no baselines, and the left edges stand in for them.
    let baseline: Float =
      isRow ? solver.baseline(of: item.box, in: space(of: item)) : crossAxis == .leftward ? item.crossSize : 0
    let margin: (start: Float, end: Float) = item.box.style.margin.along(crossAxis)
    return box.isWrapReversed ? margin.end + item.crossSize - baseline : margin.start + baseline
  }

  /// §8.5, after `arrange`: from the top of the content box. Chromium takes the line and the item that come
  /// first on the page, not in the tree.
  fileprivate var firstBaseline: Float {
    guard let line = box.isWrapReversed ? lines.last : lines.first else { return .indefinite }
    if isRow, line.ascent.isDefinite {
      return line.crossOffset + (box.isWrapReversed ? line.crossSize - line.ascent : line.ascent)
    }
    let item: FlexItem = items[box.has(.isReversed) ? line.end - 1 : line.start]
    return (isRow ? item.crossOffset : item.mainOffset) + solver.baseline(of: item.box, in: space(of: item))
  }
}

extension Solver {
  func flexBaseline(of box: LayoutBox, in inner: Space) -> Float {
    withScratch {
      var container: FlexContainer = FlexContainer(box, in: inner, solver: self)
      container.arrange()
      return container.firstBaseline
    }
  }
}
