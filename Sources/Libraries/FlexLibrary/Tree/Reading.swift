/// Reading frames, styles and links.
extension FlexTree: FrameTree {
  /// The node's frame as of the last `layout`, unrounded. It is relative to the parent's top left corner or, if
  /// the parent has `display: contents`, to that of the nearest ancestor that has a box.
  public func frame(of node: NodeID) -> Frame { solver[node].frame }

  /// The node's frame, measured from the top left corner of its root.
  public func frameInRoot(of node: NodeID) -> Frame { Boxes().frameInRoot(of: solver[node]) }

  /// Copies the frames of many nodes, in their order, to the start of `frames`, which must have room for them.
  /// This is faster than a call of `frame(of:)` for each.
  public func copyFrames(of nodes: Span<NodeID>, to frames: inout MutableSpan<Frame>) {
    require(nodes.count <= frames.count, "there must be room for a frame for each node")
    let solver: Solver = solver
    for index in nodes.indices { frames[unchecked: index] = solver[nodes[index]].frame }
  }

  /// The style that the node was last given.
  public func style(of node: NodeID) -> FlexStyle { solver[node].css.original }

  /// A node's children, in order.
  public func children(of node: NodeID) -> [NodeID] {
    solver[node].reversedChildren.map(solver.id(of:)).reversed()
  }

  /// The node's parent, or `nil` for a root.
  public func parent(of node: NodeID) -> NodeID? { solver[node].parent.map(solver.id(of:)) }
}

/// Tags are numbers that an app gives to the nodes that it wants to find again, such as those that stand for views.
extension FlexTree {
  /// Gives a node a tag, or with `nil` none. Layout ignores it.
  public func setTag(_ tag: Int?, of node: NodeID) { solver[node].record.tag = Tag(tag) }

  /// The node's tag, if it has one.
  public func tag(of node: NodeID) -> Int? { solver[node].record.tag.number }

  /// The first node with a tag, among `root` and all below it. This searches the whole subtree.
  public func node(tagged tag: Int, in root: NodeID) -> NodeID? {
    var found: LayoutBox?
    solver[root].forEachBoxBackwards { box, _ in if box.record.tag.number == tag { found = box } }
    return found.map(solver.id(of:))
  }

  /// Visits each node with a tag, among `root` and all below it, with its frame from the top left corner of `root`.
  /// The order is unspecified. `visit` must not change the tree.
  public func forEachTaggedFrame(from root: NodeID, _ visit: (_ tag: Int, _ frame: Frame) -> Void) {
    whileLocked {
      solver[root].forEachBoxBackwards { box, corner in
        guard let tag = box.record.tag.number else { return }
        visit(
          tag, Frame(x: Float(corner.x), y: Float(corner.y), width: box.frame.width, height: box.frame.height)
        )
      }
    }
  }
}

/// The ancestors of a node that was checked need no check of their own.
private struct Boxes: FrameTree {
  func frame(of box: LayoutBox) -> Frame { box.frame }
  func parent(of box: LayoutBox) -> LayoutBox? { box.parent }
}

extension LayoutBox {
  /// Visits this box and all below it in reverse pre-order, with the corner of each from the corner of this one.
  @inline(__always) fileprivate func forEachBoxBackwards(
    _ visit: (LayoutBox, _ corner: SIMD2<Double>) -> Void
  ) {
    var (box, corner, isEntering): (LayoutBox, SIMD2<Double>, Bool) = (self, .zero, true)
    while true {
      while isEntering, let child = box.lastChild { (box, corner) = (child, corner + child.origin) }
      visit(box, box == self ? .zero : corner)
      guard box != self, let next = box.record.previousSibling ?? box.parent else { return }
      isEntering = box.record.previousSibling != nil
      (box, corner) = (next, corner - box.origin + (isEntering ? next.origin : .zero))
    }
  }

  @inline(__always) private var origin: SIMD2<Double> { SIMD2(Double(frame.x), Double(frame.y)) }
}
