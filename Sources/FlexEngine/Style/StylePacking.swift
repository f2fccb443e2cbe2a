import LayoutScene

extension BoxStore {
  /// Gives CSS properties to a box that has the default style.
  mutating func apply(_ css: borrowing FlexStyle, to box: Box) {
    let rare: RareStyle = RareStyle(css)
    box.style.width = Length(css.width)
    box.style.height = Length(css.height)
    box.style.basis = Length(css.flexBasis)
    box.style.placement = css.display == .hidden ? .hidden : css.position == .absolute ? .absolute : .inFlow
    box.style.flexDirection = css.flexDirection
    box.style.wrap = css.flexWrap
    box.style.alignSelf = css.alignSelf
    box.style.alignItems = css.alignItems == .auto ? .stretch : css.alignItems
    box.style.justifyContent = css.justifyContent
    box.style.alignContent = css.alignContent
    box.style.direction = css.direction
    box.style.padding = rare.paddingLengths.resolved(of: .indefinite) + rare.border
    box.style.columnGap = rare.columnGap.resolved(of: .indefinite).or(0)
    box.style.rowGap = rare.rowGap.resolved(of: .indefinite).or(0)
    box.style.grow = css.flexGrow
    box.style.shrink = css.flexShrink
    box.style.traits = Self.traits(of: css, packed: box.style, rare: rare)
    if rare.constrainsItem || rare.margin != Edges() || rare.border != Edges() {
      ownRareStyle(of: box).pointee = rare
    }
  }

  @inline(__always)
  private static func traits(of css: borrowing FlexStyle, packed: BoxStyle, rare: RareStyle)
    -> BoxStyle.Traits
  {
    var traits: BoxStyle.Traits = []
    if css.overflow == .visible {
      if rare.minWidth.isAuto { traits.insert(.hasAutoMinWidth) }
      if rare.minHeight.isAuto { traits.insert(.hasAutoMinHeight) }
    } else {
      traits.insert(.clips)
    }
    if rare.hasPercentSpacing { traits.insert(.hasPercentSpacing) }
    if css.boxSizing == .contentBox, rare.hasPercentSpacing || packed.padding != Edges() {
      traits.formUnion([.sizesContentBox, .isIrregular])
    }
    if rare.constrainsItem || !packed.basis.isAuto || packed.alignSelf == .baseline {
      traits.insert(.isIrregular)
    }
    if packed.height.isFraction || packed.basis.isFraction || rare.usesDefiniteHeight {
      traits.insert(.usesDefiniteHeight)
    }
    return traits
  }
}

extension RareStyle {
  @inline(__always) fileprivate init(_ css: borrowing FlexStyle) {
    self.init()
    aspectRatio = css.aspectRatio
    (minWidth, maxWidth) = (Length(css.minWidth), Length(css.maxWidth))
    (minHeight, maxHeight) = (Length(css.minHeight), Length(css.maxHeight))
    (columnGap, rowGap) = (Length(css.columnGap), Length(css.rowGap))
    border = Edges(
      left: css.border.left, top: css.border.top, right: css.border.right, bottom: css.border.bottom)
    inset = EdgeLengths(css.inset)
    marginLengths = EdgeLengths(css.margin)
    paddingLengths = EdgeLengths(css.padding)
    margin = marginLengths.resolved(of: .indefinite)
  }

  @inline(__always) fileprivate var hasPercentSpacing: Bool {
    marginLengths.contains { $0.isFraction } || paddingLengths.contains { $0.isFraction }
      || columnGap.isFraction || rowGap.isFraction
  }

  /// Whether there is more here than margins and borders in points.
  @inline(__always) fileprivate var constrainsItem: Bool {
    aspectRatio > 0 || !maxWidth.isAuto || !maxHeight.isAuto || !(minWidth.isAuto || minWidth.isZero)
      || !(minHeight.isAuto || minHeight.isZero) || inset.contains { !$0.isAuto }
      || marginLengths.contains { $0.isAuto } || hasPercentSpacing
  }

  @inline(__always) fileprivate var usesDefiniteHeight: Bool {
    aspectRatio > 0 || minHeight.isFraction || maxHeight.isFraction || inset.top.isFraction
      || inset.bottom.isFraction
  }
}
