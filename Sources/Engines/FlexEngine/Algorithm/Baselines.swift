import LayoutScene

extension FlexContainer {
  /// §8.3: how far an item's baseline lies inside the margin edge at the cross start.
  func ascent(of item: FlexItem) -> Float {
    // Across a column there are no baselines, and the left edges stand in for them.
    let baseline: Float =
      isRow ? solver.baseline(of: item.box, in: space(of: item)) : crossAxis == .leftward ? item.crossSize : 0
    let margin: (start: Float, end: Float) = item.box.rare.margin.along(crossAxis)
    return box.style.wrap == .wrapReverse ? margin.end + item.crossSize - baseline : margin.start + baseline
  }

  /// §8.5, after `arrange`: from the top of the content box. Chromium takes the line and the item that come
  /// first on the page, not in the tree.
  fileprivate var firstBaseline: Float {
    let isWrapReversed: Bool = box.style.wrap == .wrapReverse
    guard let line = isWrapReversed ? lines.last : lines.first else { return .indefinite }
    if isRow, line.ascent.isDefinite {
      return line.crossOffset + (isWrapReversed ? line.crossSize - line.ascent : line.ascent)
    }
    let item: FlexItem = items[box.style.isReversed ? line.items.upperBound - 1 : line.items.lowerBound]
    return (isRow ? item.crossOffset : item.mainOffset) + solver.baseline(of: item.box, in: space(of: item))
  }
}

extension Solver {
  /// How far the first baseline lies below the top of a box. A box without one offers its bottom edge.
  fileprivate func baseline(of box: Box, in space: Space) -> Float {
    var baseline: Float = .indefinite
    if box.firstChild != nil {
      let inner: Space = space.inset(by: box.style.padding)
      baseline = answer(.baseline, about: box, in: inner) {
        var container: FlexContainer = FlexContainer(box, in: inner, solver: self)
        container.arrange()
        return container.firstBaseline
      }
    } else if box.style.content >= 0 {
      baseline = leafBaseline(of: box)
    }
    guard baseline.isDefinite else { return space.height }
    baseline += box.style.padding.top
    return box.style.traits.contains(.clips) ? max(0, min(baseline, space.height)) : baseline
  }
}
