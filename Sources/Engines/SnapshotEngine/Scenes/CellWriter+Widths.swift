import LayoutEngine

extension CellWriter {
  /// With a container's width stored, writes the widths and heights below it, and every position that does
  /// not wait for its height. `hasNaturalWidths` says that its natural width was found from its children's.
  mutating func writeInside(_ parent: Int, hasNaturalWidths: Bool) {
    let kind: Node.Kind = nodes[parent].kind
    enter(parent, .horizontal)
    switch kind {
    case .row: writeRowWidths(parent, hasNaturalWidths: hasNaturalWidths)
    case .grid: writeGridColumns(parent)
    default: writeIndependentWidths(parent, hasNaturalWidths: hasNaturalWidths)
    }
    for child in children(of: parent) {
      if nodes[child].childCount > 0 {
        writeInside(child, hasNaturalWidths: findsNaturalWidths(in: child, of: parent, hasNaturalWidths))
      }
      writeHeight(of: child, in: parent)
    }
    if kind == .flow { writeLines(parent) }
    if kind == .grid { writeGridRows(parent) }
  }

  private mutating func writeRowWidths(_ row: Int, hasNaturalWidths: Bool) {
    for child in children(of: row) {
      switch nodes[child].width {
      case .fill: break
      case .fraction(let share): writeWidth(of: child, share: share)
      default: if !hasNaturalWidths { writeNaturalWidth(of: child, into: Slot(child, .horizontal)) }
      }
    }
    writeRun(in: row, along: .horizontal)
  }

  /// The children of a column, a flow or an overlay take no width from each other.
  private mutating func writeIndependentWidths(_ parent: Int, hasNaturalWidths: Bool) {
    let kind: Node.Kind = nodes[parent].kind
    for child in children(of: parent) {
      let slot: Slot = Slot(child, .horizontal)
      switch nodes[child].width {
      case .points(let points): add(.fix, slot, max(points, nodes[child].padding.horizontal))
      case .fraction(let share): writeWidth(of: child, share: share)
      case .fill: fill(slot, atLeast: nodes[child].padding.horizontal)
      default:
        if hasNaturalWidths && counts(child, in: parent) {
          add(.atMost, naturalGuide(of: child, .horizontal))
        } else if nodes[child].kind == .text {
          add(.contentWidth, slot)
        } else {
          writeNaturalWidth(of: child, into: naturalGuide(of: child, .horizontal))
          add(.atMost, naturalGuide(of: child, .horizontal))
        }
        fill(slot, atLeast: nodes[child].padding.horizontal)
      }
      if kind == .column { add(.place, slot, nodes[parent].crossShare) }
      if kind == .overlay { add(.place, slot, child == parent &+ 1 ? 0 : nodes[child].x) }
    }
  }

  @inline(__always) private mutating func writeWidth(of node: Int, share: Float) {
    add(.resize, Slot(node, .horizontal), share)
    fill(Slot(node, .horizontal), atLeast: nodes[node].padding.horizontal)
  }

  /// These blocks read no source, so they may stand between others that share one.
  @inline(__always) private mutating func writeNaturalWidth(of node: Int, into slot: Slot) {
    if case .points(let points) = nodes[node].width {
      add(.fix, slot, max(points, nodes[node].padding.horizontal))
    } else if nodes[node].kind == .text {
      add(.naturalWidth, Slot(node, .horizontal))
      add(.fill, slot, 1)
    } else {
      writeNaturalWidth(ofContainer: node, into: slot)
    }
  }

  private mutating func writeNaturalWidth(ofContainer parent: Int, into slot: Slot) {
    let kind: Node.Kind = nodes[parent].kind
    let spacing: Float = nodes[parent].spacing
    for child in children(of: parent) where counts(child, in: parent) {
      writeNaturalWidth(of: child, into: naturalWidth(of: child, in: kind))
    }
    add(.interval, slot, 0, kind == .grid ? spacing * Float(nodes[parent].columns - 1) : 0)
    for child in children(of: parent) {
      let gap: Float = child == parent &+ 1 ? 0 : spacing
      if !counts(child, in: parent) {
        if kind == .row { add(.resize, slot, 1, nodes[child].padding.horizontal + gap) }
      } else if kind == .row || kind == .flow {
        add(.grow, naturalWidth(of: child, in: kind), 1, gap)
      } else {
        add(.atLeast, naturalWidth(of: child, in: kind))
      }
    }
    add(.fill, slot, 1, nodes[parent].padding.horizontal)
  }

  /// In a row the natural width is the final one, unless that is a share, so it needs no guide.
  @inline(__always) private func naturalWidth(of child: Int, in kind: Node.Kind) -> Slot {
    if case .fraction = nodes[child].width { return naturalGuide(of: child, .horizontal) }
    return kind == .row ? Slot(child, .horizontal) : naturalGuide(of: child, .horizontal)
  }

  /// Whether a child's natural width is a part of its parent's.
  @inline(__always) private func counts(_ child: Int, in parent: Int) -> Bool {
    switch nodes[parent].kind {
    case .row: !nodes[child].fills(.horizontal)
    case .overlay: child == parent &+ 1
    case .grid: false
    default: true
    }
  }

  /// Whether the natural widths of a container's children are written with its own. Knowing this keeps each
  /// from being written again at every level.
  private func findsNaturalWidths(in child: Int, of parent: Int, _ parentDoes: Bool) -> Bool {
    switch nodes[child].width {
    case .points: false
    case .hug: nodes[parent].kind != .grid
    default: parentDoes && counts(child, in: parent)
    }
  }
}
