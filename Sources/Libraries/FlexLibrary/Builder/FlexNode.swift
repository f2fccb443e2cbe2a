/// One node that is still to be made, with all below it. A function that describes part of a screen returns
/// `some FlexNode`. The modifiers of `Styled` set its style.
public protocol FlexNode: FlexChildren, Styled {
  /// The number by which the app finds the node again, if any.
  var tag: Int? { get set }

  /// Makes the node and all below it, as the last child of `parent` or as a root.
  func make(in tree: FlexTree, appendingTo parent: FlexTree.NodeID?) -> FlexTree.NodeID
}

extension FlexNode {
  /// Gives the node a number, for `FlexTree.forEachTaggedFrame(from:_:)` and `FlexTree.node(tagged:in:)`.
  @inlinable @inline(__always) public consuming func tag(_ tag: Int) -> Self {
    self.tag = tag
    return self
  }

  /// Makes the node.
  @inlinable @inline(__always) public func append(to parent: FlexTree.NodeID, in tree: FlexTree) {
    _ = make(in: tree, appendingTo: parent)
  }
}

extension FlexTree {
  /// Makes the node that a closure describes, with all below it, and appends it to `parent` if one is given.
  ///
  ///     let row = tree.build {
  ///       Row(gap: 8, align: .center) {
  ///         Box(width: 40, height: 40).shrink(0)
  ///         Leaf(title).grow(1)
  ///       }
  ///     }
  @discardableResult @inlinable @inline(__always)
  public func build(appendingTo parent: NodeID? = nil, @ChildrenBuilder _ node: () -> some FlexNode) -> NodeID
  {
    node().make(in: self, appendingTo: parent)
  }

  @inlinable @inline(__always)
  func make(_ style: FlexStyle, tag: Int?, children: some FlexChildren, appendingTo parent: NodeID?) -> NodeID
  {
    let node: NodeID = if let parent { makeNode(style, appendingTo: parent) } else { makeNode(style) }
    if tag != nil { setTag(tag, of: node) }
    children.append(to: node, in: self)
    return node
  }
}
