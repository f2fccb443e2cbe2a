import LayoutEngine

/// Writes a scene's cell as blocks, in the steps that the blocks of a `Scheme` become.
///
/// In a scene, widths depend on parents, heights on children, and positions on both. Blocks that are written
/// in that order need no sorting; only ties do.
///
/// Invariant: `nodes` is valid from `write` to `finish`, and is read at no other time.
struct CellWriter: ~Copyable {
  /// The positions of a node's children.
  struct Children: Sequence, IteratorProtocol {
    let nodes: UnsafeBufferPointer<Node>
    var position: Int
    let end: Int

    @inline(__always) mutating func next() -> Int? {
      guard position < end else { return nil }
      defer { position &+= Int(nodes[position].subtreeSize) }
      return position
    }
  }

  private(set) var nodes: UnsafeBufferPointer<Node> = UnsafeBufferPointer(start: nil, count: 0)
  private var buffer: StepBuffer = StepBuffer()
  private var slotCount: Int = 0

  /// Writes the blocks of all nodes as if none were tied, from left to right.
  mutating func write(_ cell: UnsafeBufferPointer<Node>) {
    nodes = cell
    slotCount = Slot.count(forElements: 2 * cell.count)
    let (x, y): (Slot, Slot) = (Slot(0, .horizontal), Slot(0, .vertical))
    add(.interval)
    add(.viewport, x)
    fill(x, atLeast: nodes[0].padding.horizontal)
    if nodes[0].childCount > 0 { writeInside(0, hasNaturalWidths: false) }
    constrainToOwnHeight(0)
    add(.viewport, y)
    fill(y, atLeast: nodes[0].padding.vertical)
    if nodes[0].childCount > 0 { placeVertically(childrenOf: 0) }
  }

  /// Moves the tied layers, as blocks that are pinned across the hierarchy and ordered by their dependencies.
  mutating func writeTies(_ ties: [Tie?], root: Int) {
    var parents: [Int] = Array(repeating: 0, count: nodes.count)
    for parent in nodes.indices {
      for child in children(of: parent) { parents[child] = parent }
    }
    var draft: Draft = Draft(parents: parents, slotCount: slotCount)
    for case (let layer, let tie?) in ties.enumerated() {
      let block: Block = Block(
        Hierarchy.Element(index: layer, name: ""), x: Block.Alignment(share: nodes[layer].x),
        y: Block.Alignment(share: nodes[layer].y),
        constraints: [.pin(x: tie.x, y: tie.y, of: Hierarchy.Element(index: tie.target - root, name: ""))])
      draft.add(block, source: parents[layer], resizing: false)
    }
    slotCount = draft.slotCount
    // A scene's ties never form a cycle.
    for step in (try? BlockOrder.sorted(draft)) ?? [] { buffer.append(step) }
  }

  mutating func mirror() {
    for parent in nodes.indices where nodes[parent].childCount > 0 {
      add(.bounds, Slot(parent, .horizontal))
      for child in children(of: parent) { add(.mirror, Slot(child, .horizontal)) }
    }
  }

  mutating func finish(_ program: inout Program) {
    buffer.move(into: &program.steps)
    (program.elementCount, program.slotCount) = (nodes.count, slotCount)
  }

  @inline(__always) func children(of parent: Int) -> Children {
    Children(nodes: nodes, position: parent &+ 1, end: parent &+ Int(nodes[parent].subtreeSize))
  }

  /// The guide that holds the size which a node would have on its own.
  @inline(__always) func naturalGuide(of node: Int, _ axis: Axis) -> Slot { Slot(nodes.count &+ node, axis) }

  @inline(__always) mutating func makeGuide() -> Slot {
    defer { slotCount &+= 1 }
    return Slot(index: slotCount)
  }

  @inline(__always)
  mutating func add(_ operation: Operation, _ slot: Slot = Slot(index: 0), _ a: Float = 0, _ b: Float = 0) {
    buffer.append(Step(operation, slot, a, b))
  }

  /// Makes the inner area of a container the source of the blocks that follow.
  @inline(__always) mutating func enter(_ parent: Int, _ axis: Axis) {
    let padding: Insets = nodes[parent].padding
    switch axis {
    case .horizontal: add(.bounds, Slot(parent, axis), padding.leading, padding.trailing)
    case .vertical: add(.bounds, Slot(parent, axis), padding.top, padding.bottom)
    }
  }

  @inline(__always) mutating func fill(_ slot: Slot, atLeast padding: Float) {
    if padding > 0 { add(.clamp, slot, padding, .infinity) }
    add(.fill, slot, 1)
  }
}
