/// A view and the scene node that it shows.
struct Shown {
  var view: ViewID
  var node: Int
}

extension Translator {
  /// Turns the views of `cell` into those of the cell whose root node is `new`.
  func apply(_ change: Edit.Change, to cell: inout Shown, giving new: Int, in tree: inout ViewTree) {
    let result: Shown = Shown(view: cell.view, node: new)
    switch change {
    case .update(0): update(result, under: nil, in: &tree)
    case .update(let position):
      let (parent, order): (Shown, Int) = parent(of: new + position, below: result, in: tree)
      let view: ViewID = tree.child(order, of: parent.view)
      update(Shown(view: view, node: new + position), under: nodes[parent.node].kind, in: &tree)
      // Which layout suits a stack depends on its children.
      setLayout(of: parent.view, from: parent.node, in: &tree)
    case .insert(let position):
      let (parent, order): (Shown, Int) = parent(of: new + position, below: result, in: tree)
      add(new + position, under: (parent.view, nodes[parent.node].kind), at: order, in: &tree)
      setLayout(of: parent.view, from: parent.node, in: &tree)
    case .remove(let position):
      let (parent, order): (Shown, Int) = parent(of: cell.node + position, below: cell, in: tree)
      tree.remove(tree.child(order, of: parent.view))
      setLayout(of: parent.view, from: new + parent.node - cell.node, in: &tree)
    case .rebind: rebind(result, under: nil, in: &tree)
    case .replace:
      tree.remove(cell.view)
      cell.view = add(new, under: nil, in: &tree)
    }
    cell.node = new
  }

  private func update(_ shown: Shown, under parent: Node.Kind?, in tree: inout ViewTree) {
    setTraits(of: shown.view, from: shown.node, under: parent, in: &tree)
    setLayout(of: shown.view, from: shown.node, in: &tree)
    for (view, node) in zip(tree[shown.view].subviews, children(of: shown.node)) {
      setTraits(of: view.id, from: node, under: nodes[shown.node].kind, in: &tree)
    }
  }

  /// Updates every leaf, and returns whether the sizing of this view changed.
  @discardableResult
  private func rebind(_ shown: Shown, under parent: Node.Kind?, in tree: inout ViewTree) -> Bool {
    guard nodes[shown.node].childCount > 0 else {
      let before: Sizing = tree[shown.view].sizing
      update(shown, under: parent, in: &tree)
      return tree[shown.view].sizing != before
    }
    var hasResizedChild: Bool = false
    for (view, node) in zip(tree[shown.view].subviews, children(of: shown.node)) {
      if rebind(Shown(view: view.id, node: node), under: nodes[shown.node].kind, in: &tree) {
        hasResizedChild = true
      }
    }
    if hasResizedChild { setLayout(of: shown.view, from: shown.node, in: &tree) }
    return false
  }

  /// The parent of a node below `ancestor`, and how many siblings precede the node.
  private func parent(of node: Int, below ancestor: Shown, in tree: borrowing ViewTree) -> (Shown, Int) {
    var (child, order): (Int, Int) = (ancestor.node + 1, 0)
    while child + Int(nodes[child].subtreeSize) <= node {
      (child, order) = (child + Int(nodes[child].subtreeSize), order + 1)
    }
    if child == node { return (ancestor, order) }
    return parent(of: node, below: Shown(view: tree.child(order, of: ancestor.view), node: child), in: tree)
  }
}

extension ViewTree {
  fileprivate func child(_ order: Int, of parent: ViewID) -> ViewID {
    guard let child = self[parent].child(before: order + 1) else { preconditionFailure("no such child") }
    return child.id
  }
}
