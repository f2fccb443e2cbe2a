/// One view that is still to be added, with its descendants. A function that describes part of a screen returns
/// `some ViewNode`.
///
/// Unlike SwiftUI's, a modifier changes the view itself and wraps none around it, so their order does not matter.
public protocol ViewNode: ViewChildren {
  /// What the view does with a proposal.
  var sizing: Sizing { get set }

  /// Adds the view and its descendants, as the last child of `parent` or as a root.
  func add(to parent: ViewID?, in tree: inout ViewTree) -> ViewID
}

extension ViewNode {
  /// Adds the view.
  @inlinable @inline(__always) public func append(to parent: ViewID, in tree: inout ViewTree) {
    _ = add(to: parent, in: &tree)
  }

  /// Says how the width or the height is found, as in `.frame(width: .fill, height: 40)`. Both include the padding.
  @inlinable public consuming func frame(width: Sizing.Extent? = nil, height: Sizing.Extent? = nil) -> Self {
    (sizing.width, sizing.height) = (width ?? sizing.width, height ?? sizing.height)
    return self
  }

  /// Keeps the view at its ideal size, whatever is proposed.
  @inlinable public consuming func fixedSize() -> Self { frame(width: .ideal, height: .ideal) }

  /// Makes the height the width divided by `ratio`.
  @inlinable public consuming func aspectRatio(_ ratio: Float) -> Self {
    sizing.aspectRatio = ratio
    return self
  }

  /// Sets the space between the view's edges and its content.
  @inlinable public consuming func padding(_ insets: Insets) -> Self {
    sizing.padding = insets
    return self
  }

  /// Sets the same padding on every side.
  @inlinable public consuming func padding(_ all: Float) -> Self { padding(Insets(all: all)) }

  /// Gives the view a value for its parent's layout to read.
  @inlinable public consuming func layoutValue<Key: LayoutValueKey>(key: Key.Type, value: Key.Value)
    -> ValuedView<Self, Key>
  {
    ValuedView(self, value: value)
  }

  /// Has a stack offer its space to this view before those of a lower priority.
  @inlinable public consuming func layoutPriority(_ priority: Float) -> ValuedView<Self, Priority> {
    layoutValue(key: Priority.self, value: priority)
  }

  /// Gives the view a number, for `ViewTree.forEachTaggedFrame(from:_:)` and `ViewTree.view(tagged:in:)`.
  @inlinable public consuming func tag(_ tag: Int) -> TaggedView<Self> { TaggedView(self, tag: tag) }
}

extension ViewTree {
  /// Adds the view that a closure describes, with its descendants. It is a root if `parent` is `nil`.
  @discardableResult @inlinable
  public mutating func build(in parent: ViewID? = nil, @ChildrenBuilder _ view: () -> some ViewNode) -> ViewID
  {
    view().add(to: parent, in: &self)
  }
}

/// What `ViewNode.tag(_:)` returns.
public struct TaggedView<Base: ViewNode>: ViewNode {
  @usableFromInline var base: Base
  @usableFromInline let tag: Int

  @inlinable init(_ base: Base, tag: Int) { (self.base, self.tag) = (base, tag) }

  /// What the view does with a proposal.
  @inlinable public var sizing: Sizing {
    get { base.sizing }
    set { base.sizing = newValue }
  }

  /// Adds the view.
  @inlinable public func add(to parent: ViewID?, in tree: inout ViewTree) -> ViewID {
    let view: ViewID = base.add(to: parent, in: &tree)
    tree.setTag(tag, of: view)
    return view
  }
}

/// What `ViewNode.layoutValue(key:value:)` returns.
public struct ValuedView<Base: ViewNode, Key: LayoutValueKey>: ViewNode {
  @usableFromInline var base: Base
  @usableFromInline let value: Key.Value

  @inlinable init(_ base: Base, value: Key.Value) { (self.base, self.value) = (base, value) }

  /// What the view does with a proposal.
  @inlinable public var sizing: Sizing {
    get { base.sizing }
    set { base.sizing = newValue }
  }

  /// Adds the view.
  @inlinable public func add(to parent: ViewID?, in tree: inout ViewTree) -> ViewID {
    let view: ViewID = base.add(to: parent, in: &tree)
    tree.setValue(value, for: Key.self, of: view)
    return view
  }
}
