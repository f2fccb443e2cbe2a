/// A view's layout, with the cache that it makes when it is first called.
@usableFromInline struct LayoutAndCache<L: Layout> {
  @usableFromInline var layout: L
  @usableFromInline var cache: L.Cache?

  @inlinable init(_ layout: L) { self.layout = layout }

  /// Brings the cache up to date for `view`, then calls `body` with the layout, the subviews and the cache.
  @inlinable @inline(__always)
  mutating func call<Answer>(
    for view: View, _ passGuard: PassGuard, _ body: (L, Subviews, inout L.Cache) -> Answer
  ) -> Answer {
    passGuard.state.pointee.stack.check()
    let subviews: Subviews = Subviews(of: view, guardedBy: passGuard)
    if !view.record.hasCurrentCache {
      refreshCache(subviews: subviews)
      view.record.hasCurrentCache = true
    }
    return body(layout, subviews, &cache!)
  }

  @inlinable mutating func refreshCache(subviews: Subviews) {
    if cache == nil {
      cache = layout.makeCache(subviews: subviews)
    } else {
      layout.updateCache(&cache!, subviews: subviews)
    }
  }
}
