/// Making nodes.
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
    if let parent { solver.attach(box, to: parent, before: nil) }
    return box
  }

  @inline(__always) func adopt(_ child: LayoutBox, into parent: LayoutBox, before next: LayoutBox?) {
    require(child.parent == nil, "the node has a parent already; detach it first")
    solver.attach(child, to: parent, before: next)
  }

  @inline(__always) func prepareForChild(_ parent: LayoutBox) {
    guard parent.kind != .container else { return }
    require(!parent.hasContent, "a leaf with content cannot have children")
    solver.change(parent, to: .container)
  }
}
