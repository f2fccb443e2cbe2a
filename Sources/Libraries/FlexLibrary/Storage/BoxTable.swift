import Synchronization

/// The records of all boxes of a `FlexTree`. They lie in chunks in the order in which they were made, so a tree
/// that is built in one go lies in memory in the order in which it is walked.
///
/// Invariant: the records with indices below `count` are initialised, and never move. They hold no counted
/// references, so none is ever deinitialised.
struct BoxTable: ~Copyable {
  private static var chunkLength: Int { 64 }
  /// Each table starts its stamps elsewhere, so that it does not take another table's node for its own.
  private static let firstStamps: Atomic<UInt32> = Atomic(0)

  private var chunks: [UnsafeMutablePointer<Box.Record>] = []
  private(set) var count: Int = 0
  /// The place of the next new record.
  private var unused: UnsafeMutablePointer<Box.Record>?
  /// The freed boxes, linked by `previousSibling`.
  private var lastFreed: Box?
  /// Always odd, because 0 is the stamp of a freed box.
  private var stamp: UInt32 = firstStamps.wrappingAdd(0x9E37_79BA, ordering: .relaxed).newValue | 1

  deinit {
    for chunk in chunks { chunk.deallocate() }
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

  /// A dirty box without links.
  @inline(__always) mutating func make(style: SharedStyle) -> Box {
    stamp &+= 2
    if let box = lastFreed {
      lastFreed = box.record.previousSibling
      box.record = Box.Record(style: style, id: FlexTree.NodeID(index: box.record.id.index, stamp: stamp))
      return box
    }
    if count & (Self.chunkLength - 1) == 0 { addChunk() }
    let pointer: UnsafeMutablePointer<Box.Record> = unused.unsafelyUnwrapped
    unused = pointer + 1
    let id: FlexTree.NodeID = FlexTree.NodeID(index: UInt32(truncatingIfNeeded: count), stamp: stamp)
    pointer.initialize(to: Box.Record(style: style, id: id))
    count &+= 1
    return Box(pointer)
  }

  mutating func free(_ box: Box) {
    box.record.id = FlexTree.NodeID(index: box.record.id.index, stamp: 0)
    box.record.previousSibling = lastFreed
    lastFreed = box
  }

  @inline(never) private mutating func addChunk() {
    precondition(count < Int(Int32.max) - Self.chunkLength, "a FlexTree holds at most 2 billion nodes")
    if chunks.isEmpty { chunks.reserveCapacity(12) }
    chunks.append(.allocate(capacity: Self.chunkLength))
    unused = chunks.last
  }
}
