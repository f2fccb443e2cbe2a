/// A layout of any type, stored with its cache in the tree's arena.
///
/// `any Layout` would be simpler, but it allocates for most layouts and calls them through unspecialized
/// code. Everything generic here is inlinable, so that it is specialized for a layout from another module
/// too.
///
/// Invariant: until `destroy` or `recycle`, `value` holds an initialized `LayoutAndCache<L>`, where `L` is
/// the type that `type` describes.
@usableFromInline struct StoredLayout {
  @usableFromInline let type: UnsafeMutablePointer<LayoutType>
  @usableFromInline let value: UnsafeMutableRawPointer

  @inlinable init(type: UnsafeMutablePointer<LayoutType>, value: UnsafeMutableRawPointer) {
    self.type = type
    self.value = value
  }

  func sizeThatFits(_ proposal: Proposal, of view: View) -> Size {
    type.pointee.sizeThatFits(value, view, type.pointee.passGuard, proposal)
  }

  func idealWidth(of view: View) -> Float { type.pointee.idealWidth(value, view, type.pointee.passGuard) }

  func placeSubviews(of view: View) { type.pointee.placeSubviews(value, view, type.pointee.passGuard) }

  func destroy() { type.pointee.destroy(value) }

  /// Destroys the layout and keeps its memory for the next layout of the same type.
  @usableFromInline func recycle() {
    destroy()
    type.pointee.freeValues.append(value)
  }
}

/// Makes the `StoredLayout`s of one tree, and owns the description of each type of layout among them.
@usableFromInline struct LayoutStore {
  @usableFromInline var types: [UnsafeMutablePointer<LayoutType>] = []
  @usableFromInline let passGuard: PassGuard

  /// Stores `layout` in place of `old`. If both have the same type, the new layout takes over the cache.
  @inlinable @inline(__always)
  mutating func store<L: Layout>(_ layout: L, replacing old: StoredLayout?, in arena: inout Arena)
    -> StoredLayout
  {
    if let old, old.type.pointee.id == ObjectIdentifier(L.self) {
      old.value.assumingMemoryBound(to: LayoutAndCache<L>.self).pointee.layout = layout
      return old
    }
    old?.recycle()
    let type: UnsafeMutablePointer<LayoutType> =
      types.first { $0.pointee.id == ObjectIdentifier(L.self) } ?? register(L.self, in: &arena)
    let value: UnsafeMutablePointer<LayoutAndCache<L>> =
      type.pointee.freeValues.isEmpty
      ? arena.allocate(LayoutAndCache<L>.self)
      : type.pointee.freeValues.removeLast().assumingMemoryBound(to: LayoutAndCache<L>.self)
    value.initialize(to: LayoutAndCache(layout))
    return StoredLayout(type: type, value: value)
  }

  /// Call this once, after the last layout was destroyed.
  func destroy() {
    for type in types { type.deinitialize(count: 1) }
  }

  @inlinable mutating func register<L: Layout>(_ layout: L.Type, in arena: inout Arena)
    -> UnsafeMutablePointer<LayoutType>
  {
    let type: UnsafeMutablePointer<LayoutType> = arena.allocate(LayoutType.self)
    type.initialize(to: LayoutType(layout, passGuard: passGuard))
    types.append(type)
    return type
  }
}

/// The methods of `Layout` for one conforming type, as functions of the address of a `LayoutAndCache`.
@usableFromInline struct LayoutType {
  @usableFromInline let id: ObjectIdentifier
  @usableFromInline let passGuard: PassGuard
  @usableFromInline let sizeThatFits: (UnsafeMutableRawPointer, View, PassGuard, Proposal) -> Size
  @usableFromInline let idealWidth: (UnsafeMutableRawPointer, View, PassGuard) -> Float
  @usableFromInline let placeSubviews: (UnsafeMutableRawPointer, View, PassGuard) -> Void
  @usableFromInline let destroy: (UnsafeMutableRawPointer) -> Void
  /// The memory of destroyed layouts of this type.
  @usableFromInline var freeValues: [UnsafeMutableRawPointer] = []

  @inlinable init<L: Layout>(_ type: L.Type, passGuard: PassGuard) {
    id = ObjectIdentifier(type)
    self.passGuard = passGuard
    sizeThatFits = { value, view, passGuard, proposal in
      value.assumingMemoryBound(to: LayoutAndCache<L>.self).pointee.call(for: view, passGuard) {
        $0.sizeThatFits(proposal, subviews: $1, cache: &$2)
      }
    }
    idealWidth = { value, view, passGuard in
      value.assumingMemoryBound(to: LayoutAndCache<L>.self).pointee.call(for: view, passGuard) {
        $0.idealWidth(subviews: $1, cache: &$2)
      }
    }
    placeSubviews = { value, view, passGuard in
      value.assumingMemoryBound(to: LayoutAndCache<L>.self).pointee.call(for: view, passGuard) {
        $0.placeSubviews(in: view.bounds, proposal: view.record.placedProposal, subviews: $1, cache: &$2)
      }
    }
    // `move` is used because the compiler specializes it for `L`, which it does not do for `deinitialize`.
    destroy = { _ = $0.assumingMemoryBound(to: LayoutAndCache<L>.self).move() }
  }
}
