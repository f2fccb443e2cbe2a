import Synchronization

/// The records of all boxes of a `FlexTree`. They lie in the order in which they were made, so a tree that is built
/// in one go lies in memory in the order in which it is walked.
///
/// Memory comes in slabs: first the records, then their interiors. Slabs grow with the table, because the processor
/// fetches ahead only along a long run of memory. A node is looked up by its chunk, which is 64 records of a slab.
///
/// Invariant: the records with indices below `count` are initialised, and never move. Neither they nor the interiors
/// hold counted references, so none is ever deinitialised.
struct BoxTable: ~Copyable {
  private static var chunkLength: Int { 64 }
  /// Each table starts its stamps elsewhere, so that it does not take another table's node for its own.
  private static let firstStamps: Atomic<UInt32> = Atomic(0)

  private var chunks: [UnsafeMutablePointer<Box.Record>] = []
  private(set) var count: Int = 0
  private var capacity: Int = 0
  /// The place of the next new record.
  private var unused: UnsafeMutablePointer<Box.Record>?
  /// The bytes that the records of the last slab take.
  private var recordBytes: UInt32 = 0
  /// The freed boxes, linked by `previousSibling`.
  private var lastFreed: Box?
  /// Always odd, because 0 is the stamp of a freed box.
  private var stamp: UInt32 = firstStamps.wrappingAdd(0x9E37_79BA, ordering: .relaxed).newValue | 1

  deinit {
    var chunk: Int = 0
    while chunk < chunks.count {
      chunks[chunk].deallocate()
      chunk += Self.chunksInSlab(after: chunk)
    }
  }

  @inline(__always) subscript(index: UInt32) -> Box {
    let chunk: Int = Int(index / UInt32(Self.chunkLength))
    return Box(chunks.withUnsafeBufferPointer { $0[chunk] } + Int(index % UInt32(Self.chunkLength)))
  }

  /// Stops the program if the node is not one of this table's.
  @inline(__always) subscript(node: FlexTree.NodeID) -> Box {
    precondition(Int(node.index) < count, "the node belongs to another FlexTree")
    let box: Box = self[node.index]
    precondition(box.record.id.stamp == node.stamp, "the node was removed, or belongs to another FlexTree")
    return box
  }

  @inline(__always) func parent(of box: Box) -> Box? { box.hasParent ? self[box.record.parentIndex] : nil }

  /// A dirty box without links.
  @inline(__always) mutating func make(style: SharedStyle) -> Box {
    stamp &+= 2
    if let box = lastFreed {
      lastFreed = box.record.previousSibling
      let id: FlexTree.NodeID = FlexTree.NodeID(index: box.record.id.index, stamp: stamp)
      box.record = Box.Record(style: style, interiorOffset: box.record.interiorOffset, id: id)
      return box
    }
    if count == capacity { addSlab() }
    let pointer: UnsafeMutablePointer<Box.Record> = unused.unsafelyUnwrapped
    unused = pointer + 1
    let id: FlexTree.NodeID = FlexTree.NodeID(index: UInt32(truncatingIfNeeded: count), stamp: stamp)
    // Addresses a multiple of 4 KB apart compete for the same places in the processor's cache, and a load from one
    // waits for a store to the other. So the two halves of each chunk swap their interiors.
    let halfChunk: UInt32 = UInt32(Self.chunkLength / 2 * MemoryLayout<Box.Interior>.stride)
    let offset: UInt32 =
      count & (Self.chunkLength / 2) == 0 ? recordBytes &+ halfChunk : recordBytes &- halfChunk
    pointer.initialize(to: Box.Record(style: style, interiorOffset: offset, id: id))
    count &+= 1
    return Box(pointer)
  }

  mutating func free(_ box: Box) {
    box.record.id = FlexTree.NodeID(index: box.record.id.index, stamp: 0)
    box.record.previousSibling = lastFreed
    lastFreed = box
  }

  private static var cacheLineBytes: Int { 64 }

  @inline(never) private mutating func addSlab() {
    let length: Int = Self.chunksInSlab(after: chunks.count) * Self.chunkLength
    precondition(count < Int(Int32.max) - length, "a FlexTree holds at most 2 billion nodes")
    precondition(MemoryLayout<Box.Interior>.stride == MemoryLayout<Box.Record>.stride)
    let half: Int = length * MemoryLayout<Box.Record>.stride
    let slab: UnsafeMutableRawPointer = .allocate(byteCount: 2 * half, alignment: Self.cacheLineBytes)
    let records: UnsafeMutablePointer<Box.Record> = slab.bindMemory(to: Box.Record.self, capacity: length)
    (slab + half).bindMemory(to: Box.Interior.self, capacity: length)
    if chunks.isEmpty { chunks.reserveCapacity(12) }
    for first in stride(from: 0, to: length, by: Self.chunkLength) { chunks.append(records + first) }
    (unused, recordBytes, capacity) = (records, UInt32(half), capacity + length)
  }

  /// At most a sixteenth of the table, so that little lies unused, and a power of two, which no allocator rounds up.
  /// A table of up to 2 MB mostly stays in the processor's caches, so it takes single chunks, which are quicker to get.
  private static func chunksInSlab(after chunkCount: Int) -> Int {
    let most: Int = chunkCount < 256 ? 1 : min(chunkCount / 16, 256)
    return 1 << (Int.bitWidth - 1 - most.leadingZeroBitCount)
  }
}
