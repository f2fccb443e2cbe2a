/// Making nodes and joining them.
extension FlexTree {
  /// Makes a container, or an empty box. The children must have no parent yet.
  public func makeNode(_ style: FlexStyle = FlexStyle(), children: [NodeID] = []) -> NodeID {
    let box: Box = makeBox(style)
    for child in children { adopt(self[child], into: box, before: nil) }
    return box.record.id
  }

  /// Makes a container or an empty box as the last child of `parent`. This is the fastest way to build a tree.
  public func makeNode(_ style: FlexStyle = FlexStyle(), appendingTo parent: NodeID) -> NodeID {
    let box: Box = makeBox(style)
    link(box, into: self[parent], before: nil)
    return box.record.id
  }

  /// Makes a leaf whose content is measured by callback. It cannot have children.
  public func makeLeaf(_ style: FlexStyle = FlexStyle(), content: FlexContent) -> NodeID {
    let box: Box = makeBox(style)
    box.setKind(.closureLeaf)
    box.interior.number = contents.add(content)
    return box.record.id
  }

  /// Makes a leaf whose content the tree's `FlexMeasurer` measures, and appends it to `parent` if one is given.
  /// It cannot have children.
  public func makeLeaf(_ style: FlexStyle = FlexStyle(), contentID: Int32, appendingTo parent: NodeID? = nil)
    -> NodeID
  {
    checkThatThereIsAMeasurer()
    let box: Box = makeBox(style)
    box.setKind(.measurerLeaf)
    box.interior.number = contentID
    if let parent { link(box, into: self[parent], before: nil) }
    return box.record.id
  }

  /// Makes a node without a parent the child of `parent` at `index`, or its last child. Appending takes constant
  /// time, and any other index a time in proportion to the number of children.
  public func insert(_ child: NodeID, into parent: NodeID, at index: Int? = nil) {
    let (box, container): (Box, Box) = (boxToChange(child), self[parent])
    // Only a node with children can be an ancestor of the parent.
    var ancestor: Box = container
    while box.lastChild != nil, let next = solver.parent(of: ancestor) { ancestor = next }
    precondition(ancestor != box, "a node cannot be put inside itself")
    adopt(box, into: container, before: index.flatMap { container.child(at: $0) })
  }

  /// Takes a node from its parent, if it has one. It stays valid, as the root of a tree of its own.
  public func detach(_ node: NodeID) {
    let box: Box = boxToChange(node)
    guard let parent = solver.parent(of: box) else { return }
    parent.unlink(box)
    solver.markDirty(parent)
    solver.change(parent, to: parent.kindWithoutContent)
    // A root places all absolute boxes below it, which this node may have left to an ancestor.
    solver.markDirty(box)
  }

  /// Detaches a node and frees it with all below it.
  public func remove(_ node: NodeID) {
    detach(node)
    var closures: [FlexContent?] = []
    var next: Box? = self[node]
    while let box = next {
      if let child = box.lastChild {
        box.interior.lastChild = child.record.previousSibling
        next = child
        continue
      }
      next = solver.parent(of: box)
      if box.kind == .closureLeaf { closures.append(contents.remove(box.interior.number)) }
      solver.workspace.styles.release(box.record.style)
      solver.workspace.boxes.free(box)
    }
    // Releasing a closure can run the app's code, which must find the tree whole.
    withExtendedLifetime(closures) {}
  }

  @inline(__always) func checkThatThereIsAMeasurer() {
    precondition(contents.measurer != nil, "a content ID needs a tree that was made with a measurer")
  }

  @inline(__always) private func makeBox(_ style: FlexStyle) -> Box {
    checkThatNoLayoutRuns()
    let solver: Solver = solver
    let box: Box = solver.workspace.boxes.make(style: solver.workspace.styles.share(style))
    if box.style.mode == .grid { box.setKind(.container) }
    return box
  }

  @inline(__always) private func adopt(_ child: Box, into parent: Box, before next: Box?) {
    precondition(!child.hasParent, "the node has a parent already; detach it first")
    link(child, into: parent, before: next)
  }

  @inline(__always) private func link(_ child: Box, into parent: Box, before next: Box?) {
    if parent.kind != .container {
      precondition(!parent.hasContent, "a leaf with content cannot have children")
      solver.change(parent, to: .container)
    }
    parent.link(child, before: next)
    solver.markDirty(parent)
  }
}

extension Box {
  /// The child at an index, or `nil` for the index after the last.
  fileprivate func child(at index: Int) -> Box? {
    let count: Int = reversedChildren.count { _ in true }
    precondition((0...count).contains(index), "the index must lie between 0 and the number of children")
    return index == count ? nil : reversedChildren.dropFirst(count - 1 - index).first { _ in true }
  }
}
