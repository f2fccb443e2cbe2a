/// Any number of nodes that are still to be made: what the closure of a `Row`, a `Column` or a `Box` returns.
public protocol FlexChildren {
  /// Makes the nodes, as the last children of `parent`.
  func append(to parent: FlexTree.NodeID, in tree: FlexTree)
}

extension ChildrenBuilder.Empty: FlexChildren {
  /// Adds nothing.
  @inlinable @inline(__always) public func append(to parent: FlexTree.NodeID, in tree: FlexTree) {}
}

extension ChildrenBuilder.Pair: FlexChildren where First: FlexChildren, Second: FlexChildren {
  /// Adds both, in order.
  @inlinable @inline(__always) public func append(to parent: FlexTree.NodeID, in tree: FlexTree) {
    first.append(to: parent, in: tree)
    second.append(to: parent, in: tree)
  }
}

extension ChildrenBuilder.Either: FlexChildren where First: FlexChildren, Second: FlexChildren {
  /// Adds the branch that was taken.
  @inlinable @inline(__always) public func append(to parent: FlexTree.NodeID, in tree: FlexTree) {
    switch self {
    case .first(let children): children.append(to: parent, in: tree)
    case .second(let children): children.append(to: parent, in: tree)
    }
  }
}

extension Optional: FlexChildren where Wrapped: FlexChildren {
  /// Adds the value, if there is one.
  @inlinable @inline(__always) public func append(to parent: FlexTree.NodeID, in tree: FlexTree) {
    self?.append(to: parent, in: tree)
  }
}

extension Array: FlexChildren where Element: FlexChildren {
  /// Adds the elements, in order.
  @inlinable @inline(__always) public func append(to parent: FlexTree.NodeID, in tree: FlexTree) {
    withUnsafeBufferPointer { buffer in
      let elements: Span<Element> = buffer.span
      for index in elements.indices { elements[index].append(to: parent, in: tree) }
    }
  }
}
