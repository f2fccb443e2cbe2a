/// Inserting, moving and removing nodes. An index takes a time in proportion to the children after it, which are those
/// that it moves, and without an index a node is appended in constant time.
extension FlexTree {
  /// Makes a node without a parent the child of `parent` at `index`, or its last child.
  public func insert(_ child: NodeID, into parent: NodeID, at index: Int? = nil) {
    let (box, container): (LayoutBox, LayoutBox) = (boxToChange(child), solver[parent])
    // Only a node with children can be an ancestor of the parent.
    var ancestor: LayoutBox = container
    while box.lastChild != nil, let next = ancestor.parent { ancestor = next }
    require(ancestor != box, "a node cannot be put inside itself")
    prepareForChild(container)
    adopt(box, into: container, before: index.flatMap { container.child(at: $0) })
  }

  /// Takes a node from its parent, if it has one, and makes it the child of `parent` at `index`, or its last child.
  /// The index counts after the node was taken out. What was worked out below the node is kept.
  public func move(_ node: NodeID, into parent: NodeID, at index: Int? = nil) {
    takeOut(boxToChange(node))
    insert(node, into: parent, at: index)
  }

  /// Moves a node among its siblings: by a positive number of places towards the end, or by a negative one towards
  /// the start. It takes a time in proportion to that number, however many siblings there are.
  public func move(_ node: NodeID, by places: Int) {
    let box: LayoutBox = boxToChange(node)
    var passed: LayoutBox = box
    for _ in 0..<places.magnitude {
      let next: LayoutBox? = places < 0 ? passed.record.previousSibling : passed.record.nextSibling
      require(next != nil, "the node has too few siblings to move that far")
      passed = next ?? passed
    }
    guard passed != box, let parent = box.parent else { return }
    solver.detach(box, from: parent)
    solver.attach(box, to: parent, before: places < 0 ? passed : passed.record.nextSibling)
  }

  /// Takes a node from its parent, if it has one. It stays valid, as the root of a tree of its own.
  public func detach(_ node: NodeID) {
    let box: LayoutBox = boxToChange(node)
    guard box.parent != nil else { return }
    takeOut(box)
    // A root places all absolute boxes below it, which this node may have left to an ancestor.
    solver.markDirty(box)
  }

  /// Detaches a node and frees it with all below it.
  public func remove(_ node: NodeID) {
    detach(node)
    var closures: [FlexContent] = []
    var next: LayoutBox? = solver[node]
    while let box = next {
      if let child = box.lastChild {
        box.interior.lastChild = child.record.previousSibling
        next = child
        continue
      }
      next = box.parent
      if let content = solver.removeClosures(of: box) { closures.append(content) }
      solver.free(box)
    }
    withExtendedLifetime(closures) {}
  }

  private func takeOut(_ box: LayoutBox) {
    guard let parent = box.parent else { return }
    solver.detach(box, from: parent)
    solver.change(parent, to: parent.kindWithoutContent)
  }
}

extension LayoutBox {
  /// The child at an index, or `nil` for the index after the last.
  fileprivate func child(at index: Int) -> LayoutBox? {
    let count: Int = (found(.isDirty) ? nil : log?.childCount) ?? reversedChildren.count { _ in true }
    require((0...count).contains(index), "the index must lie between 0 and the number of children")
    return index == count ? nil : reversedChildren.dropFirst(count - 1 - index).first { _ in true }
  }
}
