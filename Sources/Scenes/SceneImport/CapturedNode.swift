import Basics
import LayoutScene

/// A node of a capture, with the rules that make it mean in CSS what it meant to Yoga in its place.
///
/// The two differ where a size is automatic. CSS then asks the content alone, while Yoga hands down the room
/// that is available, and lets percentages and growing children take it.
struct CapturedNode {
  /// How Yoga finds a node's size along one axis.
  private enum Room {
    case definite
    /// From the content, within what an ancestor offers.
    case bounded
    /// From the content alone, as along a scroll view.
    case unbounded
  }

  /// Why a node's children take all the room that it is offered.
  private enum Greed: Comparable {
    case growth, percentage
  }

  /// Yoga's last query of a leaf.
  struct Measurement {
    var size: Size
    var offeredWidth: Float?
  }

  var style: FlexStyle
  private let measurement: Measurement?
  private let children: [CapturedNode]
  private var greed: [StyleAxis: Greed] = [:]
  /// Whether the node's natural width comes from content that took most of its room, which a resize may cut.
  private let holdsWideContent: Bool

  /// Under the erratum `stretchesFlexBasis`, a child that grows makes its row take the room.
  init(style: FlexStyle, measurement: Measurement?, children: [CapturedNode], stretchesFlexBasis: Bool) {
    self.style = style
    self.measurement = measurement
    self.children = children
    holdsWideContent =
      measurement.map { $0.size.width > ($0.offeredWidth ?? .infinity) / 2 }
      ?? children.contains {
        $0.holdsWideContent && [.auto, .fraction(1)].contains($0.style.width)
          && $0.style.position != .absolute
      }
    for axis in StyleAxis.allCases {
      greed[axis] = children.compactMap {
        $0.greed(passedTo: style, axis, stretchesFlexBasis: stretchesFlexBasis)
      }.max()
    }
  }

  /// Frees the root's size on an axis from the minimum and maximum that pin it, and returns that size.
  mutating func unpin(_ axis: StyleAxis, available: Float?) -> Float? {
    let (minimum, maximum): (FlexStyle.Length, FlexStyle.Length) = (
      style[keyPath: axis.minimum], style[keyPath: axis.maximum]
    )
    guard minimum == maximum || (minimum == .points(0) && maximum == .auto) else { return nil }
    let size: Float? =
      switch minimum == maximum ? minimum : style[keyPath: axis.size] {
      case .points(let points): points
      case .fraction(let fraction): available.map { min($0 * fraction, Limits.magnitude) }
      default: available
      }
    guard size != nil else { return nil }
    (style[keyPath: axis.size], style[keyPath: axis.minimum], style[keyPath: axis.maximum]) = (
      .auto, .points(0), .auto
    )
    return size
  }

  /// This tree as a cell, whose width the run gives.
  func cell() -> Element {
    let height: Room = style.height != .auto ? .definite : style.maxHeight != .auto ? .bounded : .unbounded
    return element(style: style, width: .definite, height: height)
  }

  private func greed(passedTo parent: FlexStyle, _ axis: StyleAxis, stretchesFlexBasis: Bool) -> Greed? {
    guard style.position != .absolute, style.display != .hidden else { return nil }
    let isMain: Bool = axis.isMain(in: parent)
    if style.startingSize(axis, in: parent) == .fraction(1) {
      // Across the main axis Yoga measures such a node by its content, in which only percentages see the room.
      return isMain || greed[axis] == .percentage ? .percentage : nil
    }
    if takesRoom(axis, in: parent) { return greed[axis] }
    // A column is measured at an exact width, and Yoga then skips growing.
    return isMain && axis == .horizontal && stretchesFlexBasis && style.flexGrow > 0 ? .growth : nil
  }

  private func takesRoom(_ axis: StyleAxis, in parent: FlexStyle) -> Bool {
    greed[axis] != nil && style.startingSize(axis, in: parent) == .auto && !parent.scrolls(along: axis)
  }

  private func element(style own: FlexStyle, width: Room, height: Room) -> Element {
    let elements: [Element] = children.map { child in
      var style: FlexStyle = child.style
      let childWidth: Room = child.place(&style, .horizontal, in: own, room: width)
      let childHeight: Room = child.place(&style, .vertical, in: own, room: height)
      return child.element(style: style, width: childWidth, height: childHeight)
    }
    return Element(.flex, content: measurement.map { .fixed($0.size) }, style: own, children: elements)
  }

  /// Rewrites `css` for the parent's room on one axis, and returns this node's own.
  private func place(_ css: inout FlexStyle, _ axis: StyleAxis, in parent: FlexStyle, room: Room) -> Room {
    if css.position == .absolute {
      let isPinned: Bool = axis.ends(of: css.inset).allSatisfy { $0 != .auto }
      return isPinned || css[keyPath: axis.size] != .auto ? .definite : .unbounded
    }
    if room == .unbounded { Self.sizeByContent(&css, axis, in: parent) }
    if css.startingSize(axis, in: parent) != .auto { return .definite }
    if css.isStretched(axis, in: parent) { return room }
    if room == .definite, takesRoom(axis, in: parent) {
      Self.fill(&css, axis, in: parent)
      return .definite
    }
    if room == .unbounded || parent.scrolls(along: axis) { return .unbounded }
    guard axis == .horizontal, holdsWideContent, css.maxWidth == .auto else { return .bounded }
    // Yoga caps content at the room, but in CSS a block of one size gives way only by shrinking.
    if !axis.isMain(in: parent) || css.flexShrink == 0 { css.maxWidth = .fraction(1) }
    return .bounded
  }

  /// Without room to divide, Yoga ignores a basis and a percentage.
  private static func sizeByContent(_ css: inout FlexStyle, _ axis: StyleAxis, in parent: FlexStyle) {
    guard axis.isMain(in: parent) else { return }
    css.flexBasis = .auto
    if case .fraction = css[keyPath: axis.size] { css[keyPath: axis.size] = .auto }
  }

  /// 100%, unless that would leave nothing for the margins, or for the siblings of a node that grows anyway.
  private static func fill(_ css: inout FlexStyle, _ axis: StyleAxis, in parent: FlexStyle) {
    let hasMargins: Bool = axis.ends(of: css.margin).contains { $0 != .points(0) && $0 != .auto }
    if axis.isMain(in: parent), hasMargins || css.flexGrow > 0 {
      (css.flexBasis, css.flexGrow) = (.points(0), css.flexGrow > 0 ? css.flexGrow : 1)
    } else if hasMargins {
      css.alignSelf = .stretch
    } else {
      css[keyPath: axis.size] = .fraction(1)
    }
  }
}
