/// Making nodes and joining them.
extension FlexTree {
  /// Makes a container, or an empty box. The children must have no parent yet.
  @inlinable public func makeNode(_ style: FlexStyle = FlexStyle(), children: [NodeID] = []) -> NodeID {
    // The caller thus sees that the array is not kept, and can put a literal on its stack.
    children.withUnsafeBufferPointer { makeNode(style, adopting: $0) }
  }

  @usableFromInline func makeNode(_ style: FlexStyle, adopting children: UnsafeBufferPointer<NodeID>)
    -> NodeID
  {
    let box: LayoutBox = makeBox(
      solver.shareStyle(style), kind: children.isEmpty ? .empty : .container, in: nil)
    for child in children { adopt(solver[child], into: box, before: nil) }
    return solver.id(of: box)
  }

  /// Makes a container or an empty box as the last child of `parent`. This is faster than passing children.
  public func makeNode(_ style: FlexStyle = FlexStyle(), appendingTo parent: NodeID) -> NodeID {
    solver.id(of: makeBox(solver.shareStyle(style), kind: .empty, in: solver[parent]))
  }

  /// Makes a leaf whose content is measured by callback, and appends it to `parent` if one is given. It cannot have
  /// children.
  public func makeLeaf(
    _ style: FlexStyle = FlexStyle(), content: consuming FlexContent, appendingTo parent: NodeID? = nil
  ) -> NodeID {
    let box: LayoutBox = makeBox(solver.shareStyle(style), kind: .closureLeaf, in: parent.map { solver[$0] })
    box.leaf.closures = solver.workspace.closures.add(content, in: &solver.workspace.arena)
    return solver.id(of: box)
  }

  /// Makes a leaf whose content the tree's `FlexMeasurer` measures, and appends it to `parent` if one is given.
  /// It cannot have children.
  public func makeLeaf(_ style: FlexStyle = FlexStyle(), contentID: Int32, appendingTo parent: NodeID? = nil)
    -> NodeID
  {
    makeLeaf(sharing: solver.shareStyle(style), contentID: contentID, in: parent.map { solver[$0] })
  }

  @inline(__always)
  func makeLeaf(sharing style: @autoclosure () -> SharedStyle, contentID: Int32, in parent: LayoutBox?)
    -> NodeID
  {
    checkThatThereIsAMeasurer()
    let box: LayoutBox = makeBox(style(), kind: .measurerLeaf, in: parent)
    box.leaf.contentID = contentID
    return solver.id(of: box)
  }

  /// Makes a node without a parent the child of `parent` at `index`, or its last child. Appending takes constant
  /// time, and any other index a time in proportion to the number of children.
  public func insert(_ child: NodeID, into parent: NodeID, at index: Int? = nil) {
    let (box, container): (LayoutBox, LayoutBox) = (boxToChange(child), solver[parent])
    // Only a node with children can be an ancestor of the parent.
    var ancestor: LayoutBox = container
    while box.lastChild != nil, let next = ancestor.parent { ancestor = next }
    require(ancestor != box, "a node cannot be put inside itself")
    prepareForChild(container)
    adopt(box, into: container, before: index.flatMap { container.child(at: $0) })
  }

  /// Takes a node from its parent, if it has one. It stays valid, as the root of a tree of its own.
  public func detach(_ node: NodeID) {
    let box: LayoutBox = boxToChange(node)
    guard let parent = box.parent else { return }
    parent.unlink(box)
    solver.markDirty(parent)
    solver.change(parent, to: parent.kindWithoutContent)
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

  @inline(__always) func checkThatThereIsAMeasurer() {
    require(hasMeasurer, "a content ID needs a tree that was made with a measurer")
  }

  /// A grid is a container even without children.
  @inline(__always) func makeBox(
    _ style: @autoclosure () -> SharedStyle, kind: LayoutBox.Kind, in parent: LayoutBox?
  ) -> LayoutBox {
    checkThatNoLayoutRuns()
    let solver: Solver = solver
    // This comes first, so that the parent's interior lies right after its record.
    if let parent { prepareForChild(parent) }
    let box: LayoutBox = solver.makeBox(style: style())
    if kind != .empty || box.style.mode == .grid {
      solver.setKind(kind == .empty ? .container : kind, of: box)
    }
    parent?.link(box, before: nil)
    return box
  }

  @inline(__always) private func adopt(_ child: LayoutBox, into parent: LayoutBox, before next: LayoutBox?) {
    require(child.parent == nil, "the node has a parent already; detach it first")
    parent.link(child, before: next)
  }

  @inline(__always) private func prepareForChild(_ parent: LayoutBox) {
    if parent.kind != .container {
      require(!parent.hasContent, "a leaf with content cannot have children")
      solver.change(parent, to: .container)
    }
    solver.markDirty(parent)
  }
}

extension LayoutBox {
  /// The child at an index, or `nil` for the index after the last.
  fileprivate func child(at index: Int) -> LayoutBox? {
    let count: Int = reversedChildren.count { _ in true }
    require((0...count).contains(index), "the index must lie between 0 and the number of children")
    return index == count ? nil : reversedChildren.dropFirst(count - 1 - index).first { _ in true }
  }
}
