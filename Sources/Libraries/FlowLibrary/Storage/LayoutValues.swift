/// The layout values of one view, as a linked list. Most views have none, and then nothing is allocated.
///
/// Invariant: `LayoutValueEntry` is the only subclass, so an entry whose key is `Key` is a
/// `LayoutValueEntry<Key>`.
@usableFromInline class LayoutValues {
  @usableFromInline final let key: ObjectIdentifier
  @usableFromInline final let next: LayoutValues?

  @inlinable init(key: ObjectIdentifier, next: LayoutValues?) {
    self.key = key
    self.next = next
  }

  @inlinable final func entry<Key: LayoutValueKey>(for wanted: Key.Type) -> LayoutValueEntry<Key>? {
    guard key == ObjectIdentifier(wanted) else { return next?.entry(for: wanted) }
    return unsafeDowncast(self, to: LayoutValueEntry<Key>.self)
  }
}

@usableFromInline final class LayoutValueEntry<Key: LayoutValueKey>: LayoutValues {
  @usableFromInline @exclusivity(unchecked) var value: Key.Value

  @inlinable init(_ value: Key.Value, next: LayoutValues?) {
    self.value = value
    super.init(key: ObjectIdentifier(Key.self), next: next)
  }
}
