/// A reference to a style in a `StyleTable`.
struct SharedStyle: Equatable {
  fileprivate struct Entry: ~Copyable {
    /// First, so that its address is the entry's.
    var style: BoxStyle
    /// Whether it is in a bucket, where other boxes can find it.
    var isListed: Bool = false
    var userCount: Int32 = 0
    let hash: UInt32
    /// The next entry of the same bucket, or the next free one.
    var next: SharedStyle?
    /// The entry that was asked for after this one last time. It may have been freed or reused since.
    var follower: SharedStyle?
  }

  fileprivate let entry: UnsafeMutablePointer<Entry>

  @_transparent var address: UnsafeMutablePointer<BoxStyle> {
    UnsafeMutableRawPointer(entry).assumingMemoryBound(to: BoxStyle.self)
  }
}

/// The styles of all boxes of a `FlexTree`, as a hash table. Boxes with equal styles share one entry, as they do
/// in a browser. That keeps a box small, and a style is prepared for layout only once.
///
/// Invariant: an entry is valid from `share` until each of its users has called `release`, and never moves.
/// Entries hold no counted references, so none is ever deinitialised and a freed one stays readable.
struct StyleTable: ~Copyable {
  private typealias Entry = SharedStyle.Entry
  /// As many as fit in 4 KB, a size that no allocator rounds up.
  private static var chunkLength: Int { 4096 / MemoryLayout<Entry>.stride }

  private var chunks: [UnsafeMutablePointer<Entry>] = []
  private var unusedInLastChunk: Int = 0
  private var lastFreed: SharedStyle?
  /// The count is a power of two.
  private var buckets: [SharedStyle?] = Array(repeating: nil, count: 64)
  private var count: Int = 0
  private var previous: SharedStyle?

  deinit {
    for chunk in chunks { chunk.deallocate() }
  }

  /// The entry for a style, with one more user. Apps build lists of like rows, so the style that followed the
  /// previous one last time is tried before the hash table.
  @inline(__always) mutating func share(_ css: FlexStyle) -> SharedStyle {
    let shared: SharedStyle
    if let expected = previous?.entry.pointee.follower, expected.entry.pointee.isListed,
      css.hasSameBytes(as: expected.entry.pointee.style.css)
    {
      shared = expected
    } else {
      shared = find(css)
      previous?.entry.pointee.follower = shared
    }
    previous = shared
    shared.entry.pointee.userCount &+= 1
    return shared
  }

  @inline(never) private mutating func find(_ css: FlexStyle) -> SharedStyle {
    let hash: UInt32 = css.hashOfBytes
    var candidate: SharedStyle? = buckets[bucket(for: hash)]
    while let shared = candidate {
      if shared.entry.pointee.hash == hash, css.hasSameBytes(as: shared.entry.pointee.style.css) {
        return shared
      }
      candidate = shared.entry.pointee.next
    }
    return add(css, hash: hash)
  }

  mutating func release(_ shared: SharedStyle) {
    shared.entry.pointee.userCount &-= 1
    guard shared.entry.pointee.userCount == 0 else { return }
    if shared.entry.pointee.isListed { unlist(shared) }
    shared.entry.pointee.next = lastFreed
    lastFreed = shared
  }

  @inline(never) private mutating func add(_ css: FlexStyle, hash: UInt32) -> SharedStyle {
    let shared: SharedStyle = takeEntry()
    shared.entry.initialize(to: Entry(style: BoxStyle(css), hash: hash))
    // Layout writes the resolved percentage margins and paddings into a style, so such a style has one user.
    guard !shared.entry.pointee.style.traits.contains(.hasRelativeSpacing) else { return shared }
    shared.entry.pointee.isListed = true
    if count == buckets.count { grow() }
    list(shared)
    count += 1
    return shared
  }

  private mutating func takeEntry() -> SharedStyle {
    if let shared = lastFreed {
      lastFreed = shared.entry.pointee.next
      return shared
    }
    if unusedInLastChunk == 0 {
      chunks.append(.allocate(capacity: Self.chunkLength))
      unusedInLastChunk = Self.chunkLength
    }
    unusedInLastChunk -= 1
    return SharedStyle(entry: chunks[chunks.count - 1] + unusedInLastChunk)
  }

  @inline(__always) private func bucket(for hash: UInt32) -> Int { Int(hash) & (buckets.count &- 1) }

  private mutating func list(_ shared: SharedStyle) {
    let index: Int = bucket(for: shared.entry.pointee.hash)
    shared.entry.pointee.next = buckets[index]
    buckets[index] = shared
  }

  private mutating func unlist(_ shared: SharedStyle) {
    count -= 1
    shared.entry.pointee.isListed = false
    let index: Int = bucket(for: shared.entry.pointee.hash)
    var earlier: SharedStyle? = buckets[index]
    if earlier == shared {
      buckets[index] = shared.entry.pointee.next
      return
    }
    while let candidate = earlier, candidate.entry.pointee.next != shared {
      earlier = candidate.entry.pointee.next
    }
    earlier?.entry.pointee.next = shared.entry.pointee.next
  }

  private mutating func grow() {
    let old: [SharedStyle?] = buckets
    buckets = Array(repeating: nil, count: old.count * 4)
    for var next in old {
      while let shared = next {
        next = shared.entry.pointee.next
        list(shared)
      }
    }
  }
}
