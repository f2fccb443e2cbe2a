/// The memory of a tree's boxes and styles. They lie in the order in which they were made, so a tree that is built
/// in one go lies in memory in the order in which it is walked.
///
/// Invariant: memory never moves, and stays readable until `destroy`. The size of each piece is a multiple of 8, and
/// one that may be freed is at most `largestPiece`.
struct Arena {
  /// The start of a block, or of a piece that was given back.
  private struct Link {
    let next: UnsafeMutablePointer<Link>?
  }

  private typealias List = UnsafeMutablePointer<Link>?

  private static var largestPiece: Int { 320 }

  /// The unused part of the last block.
  private var next: UnsafeMutableRawPointer
  private var end: UnsafeMutableRawPointer
  private var lastBlock: List
  private(set) var totalBytes: Int
  /// The pieces that were given back, by their size. Most trees give none back, and never make these lists.
  private var freePieces: UnsafeMutablePointer<List>?

  init() {
    totalBytes = 2048
    next = .allocate(byteCount: totalBytes, alignment: 8)
    end = next + totalBytes
    lastBlock = next.initializeMemory(as: Link.self, to: Link(next: nil))
    next += MemoryLayout<Link>.stride
  }

  func destroy() {
    var block: List = lastBlock
    while let current = block {
      block = current.pointee.next
      current.deallocate()
    }
  }

  @inline(__always) mutating func allocate(bytes: Int) -> UnsafeMutableRawPointer {
    assert(bytes.isMultiple(of: 8) && bytes <= Self.largestPiece)
    if let list = freePieces?.advanced(by: bytes >> 3), let piece = list.pointee {
      list.pointee = piece.pointee.next
      return UnsafeMutableRawPointer(piece)
    }
    return allocateUnused(bytes: bytes)
  }

  /// Memory that was never handed out before.
  @inline(__always) mutating func allocateUnused(bytes: Int) -> UnsafeMutableRawPointer {
    if _slowPath(next + bytes > end) { addBlock() }
    let piece: UnsafeMutableRawPointer = next
    next = piece + bytes
    return piece
  }

  mutating func free(_ piece: UnsafeMutableRawPointer, bytes: Int) {
    let list: UnsafeMutablePointer<List> = (freePieces ?? makeFreeLists()) + bytes >> 3
    list.pointee = piece.initializeMemory(as: Link.self, to: Link(next: list.pointee))
  }

  private mutating func makeFreeLists() -> UnsafeMutablePointer<List> {
    let count: Int = Self.largestPiece / 8 + 1
    let lists: UnsafeMutablePointer<List> = allocateUnused(bytes: count * MemoryLayout<List>.stride)
      .initializeMemory(as: List.self, repeating: nil, count: count)
    freePieces = lists
    return lists
  }

  @inline(never) private mutating func addBlock() {
    let bytes: Int = nextBlockBytes
    let block: UnsafeMutableRawPointer = .allocate(byteCount: bytes, alignment: 8)
    lastBlock = block.initializeMemory(as: Link.self, to: Link(next: lastBlock))
    (next, end) = (block + MemoryLayout<Link>.stride, block + bytes)
    totalBytes += bytes
  }

  /// A small part of the whole, so that little lies unused, and a power of two, which no allocator rounds up. A tree
  /// of up to 2 MB mostly stays in the processor's caches, so it takes small blocks, which are quicker to get. A
  /// larger one needs long runs of memory, along which the processor fetches ahead.
  private var nextBlockBytes: Int {
    let most: Int =
      totalBytes < 1 << 21 ? min(max(totalBytes / 4, 1024), 8192) : min(totalBytes / 16, 1 << 21)
    return 1 << (Int.bitWidth - 1 - most.leadingZeroBitCount)
  }
}

/// A value with counted references, in an arena.
struct Kept<Value> {
  let value: Value
  fileprivate var previous: UnsafeMutablePointer<Kept>?
  fileprivate var next: UnsafeMutablePointer<Kept>?
}

/// The values that must be released before their arena is destroyed. Nothing else in it holds a counted reference.
struct KeptList<Value> {
  private var first: UnsafeMutablePointer<Kept<Value>>?

  @inline(__always) mutating func add(_ value: consuming Value, in arena: inout Arena)
    -> UnsafeMutablePointer<Kept<Value>>
  {
    let kept: UnsafeMutablePointer<Kept<Value>> = arena.allocate(bytes: MemoryLayout<Kept<Value>>.stride)
      .bindMemory(to: Kept<Value>.self, capacity: 1)
    kept.initialize(to: Kept(value: value, previous: nil, next: first))
    first?.pointee.previous = kept
    first = kept
    return kept
  }

  /// Returns the value, so that the caller decides when the objects that it holds are released.
  mutating func remove(_ kept: UnsafeMutablePointer<Kept<Value>>, from arena: inout Arena) -> Value {
    let entry: Kept<Value> = kept.move()
    entry.next?.pointee.previous = entry.previous
    if let previous = entry.previous { previous.pointee.next = entry.next } else { first = entry.next }
    arena.free(kept, bytes: MemoryLayout<Kept<Value>>.stride)
    return entry.value
  }

  @inline(__always) func destroy(_ finish: (Value) -> Void = { _ in }) {
    var next: UnsafeMutablePointer<Kept<Value>>? = first
    while let entry = next?.move() {
      finish(entry.value)
      next = entry.next
    }
  }
}
