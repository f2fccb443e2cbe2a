import CLayoutPlugin
import LayoutEngine

// Converts scene values to the structs of the C interface. Each constant of the header equals the raw value of
// the matching Swift case.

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

extension LBLength {
  init(_ value: Float, _ unit: Int) { self.init(value: value, unit: UInt32(unit)) }

  fileprivate init(_ sizing: Node.Sizing) {
    switch sizing {
    case .hug: self.init(0, LB_UNIT_AUTO)
    case .fill: self.init(0, LB_UNIT_FILL)
    case .points(let points): self.init(points, LB_UNIT_POINTS)
    case .fraction(let fraction): self.init(fraction, LB_UNIT_FRACTION)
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
      cell: UInt32(edit.cell), parent: UInt32(edit.parent), index: UInt32(edit.index))
  }
}
