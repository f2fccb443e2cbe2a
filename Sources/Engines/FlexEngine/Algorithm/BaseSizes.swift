extension FlexContainer {
  /// §9.2, step 3: the flex base size and the hypothetical main size of each item.
  func determineBaseSizes() {
    for index in items.indices {
      if isRow { determineBaseWidth(of: &items[index]) } else { determineBaseHeight(of: &items[index]) }
      if items[index].isMinimumPending, !isAtLeastAutomaticMinimum(items[index]) {
        applyAutomaticMinimum(to: &items[index])
      }
      items[index].mainSize = items[index].limits.clamp(items[index].baseSize)
    }
  }

  /// §4.5.
  func applyAutomaticMinimum(to item: inout FlexItem) {
    item.isMinimumPending = false
    item.limits.raise(
      to: isRow
        ? solver.automaticMinimumWidth(of: item.box, in: block, height: item.definiteHeight)
        : automaticMinimumHeight(of: item))
  }

  @inline(__always) private func isAtLeastAutomaticMinimum(_ item: FlexItem) -> Bool {
    item.hasContentBase ? !item.box.hasAspectRatio : item.box.style.basis.isAuto
  }

  @inline(__always) private func determineBaseWidth(of item: inout FlexItem) {
    let child: Box = item.box
    (item.mainMargins, item.crossMargins) = (child.rare.margin.horizontal, child.rare.margin.vertical)
    item.limits = child.widthLimits(in: block)
    item.isMinimumPending = child.style.traits.contains(.hasAutoMinWidth)
    item.definiteHeight = box.definiteHeight(ofRowItem: child, in: block)
    let column: Float = box.columnWidth(in: block.width)
    if column.isDefinite {
      // An item whose padding overflows its column still takes up just the column.
      item.baseSize = item.limits.clamp(column)
      item.mainMargins = column - item.baseSize
      return
    }
    item.baseSize = child.width(child.style.basis.isAuto ? child.style.width : child.style.basis, in: block)
    guard !item.baseSize.isDefinite else { return }
    item.hasContentBase = true
    item.baseSize = solver.contentWidth(of: child, .maxContent, in: block, height: item.definiteHeight)
    if child.style.width.unit == .cappedContent { item.baseSize = min(item.baseSize, block.width) }
  }

  @inline(__always) private func determineBaseHeight(of item: inout FlexItem) {
    let child: Box = item.box
    (item.mainMargins, item.crossMargins) = (child.rare.margin.vertical, child.rare.margin.horizontal)
    item.limits = child.heightLimits(in: block)
    item.isMinimumPending = child.style.traits.contains(.hasAutoMinHeight)
    item.baseSize = child.height(child.style.basis.isAuto ? child.style.height : child.style.basis, in: block)
    guard !item.baseSize.isDefinite else { return }
    let width: Float = widthBeforeFlexing(of: item)
    if child.style.height.unit == .widthRatio {
      item.baseSize = child.height(following: width)
    } else {
      item.hasContentBase = true
      item.baseSize =
        child.hasAspectRatio ? child.heightByRatio(width: width) : contentHeight(of: child, width: width)
    }
  }

  /// §4.5, for an item of a column.
  private func automaticMinimumHeight(of item: FlexItem) -> Float {
    let child: Box = item.box
    let width: Float = widthBeforeFlexing(of: item)
    var content: Float = contentHeight(of: child, width: width)
    var specified: Float = child.height(child.style.height, in: block)
    if child.hasAspectRatio {
      let byRatio: Float = child.heightByRatio(width: width)
      content = max(child.transferredHeightLimits(in: block).clamp(content), byRatio)
      if child.style.height.isFraction { specified = specified.or(byRatio) }
    }
    return min(content, specified.or(.infinity))
  }

  /// While a column measures its items, no height is definite, not even one in points.
  private var blockWhileMeasuring: ContainingBlock {
    ContainingBlock(width: block.width, height: .indefinite)
  }

  @inline(__always) private func widthBeforeFlexing(of item: FlexItem) -> Float {
    guard block.width.isDefinite else { return maxContentContribution(of: item) }
    return solver.usedWidth(
      of: item.box, in: blockWhileMeasuring, available: block.width - item.crossMargins,
      auto: item.alignment == .stretch && !box.style.isMultiLine ? .stretch : .fit, height: .indefinite,
      floorsAtContent: item.box.style.height.unit == .points)
  }

  /// The width of a column's item while the column's own max-content width is sought.
  func maxContentContribution(of item: FlexItem) -> Float {
    solver.contribution(of: item.box, .maxContent, in: block, height: item.box.definiteHeight(in: block))
  }

  @inline(__always) private func contentHeight(of child: Box, width: Float) -> Float {
    var wrapHeight: Float = .infinity
    if child.style.wrapsColumns {
      let byRatio: Float = child.hasAspectRatio ? child.heightByRatio(width: width) : .infinity
      wrapHeight = child.heightLimits(in: blockWhileMeasuring)
        .clamp(child.height(child.style.height, in: blockWhileMeasuring).or(byRatio))
    }
    return solver.contentHeight(
      of: child, in: Space(width: width, height: wrapHeight, definiteHeight: .indefinite))
  }
}
