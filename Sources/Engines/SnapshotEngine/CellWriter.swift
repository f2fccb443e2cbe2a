import LayoutEngine

typealias Axis = Interval.Axis

/// Writes the blocks for one cell of a scene into a `PlanBuilder`. Each node is the element of the same
/// number.
///
/// In a scene, widths depend on parents, heights on children, and positions on both. The blocks are written
/// in that order, so they need no sorting. Only tied layers can refer to any node, and the library sorts
/// their blocks.
struct CellWriter {
  let nodes: NodeBuffer

  /// Writes the blocks of all nodes, as if none were tied.
  func write(into plan: inout PlanBuilder) {
    plan.begin(elementCount: nodes.count, guideCount: nodes.count)
    plan.size(0, .horizontal, atLeastPadding(of: 0, .horizontal)) {
      $0.reset()
      $0.matchSnapshotSize()
    }
    if nodes[0].childCount > 0 { writeInside(0, hasNaturalWidths: false, into: &plan) }
    plan.size(0, .vertical, atLeastPadding(of: 0, .vertical)) {
      constrainToOwnHeight(of: 0, &$0)
      $0.matchSnapshotSize()
    }
    if nodes[0].childCount > 0 { placeVertically(childrenOf: 0, into: &plan) }
  }

  /// A block for each tied layer, which pins it to its target. `root` is the index of the cell in the scene.
  func tieBlocks(in scene: Scene, root: Int, for plan: borrowing PlanBuilder) -> [Block] {
    var blocks: [Block] = []
    for layer in nodes.indices {
      guard let tie = scene.tie(of: nodes[layer]) else { continue }
      blocks.append(
        Block(
          plan.element(layer), x: Block.Alignment(share: nodes[layer].x),
          y: Block.Alignment(share: nodes[layer].y),
          constraints: [.pin(x: tie.x, y: tie.y, of: plan.element(tie.target - root))]))
    }
    return blocks
  }

  /// The guide that holds the size which a node would have on its own, before its parent caps or stretches
  /// it.
  @inline(__always) func naturalGuide(of node: Int) -> Int { nodes.count &+ node }

  /// Makes the inner area of a container the source of the following blocks.
  @inline(__always) func enter(_ parent: Int, _ axis: Axis, in plan: inout PlanBuilder) {
    plan.enter(parent, axis, insets: nodes[parent].padding)
  }

  /// A filling that keeps the rule that a node is never smaller than its padding.
  @inline(__always)
  func atLeastPadding(of node: Int, _ axis: Axis, _ filling: Block.Filling = .equal) -> Block.Filling {
    filling.clamped(to: nodes[node].padding(along: axis)...Float.infinity)
  }
}
