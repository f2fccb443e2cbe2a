/// Says a scene's nodes as views. Nodes are named by their index in the scene.
///
/// Invariant: `nodes` is all of the scene's, and outlives the translator.
struct Translator {
  let nodes: UnsafeBufferPointer<Node>
  let measurer: TextMeasurer

  /// Adds the views for a node and all below it.
  @discardableResult @inline(__always)
  func add(
    _ node: Int, under parent: (view: ViewID, kind: Node.Kind)?, at position: Int? = nil,
    in tree: inout ViewTree
  )
    -> ViewID
  {
    let view: ViewID = tree.add(sizing: sizing(of: node, under: parent?.kind), to: parent?.view, at: position)
    setValues(of: view, from: node, under: parent?.kind, in: &tree)
    setLayout(of: view, from: node, in: &tree)
    if nodes[node].childCount > 0 { addChildren(of: node, to: view, in: &tree) }
    return view
  }

  /// Sets what a view's parent reads of it.
  func setTraits(of view: ViewID, from node: Int, under parent: Node.Kind?, in tree: inout ViewTree) {
    tree.setSizing(sizing(of: node, under: parent), of: view)
    setValues(of: view, from: node, under: parent, in: &tree)
  }

  func setLayout(of view: ViewID, from node: Int, in tree: inout ViewTree) {
    let spacing: Float = nodes[node].spacing
    let columns: Int = Int(nodes[node].columns)
    switch nodes[node].kind {
    case .text:
      guard let content = nodes[node].content else { return }
      tree.setLayout(TextLayout(content: content, measurer: measurer), of: view)
    case .row: setStack(.horizontal, of: view, from: node, in: &tree)
    case .column: setStack(.vertical, of: view, from: node, in: &tree)
    case .flow: tree.setLayout(FlowLayout(spacing: spacing, lineSpacing: nodes[node].lineSpacing), of: view)
    case .overlay: tree.setLayout(OverlayLayout(), of: view)
    case .grid: tree.setLayout(GridLayout(columns: EqualColumns(count: columns, spacing: spacing)), of: view)
    case .masonry: tree.setLayout(MasonryLayout(columns: columns, spacing: spacing), of: view)
    case .radial:
      tree.setLayout(CircularLayout(radius: nodes[node].radius, startAngle: nodes[node].startAngle), of: view)
    case .fits: tree.setLayout(FirstThatFits(), of: view)
    case .box, .flex: break
    }
  }

  @inline(__always) func children(of node: Int) -> some Sequence<Int> {
    ChildNodes(nodes: nodes, upcoming: node + 1, remaining: nodes[node].childCount)
  }

  private func addChildren(of node: Int, to view: ViewID, in tree: inout ViewTree) {
    for child in children(of: node) { add(child, under: (view, nodes[node].kind), in: &tree) }
  }

  private func setStack(_ axis: Axis, of view: ViewID, from node: Int, in tree: inout ViewTree) {
    let (justify, spacing): (Node.Justify, Float) = (nodes[node].justify, nodes[node].spacing)
    let alignment: Alignment =
      switch nodes[node].align {
      case .start: .leading
      case .center: .center
      case .end: .trailing
      }
    if justify == .start, !children(of: node).contains(where: { takesShare($0, along: axis) }) {
      tree.setLayout(StackLayout(axis, alignment: alignment, spacing: spacing), of: view)
    } else {
      tree.setLayout(
        WeightedStack(axis: axis, alignment: alignment, justify: justify, spacing: spacing), of: view)
    }
  }

  /// Whether a stack's child is sized by the scene's rules for sharing, which are not `StackLayout`'s.
  @inline(__always) private func takesShare(_ node: Int, along axis: Axis) -> Bool {
    if case .fill = nodes[node].height { return true }
    switch nodes[node].width {
    case .fill, .fraction: return axis == .horizontal
    case .hug, .points: return false
    }
  }

  @inline(__always)
  private func setValues(of view: ViewID, from node: Int, under parent: Node.Kind?, in tree: inout ViewTree) {
    if parent == .row || parent == .column { tree.setValue(nodes[node].weight, for: Weight.self, of: view) }
    if parent == .overlay {
      tree.setValue(Anchor(x: nodes[node].x, y: nodes[node].y), for: LayerAnchor.self, of: view)
    }
  }

  /// A child answers for itself here, so each exception that a parent's kind makes goes into its sizing.
  @inline(__always) private func sizing(of node: Int, under parent: Node.Kind?) -> Sizing {
    let width: Sizing.Extent =
      switch nodes[node].width {
      case _ where parent == .grid || parent == .masonry: .fill
      case .hug where parent == .row || parent == .radial: .ideal
      // Text caps itself, which saves a measurement.
      case .hug: nodes[node].kind == .text ? .automatic : .hug
      case .fill: .fill
      case .fraction(let fraction): .fraction(fraction)
      case .points(let points): .fixed(points)
      }
    let canFill: Bool = nodes[node].aspect == 0 && (parent == .row || parent == .column || parent == .overlay)
    let height: Sizing.Extent =
      switch nodes[node].height {
      case .points(let points): .fixed(points)
      case .fill where canFill: .fill
      case .fill, .hug, .fraction: .ideal
      }
    return Sizing(width: width, height: height, aspectRatio: nodes[node].aspect, padding: nodes[node].padding)
  }
}

private struct ChildNodes: Sequence, IteratorProtocol {
  let nodes: UnsafeBufferPointer<Node>
  var upcoming: Int
  var remaining: Int32

  mutating func next() -> Int? {
    guard remaining > 0 else { return nil }
    let child: Int = upcoming
    (upcoming, remaining) = (child + Int(nodes[child].subtreeSize), remaining - 1)
    return child
  }
}
