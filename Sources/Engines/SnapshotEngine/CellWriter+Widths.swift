import LayoutEngine

extension CellWriter {
  /// For a container that has its width: writes the sizes of its descendants, and every position that does
  /// not depend on its height. `hasNaturalWidths` is true if the natural widths of its children are written
  /// already.
  func writeInside(_ parent: Int, hasNaturalWidths: Bool, into plan: inout PlanBuilder) {
    let kind: Node.Kind = nodes[parent].kind
    enter(parent, .horizontal, in: &plan)
    switch kind {
    case .row: writeRowWidths(parent, hasNaturalWidths: hasNaturalWidths, into: &plan)
    case .grid: writeGridColumns(parent, into: &plan)
    default: writeIndependentWidths(parent, hasNaturalWidths: hasNaturalWidths, into: &plan)
    }
    for child in nodes.children(of: parent) {
      if nodes[child].childCount > 0 {
        let areWritten: Bool = areNaturalWidthsWritten(in: child, of: parent, inParent: hasNaturalWidths)
        writeInside(child, hasNaturalWidths: areWritten, into: &plan)
      }
      writeHeight(of: child, in: parent, into: &plan)
    }
    if kind == .flow { writeFlowLines(parent, into: &plan) }
    if kind == .grid { writeGridRows(parent, into: &plan) }
  }

  private func writeRowWidths(_ row: Int, hasNaturalWidths: Bool, into plan: inout PlanBuilder) {
    for child in nodes.children(of: row) {
      switch nodes[child].width {
      case .fill: break
      case .fraction(let share):
        plan.size(child, .horizontal, atLeastPadding(of: child, .horizontal, .scaled(share)))
      default: if !hasNaturalWidths { writeNaturalWidth(of: child, to: child, into: &plan) }
      }
    }
    writeStack(row, along: .horizontal, into: &plan)
  }

  /// Writes the widths in a column, a flow or an overlay, where no child's width depends on a sibling's.
  private func writeIndependentWidths(_ parent: Int, hasNaturalWidths: Bool, into plan: inout PlanBuilder) {
    let kind: Node.Kind = nodes[parent].kind
    for child in nodes.children(of: parent) {
      switch nodes[child].width {
      case .points(let points):
        plan.size(child, .horizontal, .fixed(max(points, nodes[child].padding.horizontal)))
      case .fraction(let share):
        plan.size(child, .horizontal, atLeastPadding(of: child, .horizontal, .scaled(share)))
      case .fill: plan.size(child, .horizontal, atLeastPadding(of: child, .horizontal))
      default:
        let isKnown: Bool = hasNaturalWidths && addsToNaturalWidth(child, of: parent)
        if !isKnown, nodes[child].kind == .text {
          plan.size(child, .horizontal) { $0.content(of: child) }
        } else {
          let natural: Int = naturalGuide(of: child)
          if !isKnown { writeNaturalWidth(of: child, to: natural, into: &plan) }
          plan.size(child, .horizontal, atLeastPadding(of: child, .horizontal)) {
            $0.atMost(lengthOf: natural)
          }
        }
      }
      guard kind != .flow else { continue }
      let share: Float =
        kind == .column ? nodes[parent].crossShare : child == parent &+ 1 ? 0 : nodes[child].x
      plan.place(child, .horizontal, Block.Alignment(share: share))
    }
  }

  /// Gives `target` the natural width of a node. These blocks ignore the source, so they can be written at
  /// any time.
  @inline(__always) private func writeNaturalWidth(of node: Int, to target: Int, into plan: inout PlanBuilder)
  {
    if case .points(let points) = nodes[node].width {
      plan.size(target, .horizontal, .fixed(max(points, nodes[node].padding.horizontal)))
    } else if nodes[node].kind == .text {
      plan.size(target, .horizontal) { $0.naturalWidth(of: node) }
    } else {
      writeNaturalWidth(ofContainer: node, to: target, into: &plan)
    }
  }

  private func writeNaturalWidth(ofContainer parent: Int, to target: Int, into plan: inout PlanBuilder) {
    let kind: Node.Kind = nodes[parent].kind
    let spacing: Float = nodes[parent].spacing
    for child in nodes.children(of: parent) where addsToNaturalWidth(child, of: parent) {
      writeNaturalWidth(of: child, to: naturalWidth(of: child, in: kind), into: &plan)
    }
    plan.size(target, .horizontal, .inset(by: -nodes[parent].padding.horizontal)) { width in
      width.reset(length: kind == .grid ? spacing * Float(nodes[parent].columns - 1) : 0)
      for child in nodes.children(of: parent) {
        let gap: Float = child == parent &+ 1 ? 0 : spacing
        if !addsToNaturalWidth(child, of: parent) {
          if kind == .row { width.add(nodes[child].padding.horizontal + gap) }
        } else if kind == .row || kind == .flow {
          width.add(lengthOf: naturalWidth(of: child, in: kind), plus: gap)
        } else {
          width.atLeast(lengthOf: naturalWidth(of: child, in: kind))
        }
      }
    }
  }

  /// The element or guide that holds a child's natural width. In a row that width is also the final one,
  /// unless the child's is a percentage, so no guide is needed.
  @inline(__always) private func naturalWidth(of child: Int, in kind: Node.Kind) -> Int {
    if case .fraction = nodes[child].width { return naturalGuide(of: child) }
    return kind == .row ? child : naturalGuide(of: child)
  }

  /// Whether a child's natural width is a part of its parent's.
  @inline(__always) private func addsToNaturalWidth(_ child: Int, of parent: Int) -> Bool {
    switch nodes[parent].kind {
    case .row: !nodes[child].fills(.horizontal)
    case .overlay: child == parent &+ 1
    case .grid: false
    default: true
    }
  }

  /// Whether the natural widths of a container's children were written on the way to its own width. Without
  /// this knowledge they would be written again at every level.
  private func areNaturalWidthsWritten(in container: Int, of parent: Int, inParent: Bool) -> Bool {
    switch nodes[container].width {
    case .points: false
    case .hug: nodes[parent].kind != .grid
    default: inParent && addsToNaturalWidth(container, of: parent)
    }
  }
}
