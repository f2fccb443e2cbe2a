/// A rule that sizes and places a view's subviews: the parent proposes, the child answers, the parent places.
///
/// A view caches its layout's answers until the view or a descendant changes. The answers must therefore
/// depend only on the layout's own properties, the proposal and the subviews. A layout must not change the
/// tree that calls it. The library's own layouts conform to this protocol and use nothing that yours cannot.
public protocol Layout {
  /// What the layout works out from its subviews once and uses for many proposals.
  associatedtype Cache = Void

  /// Called before any other method.
  func makeCache(subviews: Subviews) -> Cache

  /// Called before any other method once the view or a descendant has changed. The default makes a new cache.
  func updateCache(_ cache: inout Cache, subviews: Subviews)

  /// The size that the content takes when it is offered `proposal`. It may be more or less than the offer.
  func sizeThatFits(_ proposal: Proposal, subviews: Subviews, cache: inout Cache) -> Size

  /// The width of the answer to `Proposal.unspecified`. Implement it where that is cheaper without the
  /// height.
  func idealWidth(subviews: Subviews, cache: inout Cache) -> Float

  /// Places subviews in `bounds`, from left to right; the tree mirrors them where needed. A subview that is
  /// not placed is hidden: it and its descendants get a zero frame. The default places none.
  func placeSubviews(in bounds: Frame, proposal: Proposal, subviews: Subviews, cache: inout Cache)
}

extension Layout {
  /// Makes a new cache.
  @inlinable public func updateCache(_ cache: inout Cache, subviews: Subviews) {
    cache = makeCache(subviews: subviews)
  }

  /// Asks `sizeThatFits`.
  @inlinable public func idealWidth(subviews: Subviews, cache: inout Cache) -> Float {
    sizeThatFits(.unspecified, subviews: subviews, cache: &cache).width
  }

  /// Places nothing, which is right for a leaf.
  @inlinable public func placeSubviews(
    in bounds: Frame, proposal: Proposal, subviews: Subviews, cache: inout Cache
  ) {}
}

extension Layout where Cache == Void {
  /// A layout without a cache has nothing to make.
  @inlinable public func makeCache(subviews: Subviews) {}
}
