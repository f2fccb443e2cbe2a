import LayoutEngine

/// A view, and the index of the scene node that it shows.
struct ViewAndNode {
  var view: ViewID
  var node: Int
}

extension Translator {
  /// Changes the views of the cell at `root`, so that they show the cell whose root node is `newRoot`.
  func apply(_ change: Edit.Change, to root: inout ViewAndNode, newRoot: Int, in tree: inout ViewTree) {
    let edited: ViewAndNode = ViewAndNode(view: root.view, node: newRoot)
    switch change {
    case .update(0): update(edited, under: nil, in: &tree)
    case .update(let position):
      let (parent, order): (ViewAndNode, Int) = parent(of: newRoot + position, below: edited, in: tree)
      let view: ViewID = tree.child(order, of: parent.view)
      update(ViewAndNode(view: view, node: newRoot + position), under: nodes[parent.node].kind, in: &tree)
      // The parent's layout is set again, because the choice of a stack layout depends on the children.
      setLayout(of: parent.view, from: parent.node, in: &tree)
    case .insert(let position):
      let (parent, order): (ViewAndNode, Int) = parent(of: newRoot + position, below: edited, in: tree)
      add(newRoot + position, under: (parent.view, nodes[parent.node].kind), at: order, in: &tree)
      setLayout(of: parent.view, from: parent.node, in: &tree)
    case .remove(let position):
      let (parent, order): (ViewAndNode, Int) = parent(of: root.node + position, below: root, in: tree)
      tree.remove(tree.child(order, of: parent.view))
      setLayout(of: parent.view, from: newRoot + parent.node - root.node, in: &tree)
    case .rebind: rebind(edited, from: root.node, under: nil, in: &tree)
    default:
      tree.remove(root.view)
      root.view = add(newRoot, under: nil, in: &tree)
    }
    root.node = newRoot
  }

  /// Updates one view. Its children's sizings are set again too, because they depend on its kind.
  private func update(_ target: ViewAndNode, under parent: Node.Kind?, in tree: inout ViewTree) {
    setSizingAndValues(of: target.view, from: target.node, under: parent, in: &tree)
    setLayout(of: target.view, from: target.node, in: &tree)
    forEachChild(of: target, in: &tree) { child, tree in
      setSizingAndValues(of: child.view, from: child.node, under: nodes[target.node].kind, in: &tree)
    }
  }

  /// Updates every leaf of a subtree that showed the node `old` until now.
  private func rebind(_ target: ViewAndNode, from old: Int, under parent: Node.Kind?, in tree: inout ViewTree)
  {
    guard nodes[target.node].childCount > 0 else { return update(target, under: parent, in: &tree) }
    var mayNeedOtherLayout: Bool = false
    forEachChild(of: target, in: &tree) { child, tree in
      let oldChild: Int = old + child.node - target.node
      rebind(child, from: oldChild, under: nodes[target.node].kind, in: &tree)
      if !nodes[child.node].sharesSpace(like: nodes[oldChild]) { mayNeedOtherLayout = true }
    }
    if mayNeedOtherLayout { setLayout(of: target.view, from: target.node, in: &tree) }
  }

  @inline(__always)
  private func forEachChild(
    of parent: ViewAndNode, in tree: inout ViewTree, _ body: (ViewAndNode, inout ViewTree) -> Void
  ) {
    var previous: ViewID?
    for node in nodes.children(of: parent.node) {
      let view: ViewID = tree.child(after: previous, of: parent.view)
      body(ViewAndNode(view: view, node: node), &tree)
      previous = view
    }
  }

  /// The parent of a descendant of `ancestor`, and the number of siblings before that descendant.
  private func parent(of node: Int, below ancestor: ViewAndNode, in tree: borrowing ViewTree)
    -> (ViewAndNode, Int)
  {
    var (child, order): (Int, Int) = (ancestor.node + 1, 0)
    while child + Int(nodes[child].subtreeSize) <= node {
      (child, order) = (child + Int(nodes[child].subtreeSize), order + 1)
    }
    if child == node { return (ancestor, order) }
    let view: ViewID = tree.child(order, of: ancestor.view)
    return parent(of: node, below: ViewAndNode(view: view, node: child), in: tree)
  }
}

extension ViewTree {
  fileprivate func child(_ order: Int, of parent: ViewID) -> ViewID {
    var view: ViewID = child(after: nil, of: parent)
    for _ in 0..<order { view = child(after: view, of: parent) }
    return view
  }

  @inline(__always) fileprivate func child(after previous: ViewID?, of parent: ViewID) -> ViewID {
    let next: ViewID? = if let previous { nextSibling(of: previous) } else { firstChild(of: parent) }
    guard let next else { preconditionFailure("the tree has fewer views than the scene has nodes") }
    return next
  }
}
