import LayoutEngine

extension CellWriter {
  /// Writes a node's height and places its children. If the node fills its parent's height, that must wait,
  /// and only the height that the parent needs from it is written.
  @inline(__always) func writeHeight(of node: Int, in parent: Int, into plan: inout PlanBuilder) {
    let kind: Node.Kind = nodes[parent].kind
    if nodes[node].fills(.vertical), kind != .flow, kind != .grid {
      guard kind == .row || (kind == .overlay && node == parent &+ 1) else { return }
      return plan.size(naturalGuide(of: node), .vertical) { constrainToOwnHeight(of: node, &$0) }
    }
    if nodes[node].aspect > 0 {
      plan.size(node, .vertical, atLeastPadding(of: node, .vertical)) {
        $0.aspect(nodes[node].aspect, of: node)
      }
    } else if case .points(let points) = nodes[node].height {
      plan.size(node, .vertical, .fixed(max(points, nodes[node].padding.vertical)))
    } else {
      plan.size(node, .vertical) { constrainToOwnHeight(of: node, &$0) }
    }
    if nodes[node].childCount > 0 { placeVertically(childrenOf: node, into: &plan) }
  }

  /// Adds the constraints that give a node's height when nothing stretches it.
  @inline(__always) func constrainToOwnHeight(of node: Int, _ height: inout BlockConstraints) {
    let padding: Float = nodes[node].padding.vertical
    if nodes[node].aspect > 0 {
      height.aspect(nodes[node].aspect, of: node)
    } else if case .points(let points) = nodes[node].height {
      height.reset(length: max(points, padding))
    } else if nodes[node].kind == .text {
      height.content(of: node)
    } else if nodes[node].childCount == 0 {
      height.reset(length: padding)
    } else {
      constrainToHeight(ofChildrenOf: node, &height)
    }
  }

  /// For a container that has its height: stretches the children that fill it, and places all children.
  func placeVertically(childrenOf parent: Int, into plan: inout PlanBuilder) {
    let kind: Node.Kind = nodes[parent].kind
    guard kind != .flow, kind != .grid else { return }
    enter(parent, .vertical, in: &plan)
    if kind == .column {
      writeStack(parent, along: .vertical, into: &plan)
    } else {
      for child in nodes.children(of: parent) {
        let fills: Bool = nodes[child].fills(.vertical)
        if fills { plan.size(child, .vertical, atLeastPadding(of: child, .vertical)) }
        let share: Float =
          kind == .row ? (fills ? 0 : nodes[parent].crossShare) : (child == parent &+ 1 ? 0 : nodes[child].y)
        plan.place(child, .vertical, Block.Alignment(share: share))
      }
    }
    for child in nodes.children(of: parent) where nodes[child].fills(.vertical) && nodes[child].childCount > 0
    {
      placeVertically(childrenOf: child, into: &plan)
    }
  }

  @inline(__always) private func constrainToHeight(ofChildrenOf parent: Int, _ height: inout BlockConstraints)
  {
    let padding: Insets = nodes[parent].padding
    switch nodes[parent].kind {
    case .flow, .grid:
      height.enclose(lastLine(of: parent), gap: padding.bottom)
    case .column:
      height.reset(length: padding.vertical)
      addLengths(ofChildrenOf: parent, along: .vertical, sign: 1, to: &height)
    case .row:
      height.reset()
      for child in nodes.children(of: parent) { height.atLeast(lengthOf: ownHeight(of: child)) }
      if padding.vertical > 0 { height.add(padding.vertical) }
    default:
      height.reset(length: padding.vertical)
      height.add(lengthOf: ownHeight(of: parent &+ 1))
    }
  }

  /// The element or guide that holds a child's height before its parent stretches it.
  @inline(__always) private func ownHeight(of child: Int) -> Int {
    nodes[child].fills(.vertical) ? naturalGuide(of: child) : child
  }
}
