/// The children of a view, in order. Like a `Subview`, the sequence can be read only during a pass.
public struct Subviews: Sequence {
  /// Steps from sibling to sibling.
  public struct Iterator: IteratorProtocol {
    @usableFromInline var upcoming: View?
    /// The stamp of the parent, which tells the guard what tree the views belong to.
    @usableFromInline let stamp: UInt64
    @usableFromInline let passGuard: PassGuard

    @inlinable @inline(__always) init(childrenOf parent: Subview) {
      upcoming = parent.view.record.firstChild
      stamp = parent.stamp
      passGuard = parent.passGuard
    }

    /// The next child.
    @inlinable @inline(__always) public mutating func next() -> Subview? {
      guard let view = upcoming else { return nil }
      passGuard.requirePass(for: stamp)
      upcoming = view.record.nextSibling
      return Subview(view, guardedBy: passGuard)
    }
  }

  @usableFromInline let parent: Subview

  @inlinable @inline(__always) init(of parent: View, guardedBy passGuard: PassGuard) {
    self.parent = Subview(parent, guardedBy: passGuard)
  }

  /// The first child, if there is one.
  @inlinable public var first: Subview? {
    parent.view.record.firstChild.map { Subview($0, guardedBy: parent.passGuard) }
  }

  /// The number of children.
  @inlinable public var count: Int { Int(parent.view.record.childCount) }

  /// The same as `count`, so that `map` and `Array.init` allocate once.
  @inlinable public var underestimatedCount: Int { count }

  /// Starts at the first child. The sequence can be read any number of times.
  @inlinable @inline(__always) public func makeIterator() -> Iterator { Iterator(childrenOf: parent) }
}
