/// A user's layout, which takes the place of the adapter's own for the nodes of one kind.
struct CustomLayout: Sendable {
  let kind: Node.Kind
  /// Gives a view the layout for its node.
  let set: @Sendable (Node, ViewID, inout ViewTree) -> Void
}

extension FlowEngine {
  /// An engine called `name`, which is `flow` except that your layout lays out every node of one kind.
  ///
  /// It is inlinable so that the tree calls your layout through specialized code, as it would in your app.
  @inlinable public init<L: Layout & SendableMetatype>(
    name: String, replacing kind: Node.Kind, with makeLayout: @escaping @Sendable (Node) -> L
  ) {
    self.init(name: name, layoutName: "\(L.self)", kind: kind) { node, view, tree in
      tree.setLayout(makeLayout(node), of: view)
    }
  }

  @usableFromInline init(
    name: String, layoutName: String, kind: Node.Kind,
    set: @escaping @Sendable (Node, ViewID, inout ViewTree) -> Void
  ) {
    self.init()
    info.name = name
    info.summary = "The flow engine, with \(layoutName) for each \(kind)"
    custom = CustomLayout(kind: kind, set: set)
  }
}
