/// Where an absolute box without insets lies on one axis (CSS Positioned Layout 3, §3.5).
struct StaticPosition {
  /// A point, from the start of the containing block.
  var offset: Float
  /// The part of the box that lies before that point: 0, a half or all of it.
  var share: Float
  /// For a safe alignment, the `share` that the box takes instead if it overflows.
  var safeShare: Float?
}

extension LayoutBox {
  /// The static position of a child, which is roughly where it would lie as this box's only item. `anchor` is the
  /// rectangle to align it in, as a frame in a containing block that is `whole` long on `axis`.
  @inline(never) func staticPosition(of child: LayoutBox, along axis: Axis, in anchor: Frame, of whole: Float)
    -> StaticPosition
  {
    let own: Axis = axis == .down ? .down : inlineAxis
    let declared: DeclaredAlignment = staticAlignment(of: child, along: own)
    var share: Float = staticShare(of: child, declared: declared, along: own)
    // Chromium ignores a `safe` that comes from the parent's `align-items` or `justify-items`.
    let isOwn: Bool =
      (axis == .down || style.mode == .column ? child.css.alignSelf : child.css.justifySelf)
      != .auto
    var safeShare: Float? = declared.safety == .safe && isOwn ? 0 : nil
    if axis == .down {
      let offset: Float = style.mode == .block ? child.mainSize : share * anchor.height
      return StaticPosition(offset: anchor.y + offset, share: share, safeShare: safeShare)
    }
    if own != axis { (share, safeShare) = (1 - share, safeShare.map { 1 - $0 }) }
    let start: Float = axis.x(at: anchor.x, size: anchor.width, in: whole)
    return StaticPosition(offset: start + share * anchor.width, share: share, safeShare: safeShare)
  }

  private func staticAlignment(of child: LayoutBox, along axis: Axis) -> DeclaredAlignment {
    switch style.mode {
    case .row, .column:
      axis == flexCrossAxis ? alignSelf(of: child) : DeclaredAlignment(keyword: .auto, safety: .unspecified)
    case .grid: axis == .down ? alignSelf(of: child) : justifySelf(of: child)
    case .block: axis == .down ? child.ownAlignSelf : justifySelf(of: child)
    }
  }

  private func staticShare(of child: LayoutBox, declared: DeclaredAlignment, along axis: Axis) -> Float {
    if style.mode == .row || style.mode == .column, axis != flexCrossAxis { return staticMainShare }
    let alignment: SelfAlignment = declared.resolved(for: child, along: axis, isReversed: isWrapReversed)
    return alignment == .stretch && isWrapReversed ? 1 : alignment.share
  }

  /// Flexbox §4.1.
  private var staticMainShare: Float {
    switch justifyContent {
    case .start: 0
    case .end: 1
    case .center, .spaceAround, .spaceEvenly: 0.5
    case .flexEnd: has(.isReversed) ? 0 : 1
    default: has(.isReversed) ? 1 : 0
    }
  }
}
