/// What to lay out: independent trees, called cells, stored one after the other in pre-order.
///
/// The scene that an engine gets also holds the cells that later edits refer to.
public struct Scene: Sendable {
  /// The scene's name in reports.
  public package(set) var name: String
  /// In a right-to-left scene, every frame is mirrored inside its parent.
  public package(set) var direction: Direction
  /// The nodes of all cells. A node's first child follows it; see `children(of:)`.
  public internal(set) var nodes: [Node] = []
  /// The width at which to lay the scene out when the run gives none.
  package var preferredWidth: Float?
  /// How the cells are arranged in a feed. Without sections, each is as wide as the run.
  package var sections: [Section] = []
  /// The interaction with the scene's one CSS cell, if it has one. Its nodes are not among `nodes`.
  package var trace: Trace?
  /// Whether a generator wrote all its texts. Any other text may be private, so results never hold it.
  package var hasMadeUpText: Bool = false
  package internal(set) var contents: [Content] = []

  @usableFromInline var cellStarts: [Int] = [0]
  @usableFromInline var styleTable: StyleTable = StyleTable()
  @usableFromInline var ties: [Tie] = []
  var wordTable: WordTable = WordTable()
  var labels: [Int: String] = [:]

  package init(name: String, direction: Direction = .ltr, cells: [Element] = []) {
    self.name = name
    self.direction = direction
    for cell in cells { append(cell) }
  }

  /// The number of cells, including those that only edits refer to.
  @inlinable public var cellCount: Int { cellStarts.count - 1 }

  /// The indices in `nodes` of one cell, root first.
  @inlinable public func nodeRange(ofCell cell: Int) -> Range<Int> { cellStarts[cell]..<cellStarts[cell + 1] }

  /// The indices in `nodes` of a run of cells.
  @inlinable public func nodeRange(ofCells cells: Range<Int>) -> Range<Int> {
    cellStarts[cells.lowerBound]..<cellStarts[cells.upperBound]
  }

  /// The indices of a node's children. This allocates an array, so timed code steps by `subtreeSize` instead.
  public func children(of index: Int) -> [Int] {
    var next: Int = index + 1
    return (0..<nodes[index].childCount).map { _ in
      defer { next += Int(nodes[next].subtreeSize) }
      return next
    }
  }

  /// The style of a `flex` node. Calling this for a node of another kind is an error.
  @inlinable public func style(of node: Node) -> FlexStyle { styleTable.styles[Int(node.styleIndex)] }

  /// The styles of all `flex` nodes. Nodes with equal styles mostly share one, so an engine can convert each once.
  @inlinable public var styles: [FlexStyle] { styleTable.styles }

  /// The position in `styles` of a node's style, or -1 for a node that is not `flex`.
  @inlinable public func styleIndex(of node: Node) -> Int32 { node.styleIndex }

  /// What an overlay's layer is tied to, if anything.
  @inlinable public func tie(of node: Node) -> Tie? { node.tieIndex < 0 ? nil : ties[Int(node.tieIndex)] }

  /// Whether a cell is a tree of `flex` nodes.
  package func isFlexbox(cell: Int) -> Bool { nodes[cellStarts[cell]].kind == .flex }

  /// A node's `id`.
  package func label(of index: Int) -> String? { labels[index] }

  /// Rebuilds a cell as a tree, which can be changed and appended again.
  package func element(ofCell cell: Int) -> Element { element(at: cellStarts[cell]) }

  private func element(at index: Int) -> Element {
    let node: Node = nodes[index]
    var element: Element = Element(
      node.kind, content: node.content.map { contents[Int($0.rawValue)] },
      style: node.kind == .flex ? style(of: node) : nil, children: children(of: index).map(element(at:)))
    element.node = node
    (element.node.childCount, element.node.subtreeSize) = (0, 1)
    (element.node.contentIndex, element.node.styleIndex, element.node.tieIndex) = (-1, -1, -1)
    element.id = labels[index]
    element.tie = tie(of: node).map {
      Element.TieReference(target: labels[$0.target] ?? "", x: $0.x, y: $0.y)
    }
    return element
  }
}
