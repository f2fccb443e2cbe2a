/// A layout of any type with its cache, in an arena. An existential would allocate for most of them, and
/// would call the layout through unspecialized code.
///
/// Invariant: `value` holds an initialized `Hosted<L>` for the `L` of `type`, until `destroy` or `recycle`.
struct StoredLayout {
  fileprivate let type: UnsafeMutablePointer<LayoutType>
  fileprivate let value: UnsafeMutableRawPointer

  func sizeThatFits(_ proposal: Proposal, of view: Subview) -> Size {
    type.pointee.sizeThatFits(value, view, proposal)
  }

  func idealWidth(of view: Subview) -> Float { type.pointee.idealWidth(value, view) }

  func placeSubviews(of view: Subview) { type.pointee.placeSubviews(value, view) }

  func destroy() { type.pointee.destroy(value) }

  /// Destroys the layout and leaves its room to the next of its type.
  func recycle() {
    destroy()
    type.pointee.vacancies.append(value)
  }
}

/// The types of layout that a tree has met.
struct LayoutStore {
  private var types: [UnsafeMutablePointer<LayoutType>] = []

  @inline(__always)
  mutating func store<L: Layout>(_ layout: L, replacing old: StoredLayout?, in arena: inout Arena)
    -> StoredLayout
  {
    if let old, old.type.pointee.id == ObjectIdentifier(L.self) {
      old.value.assumingMemoryBound(to: Hosted<L>.self).pointee.layout = layout
      return old
    }
    old?.recycle()
    let type: UnsafeMutablePointer<LayoutType> =
      types.first { $0.pointee.id == ObjectIdentifier(L.self) } ?? register(L.self, in: &arena)
    let value: UnsafeMutablePointer<Hosted<L>> =
      type.pointee.vacancies.popLast()?.assumingMemoryBound(to: Hosted<L>.self)
      ?? arena.allocate(Hosted<L>.self)
    value.initialize(to: Hosted(layout: layout))
    return StoredLayout(type: type, value: value)
  }

  /// Call it once, after the last layout is destroyed.
  func destroy() {
    for type in types { type.deinitialize(count: 1) }
  }

  private mutating func register<L: Layout>(_ layout: L.Type, in arena: inout Arena)
    -> UnsafeMutablePointer<LayoutType>
  {
    let type: UnsafeMutablePointer<LayoutType> = arena.allocate(LayoutType.self)
    type.initialize(to: LayoutType(layout))
    types.append(type)
    return type
  }
}

private struct Hosted<L: Layout> {
  var layout: L
  var cache: L.Cache?

  /// Calls `body` with the layout at `value` and a cache that is up to date for `view`.
  @inline(__always)
  static func ask<Answer>(
    _ value: UnsafeMutableRawPointer, of view: Subview, _ body: (L, inout L.Cache) -> Answer
  ) -> Answer {
    let hosted: UnsafeMutablePointer<Hosted> = value.assumingMemoryBound(to: Hosted.self)
    if !view.record.pointee.hasCurrentCache {
      hosted.pointee.refreshCache(subviews: view.subviews)
      view.record.pointee.hasCurrentCache = true
    }
    return body(hosted.pointee.layout, &hosted.pointee.cache!)
  }

  private mutating func refreshCache(subviews: Subviews) {
    if cache == nil {
      cache = layout.makeCache(subviews: subviews)
    } else {
      layout.updateCache(&cache!, subviews: subviews)
    }
  }
}

/// The `Layout` protocol's methods for one conforming type.
private struct LayoutType {
  let id: ObjectIdentifier
  let sizeThatFits: (UnsafeMutableRawPointer, Subview, Proposal) -> Size
  let idealWidth: (UnsafeMutableRawPointer, Subview) -> Float
  let placeSubviews: (UnsafeMutableRawPointer, Subview) -> Void
  let destroy: (UnsafeMutableRawPointer) -> Void
  var vacancies: [UnsafeMutableRawPointer] = []

  init<L: Layout>(_ type: L.Type) {
    id = ObjectIdentifier(type)
    sizeThatFits = { value, view, proposal in
      Hosted<L>.ask(value, of: view) { $0.sizeThatFits(proposal, subviews: view.subviews, cache: &$1) }
    }
    idealWidth = { value, view in
      Hosted<L>.ask(value, of: view) { $0.idealWidth(subviews: view.subviews, cache: &$1) }
    }
    placeSubviews = { value, view in
      Hosted<L>.ask(value, of: view) {
        $0.placeSubviews(
          in: view.bounds, proposal: view.record.pointee.placedProposal, subviews: view.subviews, cache: &$1)
      }
    }
    // Unlike `deinitialize`, a move is specialized for `L`.
    destroy = { _ = $0.assumingMemoryBound(to: Hosted<L>.self).move() }
  }
}
