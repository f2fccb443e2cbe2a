extension ContainingBlock {
  static var indefinite: ContainingBlock { ContainingBlock(width: .indefinite, height: .indefinite) }
  /// What the percentages in a minimum size are of, while the real containing block is indefinite.
  static var zero: ContainingBlock { ContainingBlock(width: 0, height: 0) }

  @inline(__always) init(_ inner: Space) { self.init(width: inner.width, height: inner.definiteHeight) }
}

/// The sizes that a style gives without a look at the content. All are sizes of the border box.
extension LayoutBox {
  /// Turns percentage margins and paddings into points. A parent calls this before it reads either.
  @inline(__always) func resolveSpacing(in block: ContainingBlock) {
    if has(.hasRelativeSpacing) { resolveRelativeSpacing(of: block.width) }
  }

  private func resolveRelativeSpacing(of width: Float) {
    style.margin = css.margin.edges { $0.spacing(of: width) }
    let padding: Edges = css.padding.edges { max($0.spacing(of: width), 0) } + border
    guard padding != style.padding else { return }
    style.padding = padding
    style.resolveSizes(of: css)
    if kind == .container { cache.laidOutSpace.width = -1 }
  }

  @inline(__always) var border: Edges { css.border }

  /// The gaps inside this box, whose content box is `block`.
  @inline(__always) func gaps(in block: ContainingBlock) -> (column: Float, row: Float) {
    guard has(.hasRelativeGap) else { return (style.columnGap, style.rowGap) }
    return (
      max(css.columnGap.spacing(of: block.width), 0), max(css.rowGap.spacing(of: block.height), 0)
    )
  }

  /// A length as a width. It is indefinite for `auto` and for the keywords that depend on the content.
  @inline(__always) func width(_ own: DeclaredLength, in block: ContainingBlock) -> Float {
    width(at: own.place, in: block)
  }

  @inline(__always) func height(_ own: DeclaredLength, in block: ContainingBlock) -> Float {
    height(at: own.place, in: block)
  }

  /// A place is passed in a register, where a length would take room on the stack at each call.
  private func width(at place: FlexStyle.LengthPlace, in block: ContainingBlock) -> Float {
    let length: DeclaredLength = DeclaredLength(place, of: css)
    let padding: Float = style.padding.horizontal
    if length.kind == .stretch { return max(block.width - style.margin.horizontal, padding) }
    return style.borderBox(length.resolved(of: block.width), padding: padding)
  }

  private func height(at place: FlexStyle.LengthPlace, in block: ContainingBlock) -> Float {
    let length: DeclaredLength = DeclaredLength(place, of: css)
    let padding: Float = style.padding.vertical
    if length.kind == .stretch { return max(block.height - style.margin.vertical, padding) }
    return style.borderBox(length.resolved(of: block.height), padding: padding)
  }

  @inline(__always) func specifiedWidth(in block: ContainingBlock) -> Float {
    style.widthKind.dependsOnContainingBlock ? width(css.width, in: block) : style.width
  }

  @inline(__always) func specifiedHeight(in block: ContainingBlock) -> Float {
    style.heightKind.dependsOnContainingBlock ? height(css.height, in: block) : style.height
  }

  /// `aspect-ratio` (CSS Sizing 4, §5) holds for the box that `box-sizing` names.
  func widthByRatio(height: Float) -> Float {
    let inner: Float = style.isContentBox ? height - style.padding.vertical : height
    return style.borderBox(
      min(inner * css.aspectRatio, .largestSize), padding: style.padding.horizontal)
  }

  @inline(__always) func heightByRatio(width: Float) -> Float {
    let inner: Float = style.isContentBox ? width - style.padding.horizontal : width
    return style.borderBox(min(inner / css.aspectRatio, .largestSize), padding: style.padding.vertical)
  }
}

/// The minimum and maximum sizes (CSS Sizing 3, §3.1). A keyword makes them depend on the content.
extension Solver {
  @inline(__always) func widthLimits(of box: LayoutBox, in block: ContainingBlock) -> SizeLimits {
    guard box.has(.hasUnresolvedWidthLimit) else { return box.style.widthLimits }
    guard box.has(.isCappedAtFullWidth) else { return resolveWidthLimits(of: box, in: block) }
    let least: Float = box.style.widthLimits.least
    return SizeLimits(least: least, greatest: max(block.width.or(.infinity), least))
  }

  /// While `width` is indefinite, a limit that depends on the content's height does not apply. `height` is the
  /// box's own, if that is definite.
  @inline(__always) func heightLimits(
    of box: LayoutBox, in block: ContainingBlock, width: Float = .indefinite, height: Float = .indefinite
  )
    -> SizeLimits
  {
    box.has(.hasUnresolvedHeightLimit)
      ? resolveHeightLimits(of: box, in: block, width: width, height: height) : box.style.heightLimits
  }

  private func resolveWidthLimits(of box: LayoutBox, in block: ContainingBlock) -> SizeLimits {
    // Where no space is known, `fit-content` limits as little as it can.
    func resolve(_ length: DeclaredLength, unknownSpace: Float) -> Float {
      let kind: SizeKind = length.kind
      guard kind.dependsOnContent else { return box.width(length, in: block) }
      return keywordWidth(
        of: box, kind, in: block, available: (block.width - box.style.margin.horizontal).or(unknownSpace),
        height: definiteHeight(of: box, in: block))
    }
    let least: Float = resolve(box.css.minWidth, unknownSpace: 0).or(
      box.width(box.css.minWidth, in: .zero)
    ).or(box.style.widthLimits.least)
    return SizeLimits(
      least: least,
      greatest: max(resolve(box.css.maxWidth, unknownSpace: .infinity).or(.infinity), least))
  }

  private func resolveHeightLimits(of box: LayoutBox, in block: ContainingBlock, width: Float, height: Float)
    -> SizeLimits
  {
    func resolve(_ length: DeclaredLength) -> Float {
      guard length.kind.dependsOnContent, width.isDefinite else { return box.height(length, in: block) }
      if box.has(.hasAspectRatio) { return box.heightByRatio(width: width) }
      return contentHeight(of: box, in: Space(width: width, height: height))
    }
    let least: Float = resolve(box.css.minHeight).or(box.height(box.css.minHeight, in: .zero)).or(
      box.style.heightLimits.least)
    return SizeLimits(least: least, greatest: max(resolve(box.css.maxHeight).or(.infinity), least))
  }

  /// The height that is known before the width: `height`, or `stretch` if that is `auto`.
  @inline(__always) func definiteHeight(
    of box: LayoutBox, in block: ContainingBlock, stretch: Float = .indefinite
  )
    -> Float
  {
    let size: Float = box.style.heightKind == .auto ? stretch : box.specifiedHeight(in: block)
    return size.isDefinite ? heightLimits(of: box, in: block).clamp(size) : .indefinite
  }

  /// The limits of the height, carried over to the width by the aspect ratio.
  func transferredWidthLimits(of box: LayoutBox, in block: ContainingBlock) -> SizeLimits {
    let limits: SizeLimits = heightLimits(of: box, in: block)
    return SizeLimits(
      least: box.widthByRatio(height: limits.least), greatest: box.widthByRatio(height: limits.greatest))
  }

  /// The limits of the width, carried over to the height.
  func transferredHeightLimits(of box: LayoutBox, in block: ContainingBlock) -> SizeLimits {
    let limits: SizeLimits = widthLimits(of: box, in: block)
    return SizeLimits(
      least: box.heightByRatio(width: limits.least), greatest: box.heightByRatio(width: limits.greatest))
  }
}
