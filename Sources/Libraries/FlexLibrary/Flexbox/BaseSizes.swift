/// The flex base size of an item, and the limits of its main size.
struct BaseSize {
  var size: Float
  var limits: SizeLimits
  /// The size comes from the content, so the item's main size is not definite by itself.
  var isFromContent: Bool = false
  /// The automatic minimum cannot exceed the base size, so it is left until the item has to shrink.
  var isMinimumPending: Bool = false

  @inline(__always) var hypothetical: Float { limits.clamp(size) }

  /// Applies the automatic minimum size (§4.5) now if it can exceed the base size, or else notes it for later.
  @inline(__always) fileprivate mutating func addAutomaticMinimum(of item: LayoutBox, _ minimum: () -> Float)
  {
    isMinimumPending = isFromContent ? !item.has(.hasAspectRatio) : !item.has(.hasBasis)
    if !isMinimumPending { limits.raise(to: minimum()) }
  }
}

/// §9.2, step 3.
extension Solver {
  /// For an item of a row. `height` is the item's, if that is definite.
  func baseWidth(of item: LayoutBox, in block: ContainingBlock, height: Float) -> BaseSize {
    var base: BaseSize = BaseSize(size: item.style.baseWidth, limits: widthLimits(of: item, in: block))
    if !base.size.isDefinite {
      let length: DeclaredLength = item.has(.hasBasis) ? item.css.flexBasis : item.css.width
      base.size = item.width(length, in: block)
      base.isFromContent = !base.size.isDefinite
      if base.isFromContent {
        let kind: SizeKind = length.kind
        base.size = keywordWidth(
          of: item, kind.dependsOnContent ? kind : .maxContent, in: block,
          available: block.width - item.style.margin.horizontal, height: height)
      }
    }
    if item.has(.hasAutoMinWidth) {
      base.addAutomaticMinimum(of: item) { automaticMinimumWidth(of: item, in: block, height: height) }
    }
    return base
  }

  /// For an item of a column. `width` is evaluated only if the content matters.
  @inline(__always)
  func baseHeight(
    of item: LayoutBox, in block: ContainingBlock, width: @autoclosure () -> Float, speculates: Bool
  )
    -> BaseSize
  {
    let limits: SizeLimits = heightLimits(
      of: item, in: block, width: item.has(.hasSizeKeyword) ? width() : .indefinite)
    var base: BaseSize = BaseSize(size: item.style.baseHeight, limits: limits)
    if !base.size.isDefinite, item.has(.usesDefiniteHeight) {
      base.size = item.height(
        item.has(.hasBasis) ? item.css.flexBasis : item.css.height, in: block)
    }
    if !base.size.isDefinite {
      base.isFromContent = true
      base.size =
        item.has(.hasAspectRatio)
        ? item.heightByRatio(width: width())
        : columnItemHeight(of: item, width: width(), speculates: speculates)
    }
    if item.kind == .empty, !item.has(.hasBasis), item.style.heightKind == .auto {
      // The base size of an empty box is its automatic minimum, with a ratio or without.
      base.isMinimumPending = item.has(.hasAutoMinHeight)
    } else if item.has(.hasAutoMinHeight) {
      base.addAutomaticMinimum(of: item) { automaticMinimumHeight(of: item, in: block, width: width()) }
    }
    return base
  }

  /// §4.5, for an item of a row.
  func automaticMinimumWidth(of item: LayoutBox, in block: ContainingBlock, height: Float) -> Float {
    var content: Float = intrinsicWidth(of: item, .minContent, in: block, height: height)
    if item.has(.hasAspectRatio) {
      content = max(content, contentWidth(of: item, .minContent, in: block, height: height))
      if item.style.widthKind.dependsOnContent {
        return min(content, contentWidth(of: item, .maxContent, in: block, height: height))
      }
    }
    return min(content, item.specifiedWidth(in: block).or(.infinity))
  }

  /// §4.5, for an item of a column.
  func automaticMinimumHeight(of item: LayoutBox, in block: ContainingBlock, width: Float) -> Float {
    var content: Float = columnItemHeight(of: item, width: width, speculates: false)
    var specified: Float = item.specifiedHeight(in: block)
    if item.has(.hasAspectRatio) {
      let byRatio: Float = item.heightByRatio(width: width)
      content = max(transferredHeightLimits(of: item, in: block).clamp(content), byRatio)
      if item.style.heightKind != .auto { specified = specified.or(byRatio) }
    }
    return min(content, specified.or(.infinity))
  }

  /// The height of an item's content. While a column measures its items, no height is definite.
  @inline(__always) private func columnItemHeight(of item: LayoutBox, width: Float, speculates: Bool) -> Float
  {
    var wrapHeight: Float = .infinity
    if item.has(.wrapsColumns) {
      let byRatio: Float = item.has(.hasAspectRatio) ? item.heightByRatio(width: width) : .infinity
      wrapHeight = item.style.heightLimits.clamp(item.style.height.or(byRatio))
    }
    return contentHeight(
      of: item, in: Space(width: width, height: wrapHeight, definiteHeight: .indefinite),
      speculates: speculates)
  }

  /// §9.8. The height of a row's item that is known before any flexing: its own, or the row's if it stretches
  /// across the only line.
  @inline(__always) func definiteHeight(ofItem item: LayoutBox, inRow row: LayoutBox, block: ContainingBlock)
    -> Float
  {
    let stretches: Bool =
      block.height.isDefinite && !row.has(.isMultiLine) && row.crossAlignment(of: item) == .stretch
    return definiteHeight(
      of: item, in: block, stretch: stretches ? block.height - item.style.margin.vertical : .indefinite)
  }
}

extension FlexContainer {
  /// §9.2, step 3: the flex base size and the hypothetical main size of each item.
  func determineBaseSizes() {
    for index in items.indices {
      let item: FlexItem = items[index]
      if isRow {
        let height: Float = solver.definiteHeight(ofItem: item.box, inRow: box, block: block)
        items[index].definiteHeight = height
        items[index].base = solver.baseWidth(of: item.box, in: block, height: height)
      } else {
        items[index].base = solver.baseHeight(
          of: item.box, in: block, width: widthBeforeFlexing(of: item), speculates: false)
      }
      items[index].mainSize = items[index].base.hypothetical
    }
  }

  /// §4.5.
  func automaticMinimum(of item: FlexItem) -> Float {
    isRow
      ? solver.automaticMinimumWidth(of: item.box, in: block, height: item.definiteHeight)
      : solver.automaticMinimumHeight(of: item.box, in: block, width: widthBeforeFlexing(of: item))
  }

  /// The width of a column's item while its height is sought.
  private func widthBeforeFlexing(of item: FlexItem) -> Float {
    guard block.width.isDefinite else { return maxContentContribution(of: item) }
    return solver.usedWidth(
      of: item.box, in: ContainingBlock(width: block.width, height: .indefinite),
      available: block.width - item.crossMargins,
      auto: item.alignment == .stretch && !box.has(.isMultiLine) ? .stretch : .fit, height: .indefinite,
      floorsAtContent: item.box.style.heightKind == .points)
  }

  /// The width of a column's item while the column's own max-content width is sought.
  func maxContentContribution(of item: FlexItem) -> Float {
    solver.contribution(
      of: item.box, .maxContent, in: block, height: solver.definiteHeight(of: item.box, in: block))
  }
}
