import LayoutEngine

/// A node of a capture, with the rules that make it mean in CSS what it meant to Yoga at its place in the tree.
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

  /// Why a node's children make it take all the room that it is offered.
  private enum FillCause: Comparable {
    case growth, percentage
  }

  let source: CaptureSource
  var style: FlexStyle
  let errata: YogaConfig.Errata
  private let measurement: YogaNodeState.Measurement?
  private let children: [CapturedNode]
  private var fillCause: [StyleAxis: FillCause] = [:]
  /// Whether the node's natural width comes from content that took most of its room, which a resize may cut.
  private var holdsWideContent: Bool = false

  init(
    source: CaptureSource, style: FlexStyle, errata: YogaConfig.Errata,
    measurement: YogaNodeState.Measurement?,
    children: [CapturedNode]
  ) {
    self.source = source
    self.style = style
    self.errata = errata
    self.measurement = measurement
    self.children = children
    let items: [CapturedNode] = items
    holdsWideContent =
      measurement.map { $0.size.width > ($0.offeredWidth ?? .infinity) / 2 }
      ?? items.contains { $0.holdsWideContent && [.auto, .fraction(1)].contains($0.style.width) }
    for axis in StyleAxis.allCases {
      fillCause[axis] = items.compactMap { $0.fillCause(passedTo: style, axis, errata: errata) }.max()
    }
  }

  /// The nodes that this one lays out in its lines. A `display: contents` child gives its place to its own.
  private var items: [CapturedNode] {
    children.flatMap { child in
      child.style.display == .contents
        ? child.items : child.style.display == .hidden || child.style.position == .absolute ? [] : [child]
    }
  }

  /// Whether this node, as a root that has a maximum size, takes all of that size.
  func fillsRoom(asRootAlong axis: StyleAxis) -> Bool {
    let hasGrowingItem: Bool = axis.isMain(in: style) && items.contains { $0.style.flexGrow > 0 }
    return fillCause[axis] != nil || (hasGrowingItem && errata.contains(.stretchFlexBasis))
  }

  /// Why nodes of this tree only approximate the app's, once for each such node. Call `cell` first.
  var approximations: [String] {
    [source.approximation].compactMap(\.self) + children.flatMap(\.approximations)
  }

  /// This tree as a cell. Call `becomeRoot` first.
  func cell() -> Element {
    let width: Room = style.width != .content ? .definite : style.maxWidth != .auto ? .bounded : .unbounded
    let height: Room = style.height != .auto ? .definite : style.maxHeight != .auto ? .bounded : .unbounded
    return element(style: style, width: width, height: height, containingBlock: style)
  }

  private func fillCause(passedTo parent: FlexStyle, _ axis: StyleAxis, errata: YogaConfig.Errata)
    -> FillCause?
  {
    let isMain: Bool = axis.isMain(in: parent)
    if style.startingSize(axis, in: parent) == .fraction(1) {
      // Across the main axis, Yoga measures such a node by its content. Only percentages in there see the room.
      return isMain || fillCause[axis] == .percentage ? .percentage : nil
    }
    if takesRoom(axis, in: parent) { return fillCause[axis] }
    // A column is measured at an exact width, and Yoga then skips growing.
    let growsRow: Bool = isMain && axis == .horizontal && style.flexGrow > 0
    return growsRow && errata.contains(.stretchFlexBasis) ? .growth : nil
  }

  private func takesRoom(_ axis: StyleAxis, in parent: FlexStyle) -> Bool {
    fillCause[axis] != nil && style.startingSize(axis, in: parent) == .auto && !parent.scrolls(along: axis)
  }

  private func element(style own: FlexStyle, width: Room, height: Room, containingBlock outer: FlexStyle)
    -> Element
  {
    warnOfCrossedLimits()
    let containingBlock: FlexStyle = own.position == .static ? outer : own
    func convert(_ child: CapturedNode) -> Element {
      var css: FlexStyle = child.style
      if css.display == .contents { return Element(.flex, style: css, children: child.children.map(convert)) }
      if css.position == .absolute {
        child.placeAbsolutely(&css, in: self, containingBlock: containingBlock)
      } else {
        child.placeInFlow(&css, in: own)
      }
      let childWidth: Room = child.place(&css, .horizontal, in: own, room: width)
      let childHeight: Room = child.place(&css, .vertical, in: own, room: height)
      return child.element(
        style: css, width: childWidth, height: childHeight, containingBlock: containingBlock)
    }
    return Element(
      .flex, content: measurement.map { .fixed($0.size) }, style: own, children: children.map(convert))
  }

  /// Rewrites `css` for the parent's room on one axis, and returns this node's own room.
  private func place(_ css: inout FlexStyle, _ axis: StyleAxis, in parent: FlexStyle, room: Room) -> Room {
    if css.position == .absolute {
      let isPinned: Bool = axis.ends(of: css.inset).allSatisfy { $0 != .auto }
      return isPinned || css[keyPath: axis.size] != .auto ? .definite : .unbounded
    }
    if css.display != .hidden { warnOfDepartures(axis, in: parent, isSizedByContent: room != .definite) }
    if room == .unbounded { Self.sizeByContent(&css, axis, in: parent) }
    if room == .bounded, axis == .horizontal, axis.isMain(in: parent), !errata.contains(.stretchFlexBasis),
      case .points = css.flexBasis
    {
      // Yoga sums the items' bases to find the width of a row, where CSS sums their widths.
      css.width = css.flexBasis
    }
    if css.startingSize(axis, in: parent) != .auto { return .definite }
    if css.isStretched(axis, in: parent) { return room }
    if room == .definite, takesRoom(axis, in: parent) {
      source.approximate(
        "guessed size",
        "Yoga lets this node's children take all the available room, so it is guessed to fill its parent.")
      Self.fill(&css, axis, in: parent)
      return .definite
    }
    if room == .unbounded || parent.scrolls(along: axis) { return .unbounded }
    // Yoga cuts content and wraps lines at the room, but in CSS a node gives way only by shrinking.
    let wraps: Bool = room == .definite && css.flexWrap != .nowrap && axis.isMain(in: css)
    if wraps || (axis == .horizontal && holdsWideContent), css[keyPath: axis.maximum] == .auto,
      !axis.isMain(in: parent) || css.flexShrink == 0
    {
      css[keyPath: axis.maximum] = .fraction(1)
    }
    return .bounded
  }

  /// Without room to divide, Yoga ignores a basis and a percentage.
  private static func sizeByContent(_ css: inout FlexStyle, _ axis: StyleAxis, in parent: FlexStyle) {
    guard axis.isMain(in: parent) else { return }
    css.flexBasis = .auto
    if css[keyPath: axis.size].isPercentage { css[keyPath: axis.size] = .auto }
  }

  /// Makes a node fill its parent. A size of 100% would leave no room for margins, or for the siblings of a node that
  /// grows anyway, so such a node grows or stretches instead.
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
