/// Records of one type that never move, handed out in order from chunks, so that a tree built in one go
/// lies in memory in the order it is walked.
///
/// Invariant: a pointer from `take` is valid until it is given back or the pool is destroyed. Records hold no
/// counted references, so none is ever deinitialized.
struct Pool<Record>: ~Copyable {
  /// A size class of common allocators, so nothing is lost to rounding.
  private static var chunkBytes: Int { 10_240 }

  private var chunks: [UnsafeMutablePointer<Record>] = []
  private var unused: UnsafeMutablePointer<Record>?
  private var unusedCount: Int = 0
  /// The record given back last. Its first bytes point to the one before.
  private var returned: UnsafeMutableRawPointer?

  deinit {
    for chunk in chunks { chunk.deallocate() }
  }

  /// Room for one record, uninitialized.
  @inline(__always) mutating func take() -> UnsafeMutablePointer<Record> {
    if let record = returned {
      returned = record.load(as: UnsafeMutableRawPointer?.self)
      return record.assumingMemoryBound(to: Record.self)
    }
    if unusedCount == 0 { addChunk() }
    let record: UnsafeMutablePointer<Record> = unused.unsafelyUnwrapped
    unused = record + 1
    unusedCount &-= 1
    return record
  }

  mutating func giveBack(_ record: UnsafeMutablePointer<Record>) {
    UnsafeMutableRawPointer(record).storeBytes(of: returned, as: UnsafeMutableRawPointer?.self)
    returned = UnsafeMutableRawPointer(record)
  }

  @inline(never) private mutating func addChunk() {
    unusedCount = Self.chunkBytes / MemoryLayout<Record>.stride
    let chunk: UnsafeMutablePointer<Record> = .allocate(capacity: unusedCount)
    chunks.append(chunk)
    unused = chunk
  }
}
