/// Facts about a style that save reading the rest of it.
struct Traits: OptionSet {
  let rawValue: UInt32

  @_transparent init(rawValue: UInt32) { self.rawValue = rawValue }

  /// `min-width` is `auto`, and the box is not a scroll container.
  static var hasAutoMinWidth: Traits { bit(0) }
  static var hasAutoMinHeight: Traits { bit(1) }
  static var isScrollContainer: Traits { bit(2) }
  static var hasAspectRatio: Traits { bit(3) }
  static var hasAutoMargin: Traits { bit(4) }
  /// `position` is `relative`, and an inset is set.
  static var hasOffset: Traits { bit(5) }
  static var hasOrder: Traits { bit(6) }
  static var hasBasis: Traits { bit(7) }
  static var grows: Traits { bit(8) }
  static var shrinks: Traits { bit(9) }

  /// A margin or a padding depends on a percentage.
  static var hasRelativeSpacing: Traits { bit(10) }
  static var hasRelativeGap: Traits { bit(11) }
  /// A limit of the width is a percentage or a keyword, so `BoxStyle.widthLimits` is not the whole answer.
  static var hasUnresolvedWidthLimit: Traits { bit(12) }
  static var hasUnresolvedHeightLimit: Traits { bit(13) }
  /// The only such limit is `max-width: 100%`, which is common enough to deserve a shortcut.
  static var isCappedAtFullWidth: Traits { bit(14) }
  /// There is a maximum width, or a minimum that can exceed the flex base size.
  static var hasWidthLimit: Traits { bit(15) }
  /// The height is more than a number of points or the content's: it has a limit, a ratio or a percentage.
  static var hasConstrainedHeight: Traits { bit(16) }
  /// The height or one of its limits depends on the height of the containing block.
  static var hasRelativeHeight: Traits { bit(17) }
  /// As an item, the box comes out differently when its container's height is definite.
  static var usesDefiniteHeight: Traits { bit(18) }
  /// A size, a limit or the basis is a keyword, other than `width: max-content`.
  static var hasSizeKeyword: Traits { bit(19) }

  /// A flex container that runs in reverse, and one that wraps.
  static var isReversed: Traits { bit(20) }
  static var isMultiLine: Traits { bit(21) }
  static var wrapsColumns: Traits { bit(22) }

  /// As a flex item, the box needs a step that the fast paths leave out.
  static var isIrregularItem: Traits { bit(23) }
  /// As a container, it does.
  static var isIrregularContainer: Traits { bit(24) }
  /// The flex base size in a row depends on a percentage.
  static var hasRelativeBaseWidth: Traits { bit(25) }
  /// There is an aspect ratio and a width, and nothing else has a say in the height but limits in points.
  static var hasHeightByRatio: Traits { bit(26) }
  /// Some sides are given as leading and trailing, so the box needs another style when its direction changes.
  static var hasLogicalSides: Traits { bit(27) }
  /// A `display: block` that is not a scroll container.
  static var isOpenBlock: Traits { bit(28) }
  /// In a block, the box needs more than its size in points or the block's width, and a place at the start.
  static var isIrregularBlockChild: Traits { bit(29) }
  /// Every style has this.
  static var any: Traits { bit(30) }
  /// In a column, the box grows, or shrinks and is not held at the height of its content by its automatic minimum.
  static var flexesInColumn: Traits { bit(31) }

  @_transparent private static func bit(_ number: UInt32) -> Traits { Traits(rawValue: 1 &<< number) }

  @inline(always) mutating func insert(_ traits: Traits, if condition: Bool) {
    self = Traits(rawValue: rawValue | (condition ? traits.rawValue : 0))
  }

  @inline(always) static func | (first: Traits, second: Traits) -> Traits {
    Traits(rawValue: first.rawValue | second.rawValue)
  }

  /// The standard library's is not inlined into a function as large as that which prepares a style.
  @inline(always) func contains(_ traits: Traits) -> Bool { rawValue & traits.rawValue == traits.rawValue }

  @inline(always) func containsAny(of traits: Traits) -> Bool { rawValue & traits.rawValue != 0 }
}

extension Traits {
  @inline(always) init(_ css: DeclaredStyle) {
    self = .any
    insertItemTraits(of: css)
    insertWidthTraits(of: css)
    insertHeightTraits(of: css)
    insertContainerTraits(of: css)
    let basis: SizeKind = css.flexBasis.kind
    insert(.hasSizeKeyword, if: basis == .stretch || basis.dependsOnContent)
    insert(
      .usesDefiniteHeight,
      if: contains(.hasRelativeHeight) || basis.dependsOnContainingBlock
        || contains(.hasOffset) && (css.inset.top.isRelative || css.inset.bottom.isRelative))
    insert(
      .isIrregularItem,
      if: containsAny(of: .hasRelativeSpacing | .hasAutoMargin | .hasOffset | .hasSizeKeyword)
        || Self.isIrregular(css.alignSelf, css.safety.alignSelf))
    insert(.isOpenBlock, if: css.display == .block && !contains(.isScrollContainer))
    insert(
      .isIrregularBlockChild,
      if: containsAny(of: .hasRelativeSpacing | .hasAutoMargin | .hasOffset)
        || containsAny(of: .hasConstrainedHeight | .hasUnresolvedWidthLimit) || css.width.kind.isUnresolved
        || css.justifySelf != .auto)
    guard contains(.hasAspectRatio), css.height.isAuto else { return }
    let hasWidth: Bool = css.width.points.isDefinite || css.width.isRelative
    insert(
      .hasHeightByRatio,
      if: hasWidth && !containsAny(of: .hasBasis | .hasUnresolvedHeightLimit | .isIrregularItem))
  }

