/// All that a tree knows of one view.
///
/// Invariant: a record stays initialized, at one address in its tree's arena, until the tree ends. Its links
/// lead to records of the same tree.
struct ViewRecord {
  // The links lie beside the frame, so that reading frames touches little else.
  var frame: Frame = .zero
  var firstChild: Subview?
  var nextSibling: Subview?
  var parent: Subview?
  var lastChild: Subview?
  var childCount: Int32 = 0
  let id: ViewID
  var isRemoved: Bool = false

  var sizing: Sizing = Sizing()
  var answers: Answers = Answers()
  /// What the layout is proposed in the current frame.
  var placedProposal: Proposal = .never
  var layout: StoredLayout?
  var values: LayoutValues?

  /// Nothing was asked of the view since it was last invalidated, so no ancestor relies on its content.
  var isUntouched: Bool = true
  var hasCurrentCache: Bool = false
  /// The frames below the view are out of date.
  var needsPlacement: Bool = true
  /// Set by `place` and cleared by the parent, which so learns whom its layout left out.
  var isPlaced: Bool = false
  /// The view and all below it have zero frames.
  var isHidden: Bool = true
}

extension Subview {
  /// Forgets all that was computed from this view's content.
  @inline(__always) func invalidate() {
    var next: Subview? = self
    while let record = next?.record, !record.pointee.isUntouched {
      record.pointee.answers = Answers()
      record.pointee.isUntouched = true
      record.pointee.hasCurrentCache = false
      record.pointee.needsPlacement = true
      next = record.pointee.parent
    }
  }

  @inline(__always) func insert(_ child: Subview, at position: Int?) {
    let previous: Subview? = position.map(self.child(before:)) ?? record.pointee.lastChild
    child.record.pointee.parent = self
    child.record.pointee.nextSibling = previous.map { $0.record.pointee.nextSibling } ?? subviews.first
    link(previous, to: child)
    if child.record.pointee.nextSibling == nil { record.pointee.lastChild = child }
    record.pointee.childCount += 1
    invalidate()
  }

  func removeFromParent() {
    guard let parent = record.pointee.parent else { return }
    let previous: Subview? = parent.subviews.first { $0.record.pointee.nextSibling?.record == record }
    parent.link(previous, to: record.pointee.nextSibling)
    if record.pointee.nextSibling == nil { parent.record.pointee.lastChild = previous }
    parent.record.pointee.childCount -= 1
    parent.invalidate()
  }

  /// Makes `child` follow `previous`, or come first without one.
  private func link(_ previous: Subview?, to child: Subview?) {
    if let previous { previous.record.pointee.nextSibling = child } else { record.pointee.firstChild = child }
  }

  func child(before position: Int) -> Subview? {
    precondition((0...subviews.count).contains(position), "the position lies outside the parent's children")
    var children: Subviews.Iterator = subviews.makeIterator()
    return (0..<position).reduce(nil) { _, _ in children.next() }
  }
}
