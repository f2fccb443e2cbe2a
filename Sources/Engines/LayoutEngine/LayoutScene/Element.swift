/// A cell or a part of one as a tree, which is how cells are written and changed. `Scene` stores them flat.
package struct Element: Hashable, Sendable {
  /// A `Tie` that names its target by `id`, because a tree has no node indices.
  package struct TieReference: Hashable, Sendable {
    package var target: String
    package var x: Float
    package var y: Float

    package init(target: String, x: Float, y: Float) {
      self.target = target
      self.x = x
      self.y = y
    }
  }

  /// The node's own values. Its counts and indices stay unset until a scene stores it.
  package var node: Node
  package var id: String?
  package var content: Content?
  /// A `flex` node without one has the default style.
  package var style: FlexStyle?
  package var tie: TieReference?
  package var children: [Element]

  package init(_ kind: Node.Kind, content: Content? = nil, style: FlexStyle? = nil, children: [Element] = [])
  {
    self.node = Node(kind: kind)
    self.content = content
    self.style = kind == .flex ? style ?? FlexStyle() : nil
    self.children = children
  }

  /// Whether it cannot have children: a `box`, a `text`, or a node with content.
  package var isLeaf: Bool { node.kind.isLeaf || content != nil }

  /// Its content, if that is text.
  package var text: Text? { if case .text(let text) = content { text } else { nil } }

  package var nodeCount: Int { children.reduce(1) { $0 + $1.nodeCount } }

  /// The number of levels, where a leaf has 1.
  package var depth: Int { 1 + children.reduce(0) { max($0, $1.depth) } }

  /// The descendant at a pre-order position, where 0 is this element.
  package subscript(position: Int) -> Element {
    get {
      guard position > 0 else { return self }
      let (child, rest): (Int, Int) = locate(position)
      return children[child][rest]
    }
    set {
      guard position > 0 else {
        self = newValue
        return
      }
      let (child, rest): (Int, Int) = locate(position)
      children[child][rest] = newValue
    }
  }

  /// Removes the descendant at a pre-order position above 0, with its subtree.
  package mutating func remove(at position: Int) {
    let (child, rest): (Int, Int) = locate(position)
    if rest == 0 { children.remove(at: child) } else { children[child].remove(at: rest) }
  }

  /// Visits this element and its descendants in pre-order.
  package mutating func updateEach(_ body: (inout Element) -> Void) {
    body(&self)
    for index in children.indices { children[index].updateEach(body) }
  }

  private func locate(_ position: Int) -> (child: Int, rest: Int) {
    var rest: Int = position - 1
    for (index, child) in children.enumerated() {
      let count: Int = child.nodeCount
      if rest < count { return (index, rest) }
      rest -= count
    }
    preconditionFailure("position \(position) lies past the tree")
  }
}
