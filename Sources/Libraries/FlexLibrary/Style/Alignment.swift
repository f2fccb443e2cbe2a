/// `align-self` or `justify-self` once directions are resolved. `start` is the top, or the side where the
/// container's text starts.
enum SelfAlignment: UInt8 {
  case start, center, end, stretch, baseline

  /// For the keywords whose meaning depends on no direction. `normal` becomes `stretch`.
  @inline(__always) init(_ keyword: FlexStyle.ItemAlignment) {
    self =
      switch keyword {
      case .start, .flexStart, .selfStart, .left: .start
      case .end, .flexEnd, .selfEnd, .right: .end
      case .center: .center
      case .baseline: .baseline
      default: .stretch
      }
  }

  /// How much of the free space lies before an item.
  @inline(__always) var share: Float { self == .center ? 0.5 : self == .end ? 1 : 0 }
}

/// A value of `align-self` or `justify-self`, with its `safe` or `unsafe` (CSS Box Alignment 3, §6).
struct DeclaredAlignment {
  let keyword: FlexStyle.ItemAlignment
  let safety: FlexStyle.OverflowAlignment

  var isNormal: Bool { keyword == .auto || keyword == .normal }

  /// The meaning for `item` on an axis of its container. `isReversed` swaps `flex-start` and `flex-end`.
  @inline(__always) func resolved(for item: LayoutBox, along axis: Axis, isReversed: Bool = false)
    -> SelfAlignment
  {
    let alignment: SelfAlignment = SelfAlignment(keyword)
    let isSwapped: Bool =
      switch keyword {
      case .flexStart, .flexEnd: isReversed
      case .selfStart, .selfEnd: axis != .down && item.inlineAxis != axis
      case .left, .right: axis == .leftward
      default: false
      }
    return !isSwapped ? alignment : alignment == .start ? .end : .start
  }

  /// The free space that the alignment divides. A safe one ignores an overflow, and so stays at the start.
  @inline(__always) func usable(_ free: Float) -> Float { safety == .safe ? max(free, 0) : free }
}

extension LayoutBox {
  @inline(__always) var ownAlignSelf: DeclaredAlignment {
    DeclaredAlignment(keyword: css.alignSelf, safety: css.safety.alignSelf)
  }

  @inline(__always) var ownJustifySelf: DeclaredAlignment {
    DeclaredAlignment(keyword: css.justifySelf, safety: css.safety.justifySelf)
  }

  /// The `align-self` of an item of this box, where `auto` takes this box's `align-items`.
  @inline(__always) func alignSelf(of item: LayoutBox) -> DeclaredAlignment {
    item.css.alignSelf != .auto
      ? item.ownAlignSelf
      : DeclaredAlignment(keyword: css.alignItems, safety: css.safety.alignItems)
  }

  @inline(__always) func justifySelf(of item: LayoutBox) -> DeclaredAlignment {
    item.css.justifySelf != .auto
      ? item.ownJustifySelf
      : DeclaredAlignment(keyword: css.justifyItems, safety: css.safety.justifyItems)
  }

  /// `justify-content` with `left` and `right` as `start` or `end`. In a column, both mean `start`.
  @inline(__always) var justifyContent: FlexStyle.ContentAlignment {
    let keyword: FlexStyle.ContentAlignment = css.justifyContent
    guard keyword == .left || keyword == .right else { return keyword }
    return style.mode == .column || (keyword == .left) == (inlineAxis == .rightward) ? .start : .end
  }

  /// Where `justify-content` puts the free space among `count` items or tracks.
  @inline(__always) func justifying(_ free: Double, count: Int) -> Distribution {
    Distribution(
      justifyContent, isSafe: css.safety.justifyContent == .safe, free: free, count: count,
      isReversed: has(.isReversed))
  }

  /// Where `align-content` puts the free space among `count` lines or tracks.
  func aligning(_ free: Double, count: Int) -> Distribution {
    Distribution(
      css.alignContent, isSafe: css.safety.alignContent == .safe, free: free, count: count,
      isReversed: isWrapReversed)
  }

  /// Whether `align-content` stretches lines or tracks.
  var stretchesContent: Bool { css.alignContent == .normal || css.alignContent == .stretch }

  @inline(__always) var isWrapReversed: Bool { has(.isMultiLine) && css.flexWrap == .wrapReverse }

  /// Which of the margins along an axis are `auto`.
  @inline(__always) func autoMargins(along axis: Axis) -> (start: Bool, end: Bool) {
    guard has(.hasAutoMargin) else { return (false, false) }
    let margin: (start: DeclaredLength, end: DeclaredLength) = css.margin.along(axis)
    return (margin.start.isAuto, margin.end.isAuto)
  }

  /// How much of the free space the automatic margins along an axis put before the box, if it has any.
  @inline(__always) func autoMarginShare(along axis: Axis) -> Float? {
    let auto: (start: Bool, end: Bool) = autoMargins(along: axis)
    return auto.start ? (auto.end ? 0.5 : 1) : auto.end ? 0 : nil
  }
}

/// Where `justify-content` or `align-content` puts the free space (CSS Box Alignment 3, §5).
struct Distribution {
  private(set) var before: Double = 0
  private(set) var between: Double = 0

  /// All of it at the end.
  init() {}

  /// `before` counts from the top or from where text starts, even if the `count` subjects run in reverse.
  @inline(__always)
  init(_ alignment: FlexStyle.ContentAlignment, isSafe: Bool, free: Double, count: Int, isReversed: Bool) {
    switch alignment {
    case .normal, .stretch: before = isReversed ? free : 0
    case .end: before = isSafe ? max(free, 0) : free
    case .center: before = (isSafe ? max(free, 0) : free) / 2
    case .flexStart, .flexEnd:
      before = isReversed == (alignment == .flexEnd) ? 0 : isSafe ? max(free, 0) : free
    case .spaceBetween:
      if free > 0, count > 1 { between = free / Double(count &- 1) } else if isReversed { before = free }
    case .spaceAround:
      between = max(free, 0) / Double(max(count, 1))
      before = between / 2
    case .spaceEvenly:
      between = max(free, 0) / Double(count &+ 1)
      before = between
    default: break
    }
  }
}
