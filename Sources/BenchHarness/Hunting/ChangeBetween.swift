import LayoutEngine

extension Edit.Change {
  /// The narrowest change that turns one cell into another, or `nil` when they are the same.
  init?(from old: Element, to new: Element) {
    guard old != new else { return nil }
    let (before, after): ([Element], [Element]) = (old.ownValues, new.ownValues)
    if old.childCounts == new.childCounts {
      let changed: [Int] = before.indices.filter { before[$0] != after[$0] }
      let keepsRoles: Bool = changed.allSatisfy { before[$0].canBecome(after[$0]) }
      if keepsRoles, changed.count == 1 {
        self = .update(node: changed[0])
      } else {
        self = keepsRoles && changed.allSatisfy { before[$0].isLeaf } ? .rebind : .replace
      }
    } else if let position = old.position(leaving: new) {
      self = .remove(node: position)
    } else {
      self = new.position(leaving: old).map { .insert(node: $0) } ?? .replace
    }
  }
}

extension Element {
  /// Every node in pre-order, without its children.
  var ownValues: [Element] {
    var own: Element = self
    own.children = []
    return [own] + children.flatMap(\.ownValues)
  }

  fileprivate var childCounts: [Int] { [children.count] + children.flatMap(\.childCounts) }

  /// An update keeps a leaf's kind, and turns a container only into another of its family.
  fileprivate func canBecome(_ other: Element) -> Bool {
    isLeaf == other.isLeaf
      && (node.kind == other.node.kind || !isLeaf && node.kind != .flex && other.node.kind != .flex)
  }

  /// The pre-order position of the subtree that must be removed to get `rest`, if there is one.
  fileprivate func position(leaving rest: Element) -> Int? {
    let removed: Int = nodeCount - rest.nodeCount
    return (1..<nodeCount).first { position in
      guard self[position].nodeCount == removed else { return false }
      var cut: Element = self
      cut.remove(at: position)
      return cut == rest
    }
  }
}
