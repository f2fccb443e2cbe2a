extension LayoutBox {
  /// A run of items, up to but not including `end`.
  struct Items: Sequence, IteratorProtocol {
    var first: LayoutBox?
    var end: LayoutBox?

    @inline(__always) mutating func next() -> LayoutBox? {
      guard first != end, let box = first else { return nil }
      first = box.record.nextItem
      return box
    }
  }

  /// The children of a box, from last to first.
  struct ReversedChildren: Sequence, IteratorProtocol {
    var last: LayoutBox?

    @inline(__always) mutating func next() -> LayoutBox? {
      guard let box = last else { return nil }
      last = box.record.previousSibling
      return box
    }
  }

  /// Only a container has items.
  @inline(__always) var items: Items { Items(first: interior.firstItem) }
  @inline(__always) var reversedChildren: ReversedChildren { ReversedChildren(last: lastChild) }
  @inline(__always) var lastChild: LayoutBox? { kind == .container ? interior.lastChild : nil }

  var itemCount: Int { items.count { _ in true } }

  /// Puts `child` in front of `next`, or last without one.
  @inline(__always) func link(_ child: LayoutBox, before next: LayoutBox?) {
    child.record.parent = self
    let previous: LayoutBox? = if let next { next.record.previousSibling } else { interior.lastChild }
    (child.record.previousSibling, child.record.nextSibling) = (previous, next)
    previous?.record.nextSibling = child
    if let next { next.record.previousSibling = child } else { interior.lastChild = child }
  }

  func unlink(_ child: LayoutBox) {
    let (previous, next): (LayoutBox?, LayoutBox?) = (child.record.previousSibling, child.record.nextSibling)
    previous?.record.nextSibling = next
    if let next { next.record.previousSibling = previous } else { interior.lastChild = previous }
    (child.record.parent, child.record.previousSibling, child.record.nextSibling) = (nil, nil, nil)
  }

  /// Sorts `count` items from `first` on by `order`, keeping equal ones as they are. It returns the sorted list
  /// and the item that followed them. A merge sort on the links needs no memory.
  static func sortedByOrder(_ first: LayoutBox, count: Int) -> (sorted: LayoutBox, rest: LayoutBox?) {
    guard count > 1 else {
      defer { first.record.nextItem = nil }
      return (first, first.record.nextItem)
    }
    let front: (sorted: LayoutBox, rest: LayoutBox?) = sortedByOrder(first, count: count / 2)
    guard let middle = front.rest else { return front }
    let back: (sorted: LayoutBox, rest: LayoutBox?) = sortedByOrder(middle, count: count - count / 2)
    var (left, right): (LayoutBox?, LayoutBox?) = (front.sorted, back.sorted)
    var head: LayoutBox = front.sorted
    var tail: LayoutBox?
    while let early = left, let late = right {
      let next: LayoutBox = late.css.order < early.css.order ? late : early
      if next == early { left = next.record.nextItem } else { right = next.record.nextItem }
      if let tail { tail.record.nextItem = next } else { head = next }
      tail = next
    }
    tail?.record.nextItem = left ?? right
    return (head, back.rest)
  }
}
