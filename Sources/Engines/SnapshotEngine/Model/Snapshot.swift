import LayoutEngine

/// The frames that one pass gave. It never changes, so it can be sent to another thread and kept.
public struct Snapshot: Hashable, Sendable {
  /// The size that the pass was for.
  public let size: Size
  let frames: [Frame]

  /// An element's frame in its parent, or `nil` if it was added after the plan was made.
  public subscript(element: Hierarchy.Element) -> Frame? {
    element.index < frames.count ? frames[element.index] : nil
  }
}

/// Keeps the snapshots of one plan for the four sizes that were used last.
public struct SnapshotCache: Sendable {
  private static var capacity: Int { 4 }

  /// Apart from the others, so that a cache that only ever sees one size allocates nothing.
  private(set) var latest: Snapshot?
  /// The least recently used comes first.
  private var earlier: [Snapshot] = []

  /// An empty cache.
  public init() {}

  /// The snapshot for `size`, if there is one.
  public mutating func snapshot(for size: Size) -> Snapshot? { select(size) ? latest : nil }

  /// Keeps a snapshot, in place of any for the same size.
  public mutating func insert(_ snapshot: Snapshot) {
    if !select(snapshot.size), let displaced = latest.take() {
      if earlier.count == Self.capacity - 1 { earlier.removeFirst() }
      earlier.reserveCapacity(Self.capacity - 1)
      earlier.append(displaced)
    }
    latest = snapshot
  }

  /// Forgets every snapshot, as is needed when content or plan has changed.
  public mutating func removeAll() {
    latest = nil
    if !earlier.isEmpty { earlier.removeAll(keepingCapacity: true) }
  }

  /// Makes the snapshot for `size` the latest, if there is one.
  mutating func select(_ size: Size) -> Bool {
    if latest?.size == size { return true }
    guard let found = earlier.firstIndex(where: { $0.size == size }), let displaced = latest.take() else {
      return false
    }
    latest = earlier.remove(at: found)
    earlier.append(displaced)
    return true
  }
}
