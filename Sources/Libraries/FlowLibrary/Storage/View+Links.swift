extension View {
  var children: some Sequence<View> { Siblings(upcoming: record.firstChild) }

  /// This view and its descendants, in pre-order.
  var subtree: some Sequence<View> { Subtree(root: self, upcoming: self) }

  /// The view that follows this one in a pre-order walk of `root` and its descendants.
  @inlinable @inline(__always) func successor(within root: View) -> View? {
    if let child = record.firstChild { return child }
    var finished: View = self
    while finished.address != root.address {
      if let sibling = finished.record.nextSibling { return sibling }
      finished = finished.record.parent ?? root
    }
    return nil
  }

  @inlinable @inline(__always) subscript<Key: LayoutValueKey>(key: Key.Type) -> Key.Value {
    record.values?.entry(for: key)?.value ?? Key.defaultValue
  }

  /// Forgets everything that was computed from this view's content, here and in its ancestors.
  @inlinable @inline(__always) func invalidate() {
    var next: View? = self
    while let view = next, !view.record.isInvalidated {
      view.record.answers = Answers()
      view.record.isInvalidated = true
      view.record.hasCurrentCache = false
      view.record.needsPlacement = true
      next = view.record.parent
    }
  }

  /// Adds a child at `position`, or at the end if that is `nil`.
  @inlinable @inline(__always) func insert(_ child: View, at position: Int?) {
    let previous: View? = position.map(self.child(before:)) ?? record.lastChild
    child.record.parent = self
    child.record.nextSibling = previous.map { $0.record.nextSibling } ?? record.firstChild
    link(previous, to: child)
    if case nil = child.record.nextSibling { record.lastChild = child }
    record.childCount += 1
    invalidate()
  }

  func removeFromParent() {
    guard let parent = record.parent else { return }
    let previous: View? = parent.children.first { $0.record.nextSibling == self }
    parent.link(previous, to: record.nextSibling)
    if record.nextSibling == nil { parent.record.lastChild = previous }
    parent.record.childCount -= 1
    parent.invalidate()
  }

  /// Makes `child` follow `previous`, or makes it the first child if `previous` is `nil`.
  @inlinable @inline(__always) func link(_ previous: View?, to child: View?) {
    if let previous { previous.record.nextSibling = child } else { record.firstChild = child }
  }

  @usableFromInline func child(before position: Int) -> View? {
    require((0...Int(record.childCount)).contains(position), "the parent has no such position")
    var siblings: Siblings = Siblings(upcoming: record.firstChild)
    return (0..<position).reduce(nil) { _, _ in siblings.next() }
  }
}

private struct Subtree: Sequence, IteratorProtocol {
  let root: View
  var upcoming: View?

  mutating func next() -> View? {
    guard let view = upcoming else { return nil }
    upcoming = view.successor(within: root)
    return view
  }
}

private struct Siblings: Sequence, IteratorProtocol {
  var upcoming: View?

  mutating func next() -> View? {
    guard let view = upcoming else { return nil }
    upcoming = view.record.nextSibling
    return view
  }
}
