extension Box {
  /// A run of items, up to but not including `end`.
  struct Items: Sequence, IteratorProtocol {
    var first: Box?
    var end: Box?

    @inline(__always) mutating func next() -> Box? {
      guard first != end, let box = first else { return nil }
      first = box.record.nextItem
      return box
    }
  }

  /// The children of a box, from last to first.
  struct ReversedChildren: Sequence, IteratorProtocol {
    var last: Box?

    @inline(__always) mutating func next() -> Box? {
      guard let box = last else { return nil }
      last = box.record.previousSibling
      return box
    }
  }

  /// Only a container has items.
  @inline(__always) var items: Items { Items(first: interior.firstItem) }
  @inline(__always) var reversedChildren: ReversedChildren { ReversedChildren(last: lastChild) }
  @inline(__always) var lastChild: Box? { kind == .container ? interior.lastChild : nil }

  var itemCount: Int { items.count { _ in true } }

  /// Puts `child` in front of `next`, or last without one.
  @inline(__always) func link(_ child: Box, before next: Box?) {
    child.record.parentIndex = record.id.index
    if let next {
      child.record.previousSibling = next.record.previousSibling
      next.record.previousSibling = child
    } else {
      child.record.previousSibling = interior.lastChild
      interior.lastChild = child
    }
  }

  func unlink(_ child: Box) {
    if interior.lastChild == child {
      interior.lastChild = child.record.previousSibling
    } else {
      let next: Box? = reversedChildren.first { $0.record.previousSibling == child }
      next?.record.previousSibling = child.record.previousSibling
    }
    child.record.parentIndex = Self.noParent
    child.record.previousSibling = nil
  }

  /// Sorts `count` items from `first` on by `order`, keeping equal ones as they are. It returns the sorted list
  /// and the item that followed them. A merge sort on the links needs no memory.
  static func sortedByOrder(_ first: Box, count: Int) -> (sorted: Box, rest: Box?) {
    guard count > 1 else {
      defer { first.record.nextItem = nil }
      return (first, first.record.nextItem)
    }
    let front: (sorted: Box, rest: Box?) = sortedByOrder(first, count: count / 2)
    guard let middle = front.rest else { return front }
    let back: (sorted: Box, rest: Box?) = sortedByOrder(middle, count: count - count / 2)
    var (left, right): (Box?, Box?) = (front.sorted, back.sorted)
    var head: Box = front.sorted
    var tail: Box?
    while let early = left, let late = right {
      let next: Box = late.style.css.order < early.style.css.order ? late : early
      if next == early { left = next.record.nextItem } else { right = next.record.nextItem }
      if let tail { tail.record.nextItem = next } else { head = next }
      tail = next
    }
    tail?.record.nextItem = left ?? right
    return (head, back.rest)
  }
}
