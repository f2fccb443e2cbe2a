import LayoutScene

enum IntrinsicSize {
  case minContent, maxContent
}

/// §9.9, as Chromium has it. The two sizes are found apart, because most layouts never need the smaller.
/// In each function, `height` is the box's own height if that is definite.
extension Solver {
  /// The width that `width: min-content` or `max-content` gives, before the box's limits.
  @inline(__always)
  func contentWidth(of box: Box, _ size: IntrinsicSize, in block: ContainingBlock, height: Float) -> Float {
    box.hasAspectRatio && height.isDefinite
      ? box.widthByRatio(height: height) : intrinsicWidth(of: box, size, in: block, height: height)
  }

  /// The width that the content and the padding need.
  @inline(__always)
  func intrinsicWidth(of box: Box, _ size: IntrinsicSize, in block: ContainingBlock, height: Float) -> Float {
    let content: Float =
      box.style.content < 0
      ? childrenWidth(of: box, size, in: block, height: height)
      : size == .maxContent ? leafWidth(of: box, cap: .infinity) : leafMinContentWidth(of: box)
    let width: Float = content + box.style.padding.horizontal
    return box.hasAspectRatio && !height.isDefinite
      ? box.transferredWidthLimits(in: block).clamp(width) : width
  }

  /// What a box adds to its parent's intrinsic width, without margins (CSS Sizing 3, §5.2).
  @inline(__always)
  func contribution(of box: Box, _ size: IntrinsicSize, in block: ContainingBlock, height: Float) -> Float {
    var limits: SizeLimits = box.widthLimits(in: block)
    let specified: Float = box.width(box.style.width, in: block)
    if specified.isDefinite { return limits.clamp(specified) }
    if box.hasAspectRatio {
      limits = widthLimitsWithRatio(of: box, in: block, height: height, floorsAtContent: height.isDefinite)
    }
    let size: IntrinsicSize = box.style.width.unit == .maxContent ? .maxContent : size
    return limits.clamp(contentWidth(of: box, size, in: block, height: height))
  }

  func childrenWidth(of box: Box, _ size: IntrinsicSize, in block: ContainingBlock, height: Float) -> Float {
    var inner: Space = Space(width: .indefinite, height: .indefinite)
    if box.survey.findings.contains(.widthsUseHeight) {
      let wrapHeight: Float = box.style.wrapsColumns ? box.heightLimits(in: block).greatest : .indefinite
      inner = Space(width: .indefinite, height: wrapHeight, definiteHeight: height).inset(
        by: box.style.padding)
      let key: UInt32 = inner.definiteHeight.or(-inner.height).bitPattern
      if key != box.cache.widthsKey {
        (box.cache.minContentWidth, box.cache.maxContentWidth) = (.indefinite, .indefinite)
        box.cache.widthsKey = key
      }
    }
    let known: Float = size == .minContent ? box.cache.minContentWidth : box.cache.maxContentWidth
    if known.isDefinite { return known }
    let width: Float = answer(
      size == .minContent ? .minContentWidth : .maxContentWidth, about: box, in: inner
    ) {
      box.style.isRow ? rowWidth(of: box, size, in: inner) : columnWidth(of: box, size, in: inner)
    }
    if size == .minContent { box.cache.minContentWidth = width } else { box.cache.maxContentWidth = width }
    return width
  }

  /// §9.9.1. The items side by side; or, for the min-content width of a row that wraps, the widest.
  private func rowWidth(of box: Box, _ size: IntrinsicSize, in inner: Space) -> Float {
    if box.rare.columns > 0 { return box.style.columnGap * Float(box.rare.columns - 1) }
    if size == .minContent, box.style.isMultiLine { return widestContribution(in: box, size, in: inner) }
    let block: ContainingBlock = ContainingBlock(width: .indefinite, height: inner.definiteHeight)
    var sum: Double = 0
    var gap: Float = 0
    var mayBeUnderMinContent: Bool = false
    for item in box.items {
      item.resolveSpacing(in: block)
      let height: Float = box.definiteHeight(ofRowItem: item, in: block)
      var width: Float = contribution(of: item, size, in: block, height: height)
      if item.style.basis.unit == .points {
        width = flexedContribution(of: item, unflexed: width, in: block, height: height)
        mayBeUnderMinContent = true
      }
      if item.rare.margin.horizontal < 0 { mayBeUnderMinContent = true }
      sum += Double(gap + width + item.rare.margin.horizontal)
      gap = box.style.columnGap
    }
    let floor: Float =
      box.style.isMultiLine && mayBeUnderMinContent ? widestContribution(in: box, .minContent, in: inner) : 0
    return max(Float(sum), floor)
  }

  /// §9.9.3. An item that cannot flex from its basis towards its contribution keeps its hypothetical size.
  private func flexedContribution(of item: Box, unflexed: Float, in block: ContainingBlock, height: Float)
    -> Float
  {
    let base: Float = item.width(item.style.basis, in: block)
    guard unflexed > base ? item.style.grow == 0 : unflexed < base && item.style.shrink == 0 else {
      return unflexed
    }
    var limits: SizeLimits = item.widthLimits(in: block)
    if item.style.traits.contains(.hasAutoMinWidth) {
      limits.raise(to: automaticMinimumWidth(of: item, in: block, height: height))
    }
    return limits.clamp(base)
  }

  /// §9.9.2. The widest item; or, for the max-content width of a column that wraps, its lines side by side.
  private func columnWidth(of box: Box, _ size: IntrinsicSize, in inner: Space) -> Float {
    guard size == .maxContent, box.style.isMultiLine else {
      return widestContribution(in: box, size, in: inner)
    }
    var container: FlexContainer = FlexContainer(box, in: inner, solver: self)
    return container.measureLinesAcross()
  }

  private func widestContribution(in box: Box, _ size: IntrinsicSize, in inner: Space) -> Float {
    let block: ContainingBlock = ContainingBlock(width: .indefinite, height: inner.definiteHeight)
    var widest: Float = 0
    for item in box.items {
      item.resolveSpacing(in: block)
      let width: Float = contribution(of: item, size, in: block, height: item.definiteHeight(in: block))
      widest = max(widest, width + item.rare.margin.horizontal)
    }
    return widest
  }

  /// §4.5, for an item of a row.
  func automaticMinimumWidth(of item: Box, in block: ContainingBlock, height: Float) -> Float {
    var content: Float = intrinsicWidth(of: item, .minContent, in: block, height: height)
    if item.hasAspectRatio {
      content = max(content, contentWidth(of: item, .minContent, in: block, height: height))
      if item.style.width.unit == .maxContent {
        return min(content, contentWidth(of: item, .maxContent, in: block, height: height))
      }
    }
    return min(content, item.width(item.style.width, in: block).or(.infinity))
  }
}

extension Box {
  /// §9.8. The height of an item of this row that is known before any flexing: its own, or the row's if it
  /// stretches across the only line.
  @inline(__always) func definiteHeight(ofRowItem item: Box, in block: ContainingBlock) -> Float {
    let stretches: Bool = block.height.isDefinite && !style.isMultiLine && alignment(of: item) == .stretch
    return item.definiteHeight(
      in: block, stretch: stretches ? block.height - item.rare.margin.vertical : .indefinite)
  }
}
