import LayoutEngine

extension CellWriter {
  /// Writes a node's height and places its children, unless that has to wait for the parent's height.
  @inline(__always) mutating func writeHeight(of node: Int, in parent: Int) {
    let kind: Node.Kind = nodes[parent].kind
    let slot: Slot = Slot(node, .vertical)
    if nodes[node].fills(.vertical), kind != .flow, kind != .grid {
      guard kind == .row || (kind == .overlay && node == parent &+ 1) else { return }
      constrainToOwnHeight(node)
      return add(.fill, naturalGuide(of: node, .vertical), 1)
    }
    if case .points(let points) = nodes[node].height, nodes[node].aspect == 0 {
      add(.fix, slot, max(points, nodes[node].padding.vertical))
    } else {
      constrainToOwnHeight(node)
      add(.fill, slot, 1)
    }
    if nodes[node].childCount > 0 { placeVertically(childrenOf: node) }
  }

  /// Makes the working interval as long as a node is high when nothing stretches it.
  @inline(__always) mutating func constrainToOwnHeight(_ node: Int) {
    let slot: Slot = Slot(node, .vertical)
    let padding: Float = nodes[node].padding.vertical
    if nodes[node].aspect > 0 {
      add(.size, Slot(node, .horizontal), 1, nodes[node].aspect)
      if padding > 0 { add(.clamp, slot, padding, .infinity) }
    } else if case .points(let points) = nodes[node].height {
      add(.interval, slot, 0, max(points, padding))
    } else if nodes[node].kind == .text {
      add(.contentHeight, slot)
    } else if nodes[node].childCount == 0 {
      add(.interval, slot, 0, padding)
    } else {
      constrainToHeight(ofChildrenOf: node)
    }
  }

  /// With a container's height stored, stretches the children that fill it, and places them all.
  mutating func placeVertically(childrenOf parent: Int) {
    let kind: Node.Kind = nodes[parent].kind
    guard kind != .flow, kind != .grid else { return }
    enter(parent, .vertical)
    if kind == .column {
      writeRun(in: parent, along: .vertical)
    } else {
      for child in children(of: parent) {
        let slot: Slot = Slot(child, .vertical)
        let fills: Bool = nodes[child].fills(.vertical)
        if fills { fill(slot, atLeast: nodes[child].padding.vertical) }
        if kind == .row {
          add(.place, slot, fills ? 0 : nodes[parent].crossShare)
        } else {
          add(.place, slot, child == parent &+ 1 ? 0 : nodes[child].y)
        }
      }
    }
    for child in children(of: parent) where nodes[child].fills(.vertical) && nodes[child].childCount > 0 {
      placeVertically(childrenOf: child)
    }
  }

  private mutating func constrainToHeight(ofChildrenOf parent: Int) {
    let slot: Slot = Slot(parent, .vertical)
    let padding: Insets = nodes[parent].padding
    switch nodes[parent].kind {
    case .flow, .grid:
      add(.enclose, lineGuide(of: parent), padding.bottom)
    case .column:
      add(.interval, slot, 0, padding.vertical)
      addUp(childrenOf: parent, along: .vertical, sign: 1)
    case .row:
      add(.interval)
      for child in children(of: parent) { add(.atLeast, ownHeight(of: child)) }
      if padding.vertical > 0 { add(.resize, slot, 1, padding.vertical) }
    default:
      add(.interval, slot, 0, padding.vertical)
      add(.grow, ownHeight(of: parent &+ 1), 1)
    }
  }

  @inline(__always) private func ownHeight(of child: Int) -> Slot {
    nodes[child].fills(.vertical) ? naturalGuide(of: child, .vertical) : Slot(child, .vertical)
  }
}
