/// Everything that a tree stores for one view.
@usableFromInline struct ViewRecord {
  // The links are next to the frame, so that reading all frames touches as little memory as possible.
  @usableFromInline var frame: Frame = .zero
  @usableFromInline var firstChild: View?
  @usableFromInline var nextSibling: View?
  @usableFromInline var parent: View?
  @usableFromInline var lastChild: View?
  @usableFromInline var childCount: Int32 = 0
  @usableFromInline var tag: Tag = Tag()
  @usableFromInline let id: ViewID
  /// Changes when the view is removed, so that a `Subview` of it can tell. See `PassGuard`.
  @usableFromInline var stamp: UInt64

  @usableFromInline var sizing: Sizing
  @usableFromInline var answers: Answers = Answers()
  /// The proposal that goes with the current frame, after the sizing was applied to it.
  @usableFromInline var placedProposal: Proposal = .never
  @usableFromInline var layout: StoredLayout?
  @usableFromInline var values: LayoutValues?

  /// Nothing has been computed for the view since it was last invalidated. No ancestor's answers depend on it
  /// then, so invalidation can stop here.
  @usableFromInline var isInvalidated: Bool = true
  @usableFromInline var hasCurrentCache: Bool = false
  /// The frames of the view's descendants are out of date.
  @usableFromInline var needsPlacement: Bool = true
  /// Set by `place` and cleared by the parent, which finds out in this way which subviews its layout left
  /// out.
  @usableFromInline var isPlaced: Bool = false
  /// The view and its descendants have zero frames.
  @usableFromInline var isHidden: Bool = true

  @inlinable @inline(__always) init(id: ViewID, stamp: UInt64, sizing: Sizing) {
    self.id = id
    self.stamp = stamp
    self.sizing = sizing
  }
}
