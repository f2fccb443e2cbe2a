import LayoutScene

extension BoxStore {
  /// Gives CSS properties to a box that has the default style.
  mutating func apply(_ css: FlexStyle, to box: Box) {
    box.style.width = Length(css.width)
    box.style.height = Length(css.height)
    box.style.basis = Length(css.flexBasis)
    box.style.placement = css.display == .hidden ? .hidden : css.position == .absolute ? .absolute : .inFlow
    box.style.flexDirection = css.flexDirection
    box.style.wrap = css.flexWrap
    box.style.alignSelf = css.alignSelf
    box.style.alignItems = css.alignItems
    box.style.justifyContent = css.justifyContent
    box.style.alignContent = css.alignContent
    box.style.direction = css.direction
    box.style.padding = Edges(css.padding) { $0.points } + Edges(css.border) { $0 }
    (box.style.columnGap, box.style.rowGap) = (css.columnGap.points, css.rowGap.points)
    (box.style.grow, box.style.shrink) = (css.flexGrow, css.flexShrink)

    let hasPercentSpacing: Bool = css.hasPercentSpacing
    let isConstrained: Bool = hasPercentSpacing || css.constrainsItem
    box.style.traits = css.traits(hasPercentSpacing: hasPercentSpacing, isConstrained: isConstrained)
    let (margin, border): (Edges, Edges) = (Edges(css.margin) { $0.points }, Edges(css.border) { $0 })
    guard isConstrained || margin != Edges() || border != Edges() else { return }
    let rare: UnsafeMutablePointer<RareStyle> = ownRareStyle(of: box)
    (rare.pointee.margin, rare.pointee.border) = (margin, border)
    if isConstrained { rare.pointee.setConstraints(of: css) }
  }
}

extension RareStyle {
  fileprivate mutating func setConstraints(of css: FlexStyle) {
    aspectRatio = css.aspectRatio
    (minWidth, maxWidth) = (Length(css.minWidth), Length(css.maxWidth))
    (minHeight, maxHeight) = (Length(css.minHeight), Length(css.maxHeight))
    (columnGap, rowGap) = (Length(css.columnGap), Length(css.rowGap))
    inset = EdgeLengths(css.inset)
    marginLengths = EdgeLengths(css.margin)
    paddingLengths = EdgeLengths(css.padding)
  }
}

extension FlexStyle {
  @inline(__always) fileprivate func traits(hasPercentSpacing: Bool, isConstrained: Bool) -> BoxStyle.Traits {
    var traits: BoxStyle.Traits = overflow == .visible ? [] : .clips
    if overflow == .visible, minWidth.isAuto { traits.insert(.hasAutoMinWidth) }
    if overflow == .visible, minHeight.isAuto { traits.insert(.hasAutoMinHeight) }
    if hasPercentSpacing { traits.insert(.hasPercentSpacing) }
    if boxSizing == .contentBox { traits.insert([.sizesContentBox, .isIrregular]) }
    if isConstrained || !flexBasis.isAuto || alignSelf == .baseline { traits.insert(.isIrregular) }
    if height.isFraction || flexBasis.isFraction || isConstrained && constraintsUseDefiniteHeight {
      traits.insert(.usesDefiniteHeight)
    }
    return traits
  }

  @inline(__always) fileprivate var hasPercentSpacing: Bool {
    margin.contains { $0.isFraction } || padding.contains { $0.isFraction } || columnGap.isFraction
      || rowGap.isFraction
  }

  /// Whether a limit, a ratio, an inset or an automatic margin is set.
  @inline(__always) fileprivate var constrainsItem: Bool {
    aspectRatio > 0 || !maxWidth.isAuto || !maxHeight.isAuto || minWidth.isFraction || minWidth.points > 0
      || minHeight.isFraction || minHeight.points > 0 || inset.contains { !$0.isAuto }
      || margin.contains { $0.isAuto }
  }

  private var constraintsUseDefiniteHeight: Bool {
    aspectRatio > 0 || minHeight.isFraction || maxHeight.isFraction || inset.top.isFraction
      || inset.bottom.isFraction
  }
}

extension FlexStyle.Length {
  @inline(__always) fileprivate var isAuto: Bool { if case .auto = self { true } else { false } }
  @inline(__always) fileprivate var isFraction: Bool { if case .fraction = self { true } else { false } }
  /// 0 for any other kind of length.
  @inline(__always) fileprivate var points: Float { if case .points(let points) = self { points } else { 0 } }
}

extension FlexStyle.Sides {
  @inline(__always) fileprivate func contains(where test: (Value) -> Bool) -> Bool {
    test(top) || test(right) || test(bottom) || test(left)
  }
}

extension Edges {
  @inline(__always) fileprivate init<Value>(_ sides: FlexStyle.Sides<Value>, points: (Value) -> Float) {
    self.init(
      left: points(sides.left), top: points(sides.top), right: points(sides.right),
      bottom: points(sides.bottom))
  }
}
