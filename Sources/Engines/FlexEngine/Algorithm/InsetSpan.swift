import LayoutScene

/// The room that an absolute box has on one axis of its parent's padding box: the inset-modified containing
/// block of CSS Positioned Layout 3, §3.5.
struct InsetSpan {
  private let axis: Axis
  private let whole: Float
  /// What of the parent can be seen or scrolled to, from the top.
  private var reach: (start: Float, end: Float)
  private var start: Float = 0
  private(set) var length: Float = 0
  /// How much of the free space lies before the box.
  private var share: Float = 0
  let hasBothInsets: Bool

  init(of child: Box, in parent: Box, along axis: Axis, length whole: Float) {
    self.axis = axis
    self.whole = whole
    reach = (0, whole)
    if parent.style.traits.contains(.clips) {
      let scrollsUp: Bool = parent.style.isRow ? parent.style.wrap == .wrapReverse : parent.style.isReversed
      reach = scrollsUp ? (-.infinity, whole) : (0, .infinity)
    }
    let inset: (start: Length, end: Length) = child.rare.inset.along(axis)
    let (before, after): (Float, Float) = (inset.start.resolved(of: whole), inset.end.resolved(of: whole))
    hasBothInsets = before.isDefinite && after.isDefinite
    if before.isDefinite || after.isDefinite {
      (start, length) = (before.or(0), whole - before.or(0) - after.or(0))
      share = before.isDefinite ? 0 : 1
    } else {
      growFromStaticPosition(of: child, in: parent)
    }
    if length < 0 { (start, length) = (start + share * length, 0) }
    if hasBothInsets, axis == .down { share = Self.share(of: child.style.alignSelf) }
  }

  /// Where the border box of `child` starts.
  func offset(of child: Box, size: Float) -> Float {
    let margin: (start: Float, end: Float) = child.rare.margin.along(axis)
    let outer: Float = margin.start + size + margin.end
    let free: Float = length - outer
    let aligned: Float = start + share * free
    guard hasBothInsets else { return aligned + margin.start }
    let lengths: (start: Length, end: Length) = child.rare.marginLengths.along(axis)
    if lengths.start.isAuto, lengths.end.isAuto { return start + (free > 0 || axis == .down ? free / 2 : 0) }
    if lengths.start.isAuto { return start + free }
    guard !lengths.end.isAuto, axis == .down, child.style.alignSelf != .auto, free < 0 else {
      return (lengths.end.isAuto ? start : aligned) + margin.start
    }
    // An aligned box that overflows its insets still keeps within reach as far as it can.
    return max(min(aligned, max(start + length, reach.end) - outer), min(start, reach.start)) + margin.start
  }

  /// §4.1: without insets, the box lies where it would as the parent's only item.
  private mutating func growFromStaticPosition(of child: Box, in parent: Box) {
    let isMainAxis: Bool = (axis == .down) != parent.style.isRow
    share = isMainAxis ? Self.mainShare(in: parent) : Self.crossShare(of: child, in: parent)
    let outer: (start: Float, end: Float) = parent.style.padding.along(axis)
    let border: (start: Float, end: Float) = parent.rare.border.along(axis)
    let (first, last): (Float, Float) = (outer.start - border.start, whole - outer.end + border.end)
    let position: Float = first + share * (last - first)
    length = share == 0 ? whole - position : share == 1 ? position : 2 * min(position, whole - position)
    start = position - share * length
  }

  private static func mainShare(in parent: Box) -> Float {
    switch parent.style.justifyContent {
    case .start: 0
    case .end: 1
    case .center, .spaceAround, .spaceEvenly: 0.5
    case .flexEnd: parent.style.isReversed ? 0 : 1
    default: parent.style.isReversed ? 1 : 0
    }
  }

  private static func crossShare(of child: Box, in parent: Box) -> Float {
    let alignment: CrossAlignment = parent.declaredAlignment(of: child)
    return alignment == .stretch && parent.style.wrap == .wrapReverse ? 1 : alignment.share
  }

  private static func share(of alignment: FlexStyle.ItemAlignment) -> Float {
    alignment == .center ? 0.5 : alignment == .end || alignment == .flexEnd ? 1 : 0
  }
}
