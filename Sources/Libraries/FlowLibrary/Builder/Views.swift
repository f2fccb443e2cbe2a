/// A view with any layout. `LayoutView(label)` is a leaf, and `FlowLayout(spacing: 8) { … }` makes one with children.
public struct LayoutView<L: Layout, Children: ViewChildren>: ViewNode {
  /// What the view does with a proposal.
  public var sizing: Sizing = Sizing()
  @usableFromInline let layout: L
  @usableFromInline let children: Children

  /// A view whose children `layout` places.
  @inlinable public init(_ layout: L, @ChildrenBuilder children: () -> Children) {
    self.layout = layout
    self.children = children()
  }

  /// A view without children, such as a text, that `layout` measures.
  @inlinable public init(_ layout: L) where Children == ChildrenBuilder.Empty { self.init(layout) {} }

  /// Adds the view and its children.
  @inlinable public func add(to parent: ViewID?, in tree: inout ViewTree) -> ViewID {
    tree.add(layout, sizing: sizing, children: children, to: parent)
  }
}

extension Layout {
  /// A view with this layout and these children.
  @inlinable public func callAsFunction<Children: ViewChildren>(@ChildrenBuilder _ children: () -> Children)
    -> LayoutView<Self, Children>
  {
    LayoutView(self, children: children)
  }
}

// These are not named as SwiftUI's are, so that a file can import both libraries.

/// Views side by side.
public struct HorizontalStack<Children: ViewChildren>: ViewNode {
  /// What the view does with a proposal.
  public var sizing: Sizing = Sizing()
  @usableFromInline let layout: StackLayout
  @usableFromInline let children: Children

  /// Without `spacing`, neighbours keep the larger of their `PreferredSpacing`.
  @inlinable
  public init(
    alignment: Alignment = .center, spacing: Float? = nil, @ChildrenBuilder children: () -> Children
  ) {
    layout = StackLayout(.horizontal, alignment: alignment, spacing: spacing)
    self.children = children()
  }

  /// Adds the view and its children.
  @inlinable public func add(to parent: ViewID?, in tree: inout ViewTree) -> ViewID {
    tree.add(layout, sizing: sizing, children: children, to: parent)
  }
}

/// Views one below the other.
public struct VerticalStack<Children: ViewChildren>: ViewNode {
  /// What the view does with a proposal.
  public var sizing: Sizing = Sizing()
  @usableFromInline let layout: StackLayout
  @usableFromInline let children: Children

  /// Without `spacing`, neighbours keep the larger of their `PreferredSpacing`.
  @inlinable
  public init(
    alignment: Alignment = .center, spacing: Float? = nil, @ChildrenBuilder children: () -> Children
  ) {
    layout = StackLayout(.vertical, alignment: alignment, spacing: spacing)
    self.children = children()
  }

  /// Adds the view and its children.
  @inlinable public func add(to parent: ViewID?, in tree: inout ViewTree) -> ViewID {
    tree.add(layout, sizing: sizing, children: children, to: parent)
  }
}

/// A view without content, whose `frame` gives it a size: an image, or with `.fill` a spacer.
public struct BlankView: ViewNode {
  /// What the view does with a proposal.
  public var sizing: Sizing = Sizing()

  /// A view of no size.
  @inlinable public init() {}

  /// Adds the view.
  @inlinable public func add(to parent: ViewID?, in tree: inout ViewTree) -> ViewID {
    tree.add(sizing: sizing, to: parent)
  }
}

extension ViewTree {
  @inlinable mutating func add(
    _ layout: some Layout, sizing: Sizing, children: some ViewChildren, to parent: ViewID?
  ) -> ViewID {
    let view: ViewID = add(layout, sizing: sizing, to: parent)
    children.append(to: view, in: &self)
    return view
  }
}
