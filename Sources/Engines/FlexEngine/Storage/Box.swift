import LayoutScene

/// A node of a tree: a reference, not counted, to a record in a `BoxStore`.
///
/// Invariant: a box is used only while its store lives and until the store has released it.
struct Box: Equatable {
  /// 160 bytes. What few nodes need is in their `RareStyle`.
  struct Record {
    var parent: Box?
    var firstChild: Box?
    var nextSibling: Box?
    var style: BoxStyle
    var frame: Frame = .zero
    var cache: LayoutCache = LayoutCache()
    var survey: Survey = Survey()
    /// How many answers were computed since the box was last laid out; see `PassMemo`.
    var questionCount: UInt8 = 0
  }

  let record: UnsafeMutablePointer<Record>

  var parent: Box? {
    get { record.pointee.parent }
    nonmutating set { record.pointee.parent = newValue }
  }

  var firstChild: Box? {
    get { record.pointee.firstChild }
    nonmutating set { record.pointee.firstChild = newValue }
  }

  var nextSibling: Box? {
    get { record.pointee.nextSibling }
    nonmutating set { record.pointee.nextSibling = newValue }
  }

  var frame: Frame {
    @_transparent _read { yield record.pointee.frame }
    @_transparent nonmutating _modify { yield &record.pointee.frame }
  }

  var cache: LayoutCache {
    @_transparent _read { yield record.pointee.cache }
    @_transparent nonmutating _modify { yield &record.pointee.cache }
  }

  var style: BoxStyle {
    @_transparent _read { yield record.pointee.style }
    @_transparent nonmutating _modify { yield &record.pointee.style }
  }

  var survey: Survey {
    @_transparent _read { yield record.pointee.survey }
    @_transparent nonmutating _modify { yield &record.pointee.survey }
  }

  var questionCount: UInt8 {
    get { record.pointee.questionCount }
    nonmutating set { record.pointee.questionCount = newValue }
  }

  var rare: RareStyle {
    @_transparent _read { yield record.pointee.style.rare.pointee }
  }
}

extension Box {
  /// A run of siblings, up to but not including `end`.
  struct Siblings: Sequence, IteratorProtocol {
    var first: Box?
    var end: Box?
    var skipsOutOfFlow: Bool = true

    @inline(__always) mutating func next() -> Box? {
      while let box = first, box != end {
        first = box.nextSibling
        if !skipsOutOfFlow || box.style.placement == .inFlow { return box }
      }
      return nil
    }
  }

  var children: Siblings { Siblings(first: firstChild, skipsOutOfFlow: false) }

  /// The children that are flex items.
  var items: Siblings { Siblings(first: firstChild) }

  /// Forgets what was computed for this box alone.
  @inline(__always) func invalidate() {
    cache = LayoutCache()
    questionCount = 0
    survey.findings.insert(.isDirty)
  }

  /// Forgets all that depends on this box. Its siblings and children keep their answers.
  func markDirty() {
    var next: Box? = self
    while let box = next {
      box.invalidate()
      next = box.parent
    }
  }

  /// Makes `child` follow `previous`, or come first without one.
  @inline(__always) func link(_ child: Box, after previous: Box?) {
    child.parent = self
    if let previous {
      child.nextSibling = previous.nextSibling
      previous.nextSibling = child
    } else {
      child.nextSibling = firstChild
      firstChild = child
    }
  }

  /// Takes out `child`, which follows `previous`.
  func unlink(_ child: Box, after previous: Box?) {
    if let previous { previous.nextSibling = child.nextSibling } else { firstChild = child.nextSibling }
    child.parent = nil
    child.nextSibling = nil
  }

  /// Visits this box and its descendants in pre-order, without recursion.
  @inline(__always) func forEachInSubtree(_ visit: (Box) -> Void) {
    var box: Box = self
    while true {
      visit(box)
      if let child = box.firstChild {
        box = child
        continue
      }
      while box != self, box.nextSibling == nil { box = box.parent.unsafelyUnwrapped }
      guard box != self, let sibling = box.nextSibling else { return }
      box = sibling
    }
  }
}
