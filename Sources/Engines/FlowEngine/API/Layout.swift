@_exported import LayoutEngine

/// A rule that sizes and places a view's subviews: the parent proposes, the child answers, the parent places.
///
/// A view remembers its answers until it or something below it changes, so they must depend on nothing but
/// the layout's value, the proposal and the subviews. A layout never changes the tree that calls it.
public protocol Layout {
  /// What the layout works out from its subviews once and uses for many proposals.
  associatedtype Cache = Void

  /// Called before the first question.
  func makeCache(subviews: Subviews) -> Cache

  /// Called before the first question after a change to the view or below it. The default makes a new cache.
  func updateCache(_ cache: inout Cache, subviews: Subviews)

  /// The size that the content takes when it is offered `proposal`. It may be more or less than the offer.
  func sizeThatFits(_ proposal: Proposal, subviews: Subviews, cache: inout Cache) -> Size

  /// The width of the answer to `Proposal.unspecified`. Implement it where that is cheaper without the height.
  func idealWidth(subviews: Subviews, cache: inout Cache) -> Float

  /// Places subviews in `bounds`, from left to right; the tree mirrors them where needed. A subview that is
  /// not placed is hidden: it and all below it get a zero frame. The default places none.
  func placeSubviews(in bounds: Frame, proposal: Proposal, subviews: Subviews, cache: inout Cache)
}

extension Layout {
  /// Makes a new cache.
  public func updateCache(_ cache: inout Cache, subviews: Subviews) { cache = makeCache(subviews: subviews) }

  /// Asks `sizeThatFits`.
  public func idealWidth(subviews: Subviews, cache: inout Cache) -> Float {
    sizeThatFits(.unspecified, subviews: subviews, cache: &cache).width
  }

  /// Places nothing, as suits a leaf.
  public func placeSubviews(in bounds: Frame, proposal: Proposal, subviews: Subviews, cache: inout Cache) {}
}

extension Layout where Cache == Void {
  /// Keeps nothing.
  public func makeCache(subviews: Subviews) {}
}
