/// The content box that a box's percentages resolve against. Either size may be indefinite.
struct ContainingBlock {
  var width: Float
  var height: Float
}

/// The least and the greatest size of a border box. Where they conflict, the least wins.
struct SizeLimits {
  var least: Float
  var greatest: Float

  @inline(__always) func clamp(_ size: Float) -> Float { max(min(size, greatest), least) }

  /// Applies an automatic minimum, which gives way to the maximum.
  @inline(__always) mutating func raise(to size: Float) { least = max(least, min(size, greatest)) }
}

/// The sizes that a style gives without a look at the content. All are sizes of the border box.
extension Box {
  var hasAspectRatio: Bool { rare.aspectRatio > 0 }

  /// Turns percentage margins and paddings into points. A parent calls this before it reads either.
  @inline(__always) func resolveSpacing(in block: ContainingBlock) {
    if style.traits.contains(.hasPercentSpacing) { resolvePercentSpacing(of: block.width) }
  }

  private func resolvePercentSpacing(of width: Float) {
    style.rare.pointee.margin = rare.marginLengths.resolved(of: width)
    let padding: Edges = rare.paddingLengths.resolved(of: width) + rare.border
    guard padding != style.padding else { return }
    style.padding = padding
    cache.laidOutSpace = .none
  }

  /// The gaps inside this box, whose content box is `block`.
  @inline(__always) func gaps(in block: ContainingBlock) -> (column: Float, row: Float) {
    guard style.traits.contains(.hasPercentSpacing) else { return (style.columnGap, style.rowGap) }
    return (rare.columnGap.resolved(of: block.width).or(0), rare.rowGap.resolved(of: block.height).or(0))
  }

  @inline(__always) func width(_ length: Length, in block: ContainingBlock) -> Float {
    borderBox(length.resolved(of: block.width), padding: style.padding.horizontal)
  }

  @inline(__always) func height(_ length: Length, in block: ContainingBlock) -> Float {
    borderBox(length.resolved(of: block.height), padding: style.padding.vertical)
  }

  /// The `height` property of a box that is `width` wide.
  @inline(__always) func specifiedHeight(in block: ContainingBlock, width: Float) -> Float {
    style.height.unit == .widthRatio ? height(following: width) : height(style.height, in: block)
  }

  /// A `height` whose unit is `widthRatio`.
  @inline(__always) func height(following width: Float) -> Float {
    max(min(width / style.height.value, .largestSize), style.padding.vertical)
  }

  @inline(__always) func widthLimits(in block: ContainingBlock) -> SizeLimits {
    let padding: Float = style.padding.horizontal
    guard style.traits.contains(.isIrregular) else { return SizeLimits(least: padding, greatest: .infinity) }
    let least: Float = width(rare.minWidth, in: block).or(padding)
    return SizeLimits(least: least, greatest: max(width(rare.maxWidth, in: block).or(.infinity), least))
  }

  @inline(__always) func heightLimits(in block: ContainingBlock) -> SizeLimits {
    let padding: Float = style.padding.vertical
    guard style.traits.contains(.isIrregular) else { return SizeLimits(least: padding, greatest: .infinity) }
    let least: Float = height(rare.minHeight, in: block).or(padding)
    return SizeLimits(least: least, greatest: max(height(rare.maxHeight, in: block).or(.infinity), least))
  }

  /// The height that is known before the width: `height`, or `stretch` if that is `auto`.
  @inline(__always) func definiteHeight(in block: ContainingBlock, stretch: Float = .indefinite) -> Float {
    let size: Float = style.height.isAuto ? stretch : height(style.height, in: block)
    return size.isDefinite ? heightLimits(in: block).clamp(size) : .indefinite
  }

  /// The width of each column of a grid whose content box is `width` wide; indefinite for any other box.
  @inline(__always) func columnWidth(in width: Float) -> Float {
    guard rare.columns > 0 else { return .indefinite }
    return max(0, width - style.columnGap * Float(rare.columns - 1)) / Float(rare.columns)
  }

  @inline(__always) private func borderBox(_ size: Float, padding: Float) -> Float {
    max(style.traits.contains(.sizesContentBox) ? size + padding : size, padding)
  }
}

/// `aspect-ratio` (CSS Sizing 4, §5), which holds for the box that `box-sizing` names.
extension Box {
  func widthByRatio(height: Float) -> Float {
    let inner: Float = style.traits.contains(.sizesContentBox) ? height - style.padding.vertical : height
    return borderBox(min(inner * rare.aspectRatio, .largestSize), padding: style.padding.horizontal)
  }

  func heightByRatio(width: Float) -> Float {
    let inner: Float = style.traits.contains(.sizesContentBox) ? width - style.padding.horizontal : width
    return borderBox(min(inner / rare.aspectRatio, .largestSize), padding: style.padding.vertical)
  }

  /// The limits of the height, carried over to the width.
  func transferredWidthLimits(in block: ContainingBlock) -> SizeLimits {
    let limits: SizeLimits = heightLimits(in: block)
    return SizeLimits(
      least: widthByRatio(height: limits.least), greatest: widthByRatio(height: limits.greatest))
  }

  /// The limits of the width, carried over to the height.
  func transferredHeightLimits(in block: ContainingBlock) -> SizeLimits {
    let limits: SizeLimits = widthLimits(in: block)
    return SizeLimits(
      least: heightByRatio(width: limits.least), greatest: heightByRatio(width: limits.greatest))
  }
}
