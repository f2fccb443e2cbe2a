/// Keeps the snapshots of one plan for the four sizes that were used last.
public struct SnapshotCache: Sendable {
  private static var capacity: Int { 4 }

  /// The snapshot that was inserted or looked up last, which is usually the one on the screen.
  public private(set) var latest: Snapshot?
  /// The other snapshots, least recently used first. Keeping `latest` out of this array means that a cache
  /// which sees only one size allocates nothing.
  private var earlier: [Snapshot] = []

  /// An empty cache.
  public init() {}

  /// The snapshot for `size`, if there is one.
  @inlinable public mutating func snapshot(for size: Size) -> Snapshot? { select(size) ? latest : nil }

  /// Keeps a snapshot, in place of any for the same size.
  public mutating func insert(_ snapshot: Snapshot) {
    if !select(snapshot.size), let displaced = latest.take() {
      if earlier.count == Self.capacity - 1 { earlier.removeFirst() }
      earlier.reserveCapacity(Self.capacity - 1)
      earlier.append(displaced)
    }
    latest = snapshot
  }

  /// Removes every snapshot. Call this when the content or the plan has changed.
  public mutating func removeAll() {
    latest = nil
    if !earlier.isEmpty { earlier.removeAll(keepingCapacity: true) }
  }

  /// Makes the snapshot for `size` the latest, if there is one.
  @usableFromInline mutating func select(_ size: Size) -> Bool {
    if latest?.size == size { return true }
    guard let found = earlier.firstIndex(where: { $0.size == size }), let displaced = latest.take() else {
      return false
    }
    latest = earlier.remove(at: found)
    earlier.append(displaced)
    return true
  }
}
