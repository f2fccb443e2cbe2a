import LayoutScene

/// A scene whose core cells have been rewritten as flexbox cells. Cells and contents keep their numbers.
struct TranslatedScene: Sendable {
  private(set) var scene: Scene
  /// For each node of the translated cells, whether the translation added it.
  private var isHelper: [Bool] = []

  /// `hasViewportHeights` says whether any layout will give the roots a height.
  init(_ original: Scene, hasViewportHeights: Bool) {
    let translator: CellTranslator = CellTranslator(
      direction: original.direction, hasViewportHeights: hasViewportHeights)
    scene = Scene(name: original.name, direction: original.direction)
    scene.sections = original.sections
    for cell in 0..<original.cellCount {
      let element: Element = original.element(ofCell: cell)
      if original.isFlexbox(cell: cell) {
        scene.append(element)
        isHelper += repeatElement(false, count: original.nodeRange(ofCell: cell).count)
      } else {
        let root: FlexboxNode = translator.translate(cell: element)
        scene.append(root.element)
        root.appendHelperFlags(to: &isHelper)
      }
    }
  }

  /// The frames of the original cells, given those of the translated `cells` one after the other.
  func originalFrames(_ frames: [Frame], ofCells cells: some Sequence<Int>) -> [Frame] {
    var rest: ArraySlice<Frame> = frames[...]
    return cells.flatMap { cell in
      defer { rest = rest.dropFirst(scene.nodeRange(ofCell: cell).count) }
      return originalFrames(rest, ofCell: cell)
    }
  }

  /// Helpers are left out, and their offsets pass to the nodes inside them.
  private func originalFrames(_ frames: ArraySlice<Frame>, ofCell cell: Int) -> [Frame] {
    let nodes: Range<Int> = scene.nodeRange(ofCell: cell)
    var result: [Frame] = []
    result.reserveCapacity(nodes.count)
    // For each ancestor, where its subtree ends and the offset that it passes to its children.
    var ancestors: [(end: Int, x: Float, y: Float)] = [(nodes.upperBound, 0, 0)]
    for (index, var frame) in zip(nodes, frames) {
      while index >= ancestors[ancestors.count - 1].end { ancestors.removeLast() }
      frame.x += ancestors[ancestors.count - 1].x
      frame.y += ancestors[ancestors.count - 1].y
      let end: Int = index + Int(scene.nodes[index].subtreeSize)
      ancestors.append(isHelper[index] ? (end, frame.x, frame.y) : (end, 0, 0))
      if !isHelper[index] { result.append(frame) }
    }
    if isHelper[nodes.lowerBound] { (result[0].x, result[0].y) = (0, 0) }
    return result
  }

  /// The pre-order position in a translated cell of the original's node at `position`.
  func translatedPosition(of position: Int, inCell cell: Int) -> Int {
    let nodes: Range<Int> = scene.nodeRange(ofCell: cell)
    return nodes.filter { !isHelper[$0] }[position] - nodes.lowerBound
  }

  /// Adds a cell that edits pass through. It is never laid out, so it has no frames to map back.
  mutating func appendIntermediate(_ cell: Element) -> Int { scene.append(cell) }
}
