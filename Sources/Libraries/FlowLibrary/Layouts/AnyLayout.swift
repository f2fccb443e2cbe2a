/// A layout whose type is chosen at run time.
public struct AnyLayout: Layout {
  /// The wrapped layout's cache.
  public struct Cache {
    fileprivate let owner: any Layout.Type
    fileprivate var value: Any
  }

  private let base: any Layout

  /// Wraps `layout`.
  public init(_ layout: some Layout) { base = layout }

  /// Asks the wrapped layout.
  public func makeCache(subviews: Subviews) -> Cache {
    Cache(owner: type(of: base), value: base.makeCache(subviews: subviews))
  }

  /// Updates the cache if a layout of the same type made it, and makes a new one otherwise.
  public func updateCache(_ cache: inout Cache, subviews: Subviews) {
    guard cache.owner == type(of: base) else {
      cache = makeCache(subviews: subviews)
      return
    }
    base.updateCache(erased: &cache.value, subviews: subviews)
  }

  /// Asks the wrapped layout.
  public func sizeThatFits(_ proposal: Proposal, subviews: Subviews, cache: inout Cache) -> Size {
    base.sizeThatFits(proposal, subviews: subviews, erased: &cache.value)
  }

  /// Asks the wrapped layout.
  public func idealWidth(subviews: Subviews, cache: inout Cache) -> Float {
    base.idealWidth(subviews: subviews, erased: &cache.value)
  }

  /// Lets the wrapped layout place the subviews.
  public func placeSubviews(in bounds: Frame, proposal: Proposal, subviews: Subviews, cache: inout Cache) {
    base.placeSubviews(in: bounds, proposal: proposal, subviews: subviews, erased: &cache.value)
  }
}

extension Layout {
  fileprivate func updateCache(erased: inout Any, subviews: Subviews) {
    withCache(in: &erased) { updateCache(&$0, subviews: subviews) }
  }

  fileprivate func sizeThatFits(_ proposal: Proposal, subviews: Subviews, erased: inout Any) -> Size {
    withCache(in: &erased) { sizeThatFits(proposal, subviews: subviews, cache: &$0) }
  }

  fileprivate func idealWidth(subviews: Subviews, erased: inout Any) -> Float {
    withCache(in: &erased) { idealWidth(subviews: subviews, cache: &$0) }
  }

  fileprivate func placeSubviews(in bounds: Frame, proposal: Proposal, subviews: Subviews, erased: inout Any)
  {
    withCache(in: &erased) { placeSubviews(in: bounds, proposal: proposal, subviews: subviews, cache: &$0) }
  }

  private func withCache<Answer>(in erased: inout Any, _ body: (inout Cache) -> Answer) -> Answer {
    var cache: Cache = erased as! Cache
    // This makes `cache` the only owner, so that changing an array in it does not copy the array.
    erased = ()
    defer { erased = cache }
    return body(&cache)
  }
}
