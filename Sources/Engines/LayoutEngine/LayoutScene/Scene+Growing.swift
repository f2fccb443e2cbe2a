/// Adding cells to a scene: as trees, or node by node where building millions of `Element`s would cost too much.
extension Scene {
  /// A layer's index in `nodes`, and the tie that `endCell(ties:)` is to give it.
  package typealias PendingTie = (layer: Int, tie: Element.TieReference)

  /// A scene without cells, whose nodes can refer to the contents of `other`. The two share that storage.
  init(withContentsOf other: Scene) {
    self.init(name: other.name, direction: other.direction)
    (contents, wordTable) = (other.contents, other.wordTable)
  }

  /// Adds a cell and returns its index. A tie to a label that the cell lacks is dropped.
  @discardableResult
  package mutating func append(_ cell: Element) -> Int {
    var ties: [PendingTie] = []
    flatten(cell, ties: &ties)
    return endCell(ties: ties)
  }

  /// Stores a content for `beginNode`.
  package mutating func add(_ content: Content) -> ContentID {
    contents.append(content)
    wordTable.append(content)
    return ContentID(rawValue: Int32(contents.count - 1))
  }

  /// Stores a style for `beginNode`, and returns its position in `styles`.
  package mutating func add(_ style: FlexStyle) -> Int32 { styleTable.index(of: style) }

  /// Adds a node and returns its index. Its children come next, and then `endNode(_:)`.
  /// A `text` needs a `content`, and a `flex` node a `styleIndex`.
  package mutating func beginNode(
    _ values: Node, childCount: Int, content: ContentID?, styleIndex: Int32?, id: String? = nil
  ) -> Int {
    var node: Node = values
    node.childCount = Int32(childCount)
    (node.contentIndex, node.styleIndex) = (content?.rawValue ?? -1, styleIndex ?? -1)
    if let id { labels[nodes.count] = id }
    nodes.append(node)
    return nodes.count - 1
  }

  package mutating func endNode(_ index: Int) { nodes[index].subtreeSize = Int32(nodes.count - index) }

  /// Makes a cell of the nodes since the last one, and returns its index.
  @discardableResult
  package mutating func endCell(ties pending: [PendingTie] = []) -> Int {
    cellStarts.append(nodes.count)
    guard !pending.isEmpty else { return cellCount - 1 }
    let targets: [String: Int] = Dictionary(
      nodeRange(ofCell: cellCount - 1).compactMap { index in labels[index].map { ($0, index) } }
    ) { first, _ in first }
    for (layer, tie) in pending {
      guard let target = targets[tie.target] else { continue }
      nodes[layer].tieIndex = Int32(ties.count)
      ties.append(Tie(target: target, x: tie.x, y: tie.y))
    }
    return cellCount - 1
  }

  /// Makes room for the scene to become about `factor` times as large, with cells like those that it has.
  ///
  /// An array that doubles step by step touches twice the memory that it ends with. Room that stays unused is never
  /// touched, so the estimate errs on the large side.
  package mutating func reserveRoom(toGrowBy factor: Double) {
    nodes.reserveRoom(toGrowBy: factor)
    contents.reserveRoom(toGrowBy: factor)
    wordTable.reserveRoom(toGrowBy: factor)
  }

  /// Makes room for `count` nodes in all.
  mutating func reserveRoom(forNodes count: Int) { nodes.reserveCapacity(count) }

  private mutating func flatten(_ element: Element, ties: inout [PendingTie]) {
    let kind: Node.Kind = element.node.kind
    let content: Content? = element.content ?? (kind == .text ? .text(Text("")) : nil)
    let index: Int = beginNode(
      element.node, childCount: element.children.count, content: content.map { add($0) },
      styleIndex: kind == .flex ? add(element.style ?? FlexStyle()) : nil, id: element.id)
    if let tie = element.tie { ties.append((index, tie)) }
    // By index, so that each child is borrowed rather than copied.
    for child in element.children.indices { flatten(element.children[child], ties: &ties) }
    endNode(index)
  }
}

extension Array {
  /// The most room that an estimate may ask for, since the first cells can differ from the rest.
  private static var reservedBytesLimit: Int { 1 << 30 }

  mutating func reserveRoom(toGrowBy factor: Double) {
    let wanted: Int = Int(1.1 * factor * Double(count))
    reserveCapacity(Swift.min(wanted, Self.reservedBytesLimit / MemoryLayout<Element>.stride))
  }
}
