import CLayoutPlugin
import LayoutEngine

// Scene values as their C twins. The header numbers its constants as Swift numbers the cases of each enum.

extension LBNode {
  init(_ node: Node) {
    self.init(
      kind: node.kind.rawValue, align: node.align.rawValue, justify: node.justify.rawValue,
      child_count: UInt32(node.childCount), subtree_size: UInt32(node.subtreeSize),
      content: node.content?.rawValue ?? -1, style: -1, tie: -1, width: LBLength(node.width),
      height: LBLength(node.height), aspect: node.aspect, weight: UInt32(node.weight),
      columns: UInt32(node.columns),
      padding: LBInsets(
        top: node.padding.top, leading: node.padding.leading, bottom: node.padding.bottom,
        trailing: node.padding.trailing),
      spacing: node.spacing, line_spacing: node.lineSpacing, x: node.x, y: node.y, radius: node.radius,
      start_angle: node.startAngle)
  }
}

extension LBStyle {
  init(_ style: FlexStyle) {
    self.init(
      display: style.display.rawValue, direction: style.direction?.rawValue ?? UInt8(LB_DIRECTION_INHERIT),
      box_sizing: style.boxSizing.rawValue, position: style.position.rawValue,
      overflow: style.overflow.rawValue, flex_direction: style.flexDirection.rawValue,
      flex_wrap: style.flexWrap.rawValue, justify_content: style.justifyContent.rawValue,
      align_content: style.alignContent.rawValue, align_items: style.alignItems.rawValue,
      align_self: style.alignSelf.rawValue, flex_grow: style.flexGrow, flex_shrink: style.flexShrink,
      aspect_ratio: style.aspectRatio, flex_basis: LBLength(style.flexBasis), width: LBLength(style.width),
      height: LBLength(style.height), min_width: LBLength(style.minWidth),
      min_height: LBLength(style.minHeight), max_width: LBLength(style.maxWidth),
      max_height: LBLength(style.maxHeight), row_gap: LBLength(style.rowGap),
      column_gap: LBLength(style.columnGap), inset: LBSides(style.inset, LBLength.init),
      margin: LBSides(style.margin, LBLength.init), padding: LBSides(style.padding, LBLength.init),
      border: LBSides(style.border) { LBLength($0, LB_UNIT_POINTS) })
  }
}

extension LBSides {
  fileprivate init<Value>(_ sides: FlexStyle.Sides<Value>, _ length: (Value) -> LBLength) {
    self.init(
      top: length(sides.top), right: length(sides.right), bottom: length(sides.bottom),
      left: length(sides.left))
  }
}

extension LBLength {
  fileprivate init(_ value: Float, _ unit: Int) { self.init(value: value, unit: UInt32(unit)) }

  fileprivate init(_ sizing: Node.Sizing) {
    switch sizing {
    case .hug: self.init(0, LB_UNIT_AUTO)
    case .fill: self.init(0, LB_UNIT_FILL)
    case .points(let points): self.init(points, LB_UNIT_POINTS)
    case .fraction(let fraction): self.init(fraction, LB_UNIT_FRACTION)
    }
  }

  fileprivate init(_ length: FlexStyle.Length) {
    switch length {
    case .content: self.init(0, LB_UNIT_CONTENT)
    case .points(let points): self.init(points, LB_UNIT_POINTS)
    case .fraction(let fraction): self.init(fraction, LB_UNIT_FRACTION)
    default: self.init(0, LB_UNIT_AUTO)
    }
  }
}

extension LBCell {
  init(_ nodes: Range<Int>) {
    self.init(first_node: UInt32(nodes.lowerBound), node_count: UInt32(nodes.count))
  }
}

extension LBTie {
  init(_ tie: Tie) { self.init(target: UInt32(tie.target), x: tie.x, y: tie.y) }
}

extension LBEdit {
  init(_ edit: Edit) {
    let (change, node): (Int, Int) =
      switch edit.change {
      case .replace: (LB_CHANGE_REPLACE, 0)
      case .update(let node): (LB_CHANGE_UPDATE, node)
      case .insert(let node): (LB_CHANGE_INSERT, node)
      case .remove(let node): (LB_CHANGE_REMOVE, node)
      case .rebind: (LB_CHANGE_REBIND, 0)
      }
    self.init(
      size: MemoryLayout<LBEdit>.stride, slot: UInt32(edit.slot), change: UInt32(change), node: UInt32(node),
      cell: UInt32(edit.cell))
  }
}
