/// The styles of all boxes of a `FlexTree`, as a hash table. Boxes with equal styles share one entry, as they do
/// in a browser. That keeps a box small, and a style is prepared for layout only once.
///
/// Invariant: an entry is valid from `share` until each of its users has called `release`, and never moves.
struct StyleTable {
  private typealias Entry = SharedStyle.Entry

  /// So many buckets lie in the arena. More are allocated apart.
  private static var firstBucketCount: Int { 16 }

  private var buckets: UnsafeMutablePointer<SharedStyle?>
  /// One less than the number of buckets, which is a power of two.
  private var mask: UInt32 = UInt32(firstBucketCount - 1)
  private var count: UInt32 = 0
  private var referenced: KeptList<ReferencedValues> = KeptList()

  @inline(__always) init(in arena: inout Arena) {
    buckets = arena.allocateUnused(bytes: Self.firstBucketCount * MemoryLayout<SharedStyle?>.stride)
      .initializeMemory(as: SharedStyle?.self, repeating: nil, count: Self.firstBucketCount)
  }

  func destroy() {
    referenced.destroy { $0.deallocate() }
    if mask >= Self.firstBucketCount { buckets.deallocate() }
  }

  /// The entry for a style, with one more user.
  @inline(never) mutating func share(_ css: borrowing FlexStyle, in arena: inout Arena) -> SharedStyle {
    // With every use of the address inlined, the compiler reads the caller's style and makes no copy.
    @inline(__always) func findOrAdd(_ address: UnsafePointer<FlexStyle>) -> SharedStyle {
      let bytes: StyleBytes = StyleBytes(style: address)
      let hash: UInt32 = bytes.hash
      var candidate: SharedStyle? = buckets[Int(hash & mask)]
      while let known = candidate {
        if known.entry.pointee.hash == hash, known.holds(bytes) { return known }
        candidate = known.entry.pointee.next
      }
      return add(bytes, hash: hash, in: &arena)
    }
    let shared: SharedStyle = _withUnprotectedUnsafePointer(to: css, findOrAdd)
    shared.entry.pointee.userCount &+= 1
    return shared
  }

  mutating func release(_ shared: SharedStyle, in arena: inout Arena) {
    shared.entry.pointee.userCount &-= 1
    guard shared.entry.pointee.userCount == 0 else { return }
    if shared.entry.pointee.isListed { unlist(shared) }
    if let values = shared.entry.pointee.referenced { referenced.remove(values, from: &arena).deallocate() }
    arena.free(shared.entry, bytes: Self.entryBytes(blockCount: Int(shared.entry.pointee.blockCount)))
  }

  @inline(__always) private mutating func add(_ bytes: StyleBytes, hash: UInt32, in arena: inout Arena)
    -> SharedStyle
  {
    var values: UnsafeMutablePointer<Kept<ReferencedValues>>?
    if let references = bytes.style.pointee.references { values = keep(references, in: &arena) }
    let blocks: Int = bytes.usedBlocks
    let shared: SharedStyle = SharedStyle(
      entry: arena.allocate(bytes: Self.entryBytes(blockCount: blocks)).bindMemory(
        to: Entry.self, capacity: 1))
    bytes.copy(blocks, blocksTo: shared.blocks)
    shared.initialize(hash: hash, blockCount: blocks, referenced: values)
    // Layout writes the resolved percentage margins and paddings into a style, so such a style has one user.
    guard !shared.entry.pointee.style.traits.contains(.hasRelativeSpacing) else { return shared }
    shared.entry.pointee.isListed = true
    if count > mask { grow() }
    list(shared)
    count &+= 1
    return shared
  }

  @inline(never) private mutating func keep(_ references: FlexStyle.References, in arena: inout Arena)
    -> UnsafeMutablePointer<Kept<ReferencedValues>>
  {
    referenced.add(ReferencedValues(references), in: &arena)
  }

  @inline(__always) private static func entryBytes(blockCount: Int) -> Int {
    MemoryLayout<Entry>.stride &+ 16 &* blockCount
  }

  @inline(__always) private func list(_ shared: SharedStyle) {
    let index: Int = Int(shared.entry.pointee.hash & mask)
    shared.entry.pointee.next = buckets[index]
    buckets[index] = shared
  }

  private mutating func unlist(_ shared: SharedStyle) {
    count -= 1
    shared.entry.pointee.isListed = false
    let index: Int = Int(shared.entry.pointee.hash & mask)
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

  @inline(never) private mutating func grow() {
    let old: UnsafeMutableBufferPointer<SharedStyle?> = .init(start: buckets, count: Int(mask) + 1)
    buckets = .allocate(capacity: 8 * old.count)
    buckets.initialize(repeating: nil, count: 8 * old.count)
    mask = UInt32(8 * old.count - 1)
    for var next in old {
      while let shared = next {
        next = shared.entry.pointee.next
        list(shared)
      }
    }
    if old.count > Self.firstBucketCount { old.deallocate() }
  }
}

extension Solver {
  @inline(__always) func shareStyle(_ style: borrowing FlexStyle) -> SharedStyle {
    workspace.styles.share(style, in: &workspace.arena)
  }

  /// The same entry with one more user, or a copy of one that cannot be shared.
  @inline(__always) func shareStyle(_ style: SharedStyle) -> SharedStyle {
    guard _fastPath(style.entry.pointee.isListed) else { return copyStyle(style) }
    style.entry.pointee.userCount &+= 1
    return style
  }

  @inline(never) private func copyStyle(_ style: SharedStyle) -> SharedStyle { shareStyle(style.css.stored) }

  func releaseStyle(_ style: SharedStyle) { workspace.styles.release(style, in: &workspace.arena) }
}
