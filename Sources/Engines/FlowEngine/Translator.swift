import LayoutEngine

/// Translates a scene's nodes into views. A node is given by its index in the whole scene.
struct Translator {
  let nodes: NodeBuffer
  let measurer: TextMeasurer
  let custom: CustomLayout?

  /// Adds the views for a node and its descendants.
  @discardableResult @inline(__always)
  func add(
    _ node: Int, under parent: (view: ViewID, kind: Node.Kind)?, at position: Int? = nil,
    in tree: inout ViewTree
  )
    -> ViewID
  {
    let view: ViewID = tree.add(sizing: sizing(of: node, under: parent?.kind), to: parent?.view, at: position)
    // A new view already has the default weight.
    if nodes[node].weight != 1 || parent?.kind == .overlay {
      setValues(of: view, from: node, under: parent?.kind, in: &tree)
    }
    setLayout(of: view, from: node, in: &tree)
    if nodes[node].childCount > 0 { addChildren(of: node, to: view, in: &tree) }
    return view
  }

  /// Sets what the layout of a view's parent reads from the view.
  func setSizingAndValues(of view: ViewID, from node: Int, under parent: Node.Kind?, in tree: inout ViewTree)
  {
    tree.setSizing(sizing(of: node, under: parent), of: view)
    setValues(of: view, from: node, under: parent, in: &tree)
  }

  func setLayout(of view: ViewID, from node: Int, in tree: inout ViewTree) {
    if let custom, custom.kind == nodes[node].kind { return custom.set(nodes[node], view, &tree) }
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
    case .grid: tree.setLayout(GridLayout(columns: columns, spacing: spacing), of: view)
    case .masonry: tree.setLayout(MasonryLayout(columns: columns, spacing: spacing), of: view)
    case .radial:
      tree.setLayout(CircularLayout(radius: nodes[node].radius, startAngle: nodes[node].startAngle), of: view)
    case .fits: tree.setLayout(FirstThatFits(), of: view)
    default: break
    }
  }

  private func addChildren(of node: Int, to view: ViewID, in tree: inout ViewTree) {
    for child in nodes.children(of: node) { add(child, under: (view, nodes[node].kind), in: &tree) }
  }

  private func setStack(_ axis: Axis, of view: ViewID, from node: Int, in tree: inout ViewTree) {
    let (justify, spacing): (Node.Justify, Float) = (nodes[node].justify, nodes[node].spacing)
    let align: Node.Align = nodes[node].align
    let alignment: Alignment = align == .center ? .center : align == .end ? .trailing : .leading
    switch StackChoice(for: node, along: axis, in: nodes) {
    case .plain: tree.setLayout(StackLayout(axis, alignment: alignment, spacing: spacing), of: view)
    case .equalShares: tree.setLayout(EqualSharesRow(alignment: alignment, spacing: spacing), of: view)
    case .weighted:
      tree.setLayout(
        WeightedStack(axis: axis, alignment: alignment, justify: justify, spacing: spacing), of: view)
    }
  }

  @inline(__always)
  private func setValues(of view: ViewID, from node: Int, under parent: Node.Kind?, in tree: inout ViewTree) {
    if parent == .row || parent == .column { tree.setValue(nodes[node].weight, for: Weight.self, of: view) }
    if parent == .overlay {
      tree.setValue(Anchor(x: nodes[node].x, y: nodes[node].y), for: LayerAnchor.self, of: view)
    }
  }

  /// In a scene, the parent's kind can change what a child's `width` and `height` mean. In this library a
  /// child decides its own size, so those exceptions become part of the child's sizing.
  @inline(__always) private func sizing(of node: Int, under parent: Node.Kind?) -> Sizing {
    let width: Sizing.Extent =
      switch nodes[node].width {
      case _ where parent == .grid || parent == .masonry: .fill
      case .hug where parent == .row || parent == .radial: .ideal
      // The measurer already caps a text at the proposed width. `.hug` would measure it a second time.
      case .hug: nodes[node].kind == .text ? .automatic : .hug
      case .fill: .fill
      case .fraction(let fraction): .fraction(fraction)
      case .points(let points): .fixed(points)
      @unknown default: .automatic
      }
    let canFill: Bool = nodes[node].aspect == 0 && (parent == .row || parent == .column || parent == .overlay)
    let height: Sizing.Extent =
      switch nodes[node].height {
      case .points(let points): .fixed(points)
      case .fill where canFill: .fill
      default: .ideal
      }
    return Sizing(width: width, height: height, aspectRatio: nodes[node].aspect, padding: nodes[node].padding)
  }
}
