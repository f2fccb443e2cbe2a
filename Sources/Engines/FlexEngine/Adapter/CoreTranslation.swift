import LayoutScene

/// What a core node is to its parent, which decides what `hug` and `fill` mean.
enum Role {
  case root, rowItem, columnItem, wrappedItem, overlayBase, overlayLayer

  @inline(__always) init(in parent: Node.Kind, isFirst: Bool) {
    switch parent {
    case .row: self = .rowItem
    case .column: self = .columnItem
    case .overlay: self = isFirst ? .overlayBase : .overlayLayer
    default: self = .wrappedItem
    }
  }
}

extension BoxStore {
  /// Gives the flexbox equivalent of a core node to a box that has the default style. Core nodes never shrink
  /// and have no automatic minimum.
  @inline(__always) mutating func translate(_ node: Node, role: Role, direction: Direction, to box: Box) {
    let padding: Insets = node.padding
    let isMirrored: Bool = direction == .rtl
    box.style.padding = Edges(
      left: isMirrored ? padding.trailing : padding.leading, top: padding.top,
      right: isMirrored ? padding.leading : padding.trailing, bottom: padding.bottom)
    box.translateWidth(of: node, role: role)
    box.translateHeight(of: node, role: role)
    if !node.kind.isLeaf { translateContainer(node, to: box) }
    if role == .overlayLayer {
      box.style.placement = .layer
      if node.x != 0 || node.y != 0 { ownRareStyle(of: box).pointee.anchor = (node.x, node.y) }
    }
  }

  @inline(__always) private mutating func translateContainer(_ node: Node, to box: Box) {
    box.style.alignItems = .flexStart
    box.style.alignContent = .flexStart
    (box.style.columnGap, box.style.rowGap) = (node.spacing, node.spacing)
    switch node.kind {
    case .row: box.translateAlignment(of: node)
    case .column:
      box.style.flexDirection = .column
      box.translateAlignment(of: node)
    case .flow:
      box.style.wrap = .wrap
      box.style.rowGap = node.lineSpacing
    case .grid:
      box.style.wrap = .wrap
      ownRareStyle(of: box).pointee.columns = node.columns
    default: break  // An overlay is a row of one item, with layers over it.
    }
  }
}

extension Box {
  @inline(__always) fileprivate func translateWidth(of node: Node, role: Role) {
    guard role != .root else { return }
    switch node.width {
    case .points(let points): style.width = Length(value: points, unit: .points)
    case .fraction(let fraction): style.width = Length(value: fraction, unit: .fraction)
    case .hug: style.width = Length(unit: role == .rowItem ? .maxContent : .cappedContent)
    case .fill where role == .rowItem: (style.width, style.grow) = (.zero, Float(node.weight))
    case .fill: style.width = Length(value: 1, unit: .fraction)
    }
  }

  @inline(__always) fileprivate func translateHeight(of node: Node, role: Role) {
    guard node.aspect <= 0 else {
      style.height = Length(value: node.aspect, unit: .widthRatio)
      return
    }
    switch (node.height, role) {
    case (.points(let points), _): style.height = Length(value: points, unit: .points)
    case (.fill, .rowItem), (.fill, .overlayBase): style.alignSelf = .stretch
    case (.fill, .columnItem): (style.height, style.grow) = (.zero, Float(node.weight))
    case (.fill, .overlayLayer): style.height = Length(value: 1, unit: .fraction)
    default: break
    }
  }

  @inline(__always) fileprivate func translateAlignment(of node: Node) {
    style.alignItems =
      switch node.align {
      case .start: .flexStart
      case .center: .center
      case .end: .flexEnd
      }
    style.justifyContent =
      switch node.justify {
      case .start: .flexStart
      case .center: .center
      case .end: .flexEnd
      case .between: .spaceBetween
      }
  }
}
