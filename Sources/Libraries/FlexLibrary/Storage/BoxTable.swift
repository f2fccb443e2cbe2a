import Synchronization

/// The records of all boxes of a `FlexTree`. They lie in the order in which they were made, so a tree that is built
/// in one go lies in memory in the order in which it is walked.
///
/// Memory comes in slabs, which grow with the table, because the processor fetches ahead only along a long run of
/// memory. A node is looked up by its chunk, which is 64 records of a slab.
///
/// Where most boxes have children or content, each interior follows its record, so that both are fetched together.
/// Where most are empty, a slab has all its records first, so that a loop over them fetches no unused interiors.
///
/// Invariant: the records with indices below `count` are initialised, and never move. Neither they nor the interiors
/// hold counted references, so none is ever deinitialised.
struct BoxTable: ~Copyable {
  /// Records at even distances.
  private struct Chunk {
    let start: UnsafeMutableRawPointer
    let stride: Int
  }

  private static var chunkLength: Int { 64 }
  /// The size of a cache line, of a record and of an interior.
  private static var lineBytes: Int { 64 }
  /// Each table starts its stamps elsewhere, so that it does not take another table's node for its own.
  private static let firstStamps: Atomic<UInt32> = Atomic(0)

  private var chunks: [Chunk] = []
  private(set) var count: Int = 0
  private var capacity: Int = 0
  /// The rest of the last slab.
  private var unused: Chunk?
  /// How many bytes after the next new record its interior lies, and how much less that is for each one after it.
  private var interiorOffset: (next: UInt32, decrease: UInt32) = (0, 0)
  /// The freed boxes, linked by `previousSibling`.
  private var lastFreed: Box?
  /// Always odd, because 0 is the stamp of a freed box.
  private var stamp: UInt32 = firstStamps.wrappingAdd(0x9E37_79BA, ordering: .relaxed).newValue | 1

  deinit {
    var chunk: Int = 0
    while chunk < chunks.count {
      chunks[chunk].start.deallocate()
      chunk += Self.chunksInSlab(after: chunk)
    }
  }

  @inline(__always) subscript(index: UInt32) -> Box {
    let chunk: Chunk = chunks.withUnsafeBufferPointer { $0[Int(index / UInt32(Self.chunkLength))] }
    let address: UnsafeMutableRawPointer = chunk.start + Int(index % UInt32(Self.chunkLength)) &* chunk.stride
    return Box(address.assumingMemoryBound(to: Box.Record.self))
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
    let rest: Chunk = unused.unsafelyUnwrapped
    unused = Chunk(start: rest.start + rest.stride, stride: rest.stride)
    let id: FlexTree.NodeID = FlexTree.NodeID(index: UInt32(truncatingIfNeeded: count), stamp: stamp)
    let offset: UInt32 = interiorOffset.next
    interiorOffset.next &-= interiorOffset.decrease
    count &+= 1
    return Box(
      rest.start.initializeMemory(
        as: Box.Record.self, to: Box.Record(style: style, interiorOffset: offset, id: id)))
  }

  mutating func free(_ box: Box) {
    box.record.id = FlexTree.NodeID(index: box.record.id.index, stamp: 0)
    box.record.previousSibling = lastFreed
    lastFreed = box
  }

  @inline(never) private mutating func addSlab() {
    let length: Int = Self.chunksInSlab(after: chunks.count) * Self.chunkLength
    precondition(count < Int(Int32.max) - length, "a FlexTree holds at most 2 billion nodes")
    precondition(max(MemoryLayout<Box.Record>.stride, MemoryLayout<Box.Interior>.stride) <= Self.lineBytes)
    let slab: UnsafeMutableRawPointer = .allocate(
      byteCount: 2 * length * Self.lineBytes, alignment: Self.lineBytes)
    let isDense: Bool = latestBoxesAreMostlyEmpty
    let step: Int = isDense ? Self.lineBytes : 2 * Self.lineBytes
    if chunks.isEmpty { chunks.reserveCapacity(12) }
    for first in stride(from: 0, to: length, by: Self.chunkLength) {
      chunks.append(Chunk(start: slab + first * step, stride: step))
    }
    unused = Chunk(start: slab, stride: step)
    // A dense slab's interiors run backwards from its end. Forwards, each would lie a multiple of 4 KB after its
    // record, and such addresses compete for the same places in the processor's cache.
    let line: UInt32 = UInt32(Self.lineBytes)
    interiorOffset = isDense ? (UInt32(2 * length - 1) * line, 2 * line) : (line, 0)
    capacity += length
  }

  /// The boxes made last are the best guess at those to come.
  private var latestBoxesAreMostlyEmpty: Bool {
    let sample: Range<Int> = max(0, count - 24)..<count
    return 5 * sample.count(where: { self[UInt32(truncatingIfNeeded: $0)].kind == .empty }) > 3 * sample.count
  }

  /// At most a sixteenth of the table, so that little lies unused, and a power of two, which no allocator rounds up.
  /// A table of up to 2 MB mostly stays in the processor's caches, so it takes single chunks, which are quicker to get.
  private static func chunksInSlab(after chunkCount: Int) -> Int {
    let most: Int = chunkCount < 256 ? 1 : min(chunkCount / 16, 256)
    return 1 << (Int.bitWidth - 1 - most.leadingZeroBitCount)
  }
}
