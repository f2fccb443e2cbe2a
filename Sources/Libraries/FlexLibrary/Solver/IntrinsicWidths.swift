enum IntrinsicSize {
  case minContent, maxContent
}

/// The min-content and max-content widths (CSS Sizing 3, §5). They are found apart, because most layouts never
/// need the smaller. In each function, `height` is the box's own height if that is definite.
extension Solver {
  /// The width that `width: min-content` or `max-content` gives, before the box's limits.
  @inline(__always)
  func contentWidth(of box: LayoutBox, _ size: IntrinsicSize, in block: ContainingBlock, height: Float)
    -> Float
  {
    box.has(.hasAspectRatio) && height.isDefinite
      ? box.widthByRatio(height: height) : intrinsicWidth(of: box, size, in: block, height: height)
  }

  /// The width that the content and the padding need.
  @inline(__always)
  func intrinsicWidth(of box: LayoutBox, _ size: IntrinsicSize, in block: ContainingBlock, height: Float)
    -> Float
  {
    let width: Float = innerWidth(of: box, size, in: block, height: height) + box.style.padding.horizontal
    return box.has(.hasAspectRatio) && !height.isDefinite
      ? transferredWidthLimits(of: box, in: block).clamp(width) : width
  }

  /// The width that the content alone needs.
  @inline(__always)
  func innerWidth(of box: LayoutBox, _ size: IntrinsicSize, in block: ContainingBlock, height: Float) -> Float
  {
    if box.kind == .container { return childrenWidth(of: box, size, in: block, height: height) }
    if box.kind == .empty { return 0 }
    return size == .maxContent ? leafWidth(of: box, cap: .infinity) : leafMinContentWidth(of: box)
  }

  /// What a box adds to its parent's intrinsic width, without margins (CSS Sizing 3, §5.2).
  @inline(__always)
  func contribution(of box: LayoutBox, _ size: IntrinsicSize, in block: ContainingBlock, height: Float)
    -> Float
  {
    var limits: SizeLimits = widthLimits(of: box, in: block)
    let specified: Float = box.specifiedWidth(in: block)
    if specified.isDefinite { return limits.clamp(specified) }
    if box.has(.hasAspectRatio) {
      limits = widthLimitsWithRatio(of: box, in: block, height: height, floorsAtContent: height.isDefinite)
    }
    let kind: SizeKind = box.style.widthKind
    let size: IntrinsicSize = kind == .maxContent ? .maxContent : kind == .minContent ? .minContent : size
    return limits.clamp(contentWidth(of: box, size, in: block, height: height))
  }

  func childrenWidth(of box: LayoutBox, _ size: IntrinsicSize, in block: ContainingBlock, height: Float)
    -> Float
  {
    var inner: Space = Space(width: .indefinite, height: .indefinite)
    if box.found(.widthsUseHeight) {
      let wrapHeight: Float = box.has(.wrapsColumns) ? heightLimits(of: box, in: block).greatest : .indefinite
      inner = Space(width: .indefinite, height: wrapHeight, definiteHeight: height).inset(
        by: box.style.padding)
      if inner.heightKey != box.cache.widthsKey {
        (box.cache.minContentWidth, box.cache.maxContentWidth) = (.indefinite, .indefinite)
        box.cache.widthsKey = inner.heightKey
      }
    }
    if box.style.mode == .grid, let limits = box.limitsOfAutomaticColumns(in: block) {
      return gridWidth(of: box, size, in: inner, within: limits)
    }
    let known: Float = size == .minContent ? box.cache.minContentWidth : box.cache.maxContentWidth
    if known.isDefinite { return known }
    let width: Float = answer(
      size == .minContent ? .minContentWidth : .maxContentWidth, about: box, in: inner
    ) {
      switch box.style.mode {
      case .row: rowWidth(of: box, size, in: inner)
      case .column: columnWidth(of: box, size, in: inner)
      case .block: widestContribution(in: box, size, in: inner)
      case .grid: gridWidth(of: box, size, in: inner)
      }
    }
    if size == .minContent { box.cache.minContentWidth = width } else { box.cache.maxContentWidth = width }
    return width
  }

  /// The intrinsic width of a box whose items lie one below the other.
  func widestContribution(in box: LayoutBox, _ size: IntrinsicSize, in inner: Space) -> Float {
    let block: ContainingBlock = ContainingBlock(width: .indefinite, height: inner.definiteHeight)
    var widest: Float = 0
    for item in box.items where item.style.placement == .inFlow {
      widest = max(widest, outerContribution(of: item, size, in: block))
    }
    return widest
  }

  @inline(__always)
  func outerContribution(of item: LayoutBox, _ size: IntrinsicSize, in block: ContainingBlock) -> Float {
    item.resolveSpacing(in: block)
    return contribution(of: item, size, in: block, height: definiteHeight(of: item, in: block))
      + item.style.margin.horizontal
  }
}