  @inline(always) private mutating func insertItemTraits(of css: DeclaredStyle) {
    insert(.isScrollContainer, if: css.scalars.isScrollContainer)
    insert(.hasAspectRatio, if: css.aspectRatio > 0)
    insert(.hasAutoMargin, if: css.margin.isAnyAuto)
    insert(.hasOffset, if: css.position == .relative && !css.inset.areAllAuto)
    insert(.hasOrder, if: css.order != 0)
    insert(.hasBasis, if: css.flexBasis.kind != .auto)
    insert(.grows, if: css.flexGrow > 0)
    insert(.shrinks, if: css.flexShrink > 0)
    insert(.hasRelativeSpacing, if: css.margin.isAnyRelative || css.padding.isAnyRelative)
    insert(.hasLogicalSides, if: css.scalars.logicalSides != 0)
  }

  @inline(always) private mutating func insertWidthTraits(of css: DeclaredStyle) {
    let (size, least, greatest): (SizeKind, SizeKind, SizeKind) = (
      css.width.kind, css.minWidth.kind, css.maxWidth.kind
    )
    insert(.hasAutoMinWidth, if: least == .auto && !contains(.isScrollContainer))
    insert(.hasUnresolvedWidthLimit, if: least.isUnresolved || greatest.isUnresolved)
    if css.maxWidth.isWhole {
      insert(.isCappedAtFullWidth, if: !least.isUnresolved && css.boxSizing == .borderBox)
    }
    insert(
      .hasWidthLimit,
      if: greatest != .auto || least.isUnresolved || css.minWidth.points > 0
        || contains(.hasAutoMinWidth | .hasBasis))
    // Such a limit can decide how often a grid's columns repeat.
    insert(.isIrregularItem, if: css.display == .grid && contains(.hasUnresolvedWidthLimit))
    insert(
      .hasSizeKeyword, if: size.isKeyword && size != .maxContent || least.isKeyword || greatest.isKeyword)
    insert(.hasRelativeBaseWidth, if: contains(.hasBasis) ? css.flexBasis.isRelative : size == .relative)
  }

  @inline(always) private mutating func insertHeightTraits(of css: DeclaredStyle) {
    let (size, least, greatest): (SizeKind, SizeKind, SizeKind) = (
      css.height.kind, css.minHeight.kind, css.maxHeight.kind
    )
    insert(.hasAutoMinHeight, if: least == .auto && !contains(.isScrollContainer))
    insert(.hasUnresolvedHeightLimit, if: least.isUnresolved || greatest.isUnresolved)
    insert(
      .hasRelativeHeight,
      if: size.dependsOnContainingBlock || least.dependsOnContainingBlock || greatest.dependsOnContainingBlock
    )
    insert(
      .hasConstrainedHeight,
      if: greatest != .auto || least.isUnresolved || css.minHeight.points > 0 || size.isUnresolved
        || contains(.hasAspectRatio))
    let isHeld: Bool =
      size == .auto && contains(.hasAutoMinHeight) && !containsAny(of: .hasBasis | .hasAspectRatio)
    insert(.flexesInColumn, if: contains(.grows) || contains(.shrinks) && !isHeld)
    insert(.hasSizeKeyword, if: size.isKeyword || least.isKeyword || greatest.isKeyword)
    // Such a limit measures the content in the height that a definite container stretches the box to.
    insert(.usesDefiniteHeight, if: least.dependsOnContent || greatest.dependsOnContent)
  }

  @inline(always) private mutating func insertContainerTraits(of css: DeclaredStyle) {
    insert(.hasRelativeGap, if: css.columnGap.isRelative || css.rowGap.isRelative)
    guard css.display == .flex else { return insert(.isIrregularContainer, if: true) }
    let isColumn: Bool = css.flexDirection == .column || css.flexDirection == .columnReverse
    insert(.isReversed, if: css.flexDirection == .rowReverse || css.flexDirection == .columnReverse)
    insert(.isMultiLine, if: css.flexWrap != .nowrap)
    insert(.wrapsColumns, if: css.flexWrap != .nowrap && isColumn)
    insert(
      .isIrregularContainer,
      if: containsAny(of: .isReversed | .wrapsColumns | .hasRelativeGap) || css.flexWrap == .wrapReverse
        || Self.isIrregular(css.alignItems, css.safety.alignItems))
  }

  @inline(always)
  private static func isIrregular(_ alignment: FlexStyle.ItemAlignment, _ safety: FlexStyle.OverflowAlignment)
    -> Bool
  {
    switch alignment {
    case .baseline, .selfStart, .selfEnd, .left, .right: true
    default: safety == .safe
    }
  }
}

extension SizeKind {
  @inline(always) fileprivate var isUnresolved: Bool { self != .auto && self != .points }
  @inline(always) fileprivate var isKeyword: Bool { self == .stretch || dependsOnContent }
}
