/// The room that an absolute box has on one axis of its containing block: the inset-modified containing block of
/// CSS Positioned Layout 3, §3.5.
struct InsetSpan {
  private let axis: Axis
  /// The part of the positioned ancestor that can be seen or scrolled to, from the start of the containing block.
  private var reach: (start: Float, end: Float)
  private var start: Float = 0
  private(set) var length: Float = 0
  /// How much of the free space lies before the box.
  private var share: Float = 0
  /// For a safe alignment, the share that an overflowing box takes.
  private var safeShare: Float?
  /// Whether an overflowing box is moved back within reach.
  private var keepsWithinReach: Bool = false
  private let hasBothInsets: Bool
  /// An automatic size stretches only between two insets.
  private(set) var stretch: Stretch = .none

  @inline(__always)
  init(
    of child: LayoutBox, in container: LayoutBox, along axis: Axis, length whole: Float,
    within reach: (start: Float, end: Float), staticPosition: () -> StaticPosition
  ) {
    self.axis = axis
    self.reach = reach
    let inset: (start: DeclaredLength, end: DeclaredLength) = child.css.inset.along(axis)
    let (before, after): (Float, Float) = (inset.start.resolved(of: whole), inset.end.resolved(of: whole))
    hasBothInsets = before.isDefinite && after.isDefinite
    if before.isDefinite || after.isDefinite {
      (start, length) = (before.or(0), whole - before.or(0) - after.or(0))
      share = before.isDefinite ? 0 : 1
    } else {
      grow(from: staticPosition(), in: whole)
    }
    if length < 0 { (start, length) = (start + share * length, 0) }
    if hasBothInsets { align(child, in: container) }
  }

  /// Where the border box of `child` starts.
  @inline(__always) func offset(of child: LayoutBox, size: Float) -> Float {
    let margin: (start: Float, end: Float) = child.style.margin.along(axis)
    let outer: Float = margin.start + size + margin.end
    let free: Float = length - outer
    if hasBothInsets, let share = child.autoMarginShare(along: axis) {
      return start + margin.start + (share == 0.5 && free < 0 && axis != .down ? 0 : share * free)
    }
    let aligned: Float = start + (free < 0 ? safeShare ?? share : share) * free
    guard keepsWithinReach, free < 0 else { return aligned + margin.start }
    return max(min(aligned, max(start + length, reach.end) - outer), min(start, reach.start)) + margin.start
  }

  /// Without insets, the room reaches from the static position to the edges of the containing block.
  private mutating func grow(from position: StaticPosition, in whole: Float) {
    (share, safeShare) = (position.share, position.safeShare)
    let offset: Float = position.offset
    length = share == 0 ? whole - offset : share == 1 ? offset : 2 * min(offset, whole - offset)
    start = offset - share * length
  }

  /// Between two insets, the box's own `align-self` or `justify-self` applies (CSS Box Alignment 3, §4.4.1.2).
  @inline(__always) private mutating func align(_ child: LayoutBox, in container: LayoutBox) {
    let alignment: DeclaredAlignment = axis == .down ? child.ownAlignSelf : child.ownJustifySelf
    stretch = Stretch(alignment)
    guard !alignment.isNormal else { return }
    share = alignment.resolved(for: child, along: axis).share
    safeShare = alignment.safety == .safe ? 0 : nil
    keepsWithinReach = alignment.safety == .unspecified
    guard container.has(.isScrollContainer) else { return }
    let isMainAxis: Bool = (axis == .down) == (container.style.mode == .column)
    let scrollsBackwards: Bool = isMainAxis ? container.has(.isReversed) : container.isWrapReversed
    reach = scrollsBackwards ? (-.infinity, reach.end) : (reach.start, .infinity)
  }
}
