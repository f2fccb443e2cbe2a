/// Any number of views that are still to be added: what the closure of a stack or of another layout returns.
public protocol ViewChildren {
  /// Adds the views, as the last children of `parent`.
  func append(to parent: ViewID, in tree: inout ViewTree)
}

extension ChildrenBuilder.Empty: ViewChildren {
  /// Adds nothing.
  @inlinable @inline(__always) public func append(to parent: ViewID, in tree: inout ViewTree) {}
}

extension ChildrenBuilder.Pair: ViewChildren where First: ViewChildren, Second: ViewChildren {
  /// Adds both, in order.
  @inlinable @inline(__always) public func append(to parent: ViewID, in tree: inout ViewTree) {
    first.append(to: parent, in: &tree)
    second.append(to: parent, in: &tree)
  }
}

extension ChildrenBuilder.Either: ViewChildren where First: ViewChildren, Second: ViewChildren {
  /// Adds the branch that was taken.
  @inlinable @inline(__always) public func append(to parent: ViewID, in tree: inout ViewTree) {
    switch self {
    case .first(let children): children.append(to: parent, in: &tree)
    case .second(let children): children.append(to: parent, in: &tree)
    }
  }
}

extension Optional: ViewChildren where Wrapped: ViewChildren {
  /// Adds the value, if there is one.
  @inlinable @inline(__always) public func append(to parent: ViewID, in tree: inout ViewTree) {
    self?.append(to: parent, in: &tree)
  }
}

extension Array: ViewChildren where Element: ViewChildren {
  /// Adds the elements, in order.
  @inlinable @inline(__always) public func append(to parent: ViewID, in tree: inout ViewTree) {
    for index in indices { self[index].append(to: parent, in: &tree) }
  }
}
