/// A flex container whose children lie side by side.
public struct Row<Children: FlexChildren>: FlexNode {
  /// The node's style.
  public var style: FlexStyle
  /// The number by which the app finds the node again, if any.
  public var tag: Int?
  @usableFromInline let children: Children

  /// `gap` lies between the children, and between lines. `align` is `align-items`, and `justify` is
  /// `justify-content`.
  @inlinable @inline(__always) public init(
    gap: FlexStyle.Length = 0, align: FlexStyle.ItemAlignment = .auto,
    justify: FlexStyle.ContentAlignment = .normal, @ChildrenBuilder children: () -> Children
  ) {
    style = FlexStyle().flexDirection(.row).gap(gap).alignItems(align).justifyContent(justify)
    self.children = children()
  }

  /// Makes the node and its children.
  @inlinable @inline(__always)
  public func make(in tree: FlexTree, appendingTo parent: FlexTree.NodeID?) -> FlexTree.NodeID {
    tree.make(style, tag: tag, children: children, appendingTo: parent)
  }
}

/// A flex container whose children lie one below the other.
public struct Column<Children: FlexChildren>: FlexNode {
  /// The node's style.
  public var style: FlexStyle
  /// The number by which the app finds the node again, if any.
  public var tag: Int?
  @usableFromInline let children: Children

  /// `gap` lies between the children, and between lines. `align` is `align-items`, and `justify` is
  /// `justify-content`.
  @inlinable @inline(__always) public init(
    gap: FlexStyle.Length = 0, align: FlexStyle.ItemAlignment = .auto,
    justify: FlexStyle.ContentAlignment = .normal, @ChildrenBuilder children: () -> Children
  ) {
    style = FlexStyle().flexDirection(.column).gap(gap).alignItems(align).justifyContent(justify)
    self.children = children()
  }

  /// Makes the node and its children.
  @inlinable @inline(__always)
  public func make(in tree: FlexTree, appendingTo parent: FlexTree.NodeID?) -> FlexTree.NodeID {
    tree.make(style, tag: tag, children: children, appendingTo: parent)
  }
}

/// An empty box, or a container of any style, such as a grid.
public struct Box<Children: FlexChildren>: FlexNode {
  /// The node's style.
  public var style: FlexStyle
  /// The number by which the app finds the node again, if any.
  public var tag: Int?
  @usableFromInline let children: Children

  /// A container.
  @inlinable @inline(__always)
  public init(_ style: FlexStyle = FlexStyle(), @ChildrenBuilder children: () -> Children) {
    self.style = style
    self.children = children()
  }

  /// An empty box.
  @inlinable @inline(__always) public init(width: FlexStyle.Length = .auto, height: FlexStyle.Length = .auto)
  where Children == ChildrenBuilder.Empty {
    style = FlexStyle().size(width: width, height: height)
    children = ChildrenBuilder.Empty()
  }

  /// Makes the node and its children.
  @inlinable @inline(__always)
  public func make(in tree: FlexTree, appendingTo parent: FlexTree.NodeID?) -> FlexTree.NodeID {
    tree.make(style, tag: tag, children: children, appendingTo: parent)
  }
}

/// A node whose content, such as text, is measured by callback.
@frozen public struct Leaf: FlexNode {
  /// The node's style.
  public var style: FlexStyle = FlexStyle()
  /// The number by which the app finds the node again, if any.
  public var tag: Int?
  @usableFromInline var content: FlexContent?
  @usableFromInline var contentID: Int32 = 0

  /// A leaf that closures measure.
  @inlinable @inline(__always) public init(_ content: FlexContent) { self.content = content }

  /// A leaf that the tree's `FlexMeasurer` measures, which allocates no closures.
  @inlinable @inline(__always) public init(contentID: Int32) { self.contentID = contentID }

  /// Makes the node.
  @inlinable @inline(__always)
  public func make(in tree: FlexTree, appendingTo parent: FlexTree.NodeID?) -> FlexTree.NodeID {
    let node: FlexTree.NodeID =
      if let content {
        tree.makeLeaf(style, content: content, appendingTo: parent)
      } else {
        tree.makeLeaf(style, contentID: contentID, appendingTo: parent)
      }
    if tag != nil { tree.setTag(tag, of: node) }
    return node
  }
}
