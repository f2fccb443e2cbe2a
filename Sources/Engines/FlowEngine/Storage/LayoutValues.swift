/// The layout values of one view, as a list. Most views have none and so pay nothing.
class LayoutValues {
  private let key: ObjectIdentifier
  private let next: LayoutValues?

  fileprivate init(key: ObjectIdentifier, next: LayoutValues?) {
    self.key = key
    self.next = next
  }

  final func entry<Key: LayoutValueKey>(for wanted: Key.Type) -> LayoutValueEntry<Key>? {
    guard key == ObjectIdentifier(wanted) else { return next?.entry(for: wanted) }
    return unsafeDowncast(self, to: LayoutValueEntry<Key>.self)
  }
}

/// The only subclass, so a list entry whose key is `Key` is a `LayoutValueEntry<Key>`.
final class LayoutValueEntry<Key: LayoutValueKey>: LayoutValues {
  @exclusivity(unchecked) var value: Key.Value

  init(_ value: Key.Value, next: LayoutValues?) {
    self.value = value
    super.init(key: ObjectIdentifier(Key.self), next: next)
  }
}
