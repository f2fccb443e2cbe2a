/// A scene whose core cells have been rewritten as flexbox cells. Cells and contents keep their numbers.
struct TranslatedScene: Sendable {
  private(set) var scene: Scene
  private(set) var mapping: FrameMapping = FrameMapping()

  /// `hasViewportHeights` says whether any layout will give the roots a height.
  /// `progress` gets the share that is done.
  init(_ original: Scene, hasViewportHeights: Bool, progress: (Double) throws -> Void) rethrows {
    let translator: CellTranslator = CellTranslator(
      direction: original.direction, hasViewportHeights: hasViewportHeights)
    scene = Scene(withContentsOf: original)
    scene.sections = original.sections
    // Helpers seldom add half as many nodes again, and room that stays unused is never touched.
    scene.reserveRoom(forNodes: original.nodes.count * 3 / 2)
    // A translation keeps the order of the contents.
    var nextContent: Int32 = 0
    for cell in 0..<original.cellCount {
      if cell % 1024 == 0 { try progress(Double(cell) / Double(original.cellCount)) }
      if original.isFlexbox(cell: cell) {
        copySubtree(at: original.nodeRange(ofCell: cell).lowerBound, of: original, nextContent: &nextContent)
      } else {
        append(translator.translate(cell: original.element(ofCell: cell)), nextContent: &nextContent)
      }
      scene.endCell()
      mapping.endCell()
    }
  }

  /// The pre-order position in a translated cell of the original's node at `position`.
  func translatedPosition(of position: Int, inCell cell: Int) -> Int {
    let nodes: Range<Int> = scene.nodeRange(ofCell: cell)
    return nodes.filter { !mapping.isHelper(node: $0) }[position] - nodes.lowerBound
  }

  /// Adds a cell that edits pass through. It is never laid out, so it has no frames to map back.
  mutating func appendIntermediate(_ cell: Element) -> Int { scene.append(cell) }

  private mutating func append(_ node: FlexboxNode, nextContent: inout Int32) {
    let index: Int = scene.beginNode(
      Node(kind: .flex), childCount: node.children.count,
      content: node.hasContent ? ContentID(rawValue: nextContent) : nil, styleIndex: scene.add(node.style))
    if node.hasContent { nextContent += 1 }
    mapping.beginNode(isHelper: node.isHelper)
    for child in node.children.indices { append(node.children[child], nextContent: &nextContent) }
    scene.endNode(index)
    mapping.endNode(index)
  }

  /// For a cell that is flexbox already.
  private mutating func copySubtree(at source: Int, of original: Scene, nextContent: inout Int32) {
    let node: Node = original.nodes[source]
    let index: Int = scene.beginNode(
      node, childCount: Int(node.childCount), content: node.content,
      styleIndex: scene.add(original.style(of: node)), id: original.label(of: source))
    if node.content != nil { nextContent += 1 }
    mapping.beginNode(isHelper: false)
    for child in original.children(of: source) {
      copySubtree(at: child, of: original, nextContent: &nextContent)
    }
    scene.endNode(index)
    mapping.endNode(index)
  }
}
