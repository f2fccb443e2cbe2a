extension Scene {
  /// A node that holds others: its values, and whether it is its cell's root.
  typealias ParentBox = (node: Node, isRoot: Bool)

  /// Whether `matches` holds for some CSS box below a root. It gets the box, and the nearest
  /// ancestor that has a box too, which `display: contents` has not. What `display: none` hides is left out.
  func containsBox(where matches: (Node, ParentBox) -> Bool) -> Bool {
    var ancestors: [Int] = []
    var index: Int = 0
    while index < nodes.count {
      let node: Node = nodes[index]
      while let last = ancestors.last, index >= last + Int(nodes[last].subtreeSize) { ancestors.removeLast() }
      guard node.kind == .flex, case let display = style(of: node).display, display != .hidden else {
        index += Int(node.subtreeSize)
        continue
      }
      if display != .contents || ancestors.isEmpty {
        if let parent = ancestors.last, matches(node, (nodes[parent], ancestors.count == 1)) { return true }
        ancestors.append(index)
      }
      index += 1
    }
    return false
  }
}

extension FlexStyle {
  /// Whether two styles are equal in all that a `matches` of `containsBox` may read of a parent. A replay looks at a
  /// node's children again only if they are not.
  func holdsBoxes(like other: FlexStyle) -> Bool {
    display == other.display && position == other.position && justifyItems == other.justifyItems
      && (display != .grid || padding == other.padding)
  }
}
