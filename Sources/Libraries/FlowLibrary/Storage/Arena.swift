/// Hands out memory from blocks, so that a view needs no allocation of its own and is near its siblings.
///
/// Invariant: memory never moves and is freed only when the arena is destroyed. Code that initializes a value
/// in it must deinitialize the value before then.
@usableFromInline struct Arena: ~Copyable {
  /// The first blocks are small, so that a tree for one cell is too. The size of the others fits an allocator's
  /// per-thread cache. Both are size classes of common allocators.
  private var blockBytes: Int { blocks.count < 4 ? 2560 : 10_240 }

  @usableFromInline var blocks: [UnsafeMutableRawPointer] = []
  @usableFromInline var current: UnsafeMutableRawBufferPointer = UnsafeMutableRawBufferPointer(
    start: nil, count: 0)
  @usableFromInline var used: Int = 0

  // Swift 6.3 crashes in release builds unless the `deinit` of a type that inlinable code stores is inlinable
  // too.
  @inlinable deinit {
    for block in blocks { block.deallocate() }
  }

  /// Uninitialized memory for one value.
  @inlinable @inline(__always)
  mutating func allocate<Value>(_ type: Value.Type) -> UnsafeMutablePointer<Value> {
    let worstCase: Int = MemoryLayout<Value>.stride + MemoryLayout<Value>.alignment
    if used + worstCase > current.count { startBlock(ofAtLeast: worstCase) }
    let base: UnsafeMutableRawPointer = current.baseAddress.unsafelyUnwrapped
    let start: UnsafeMutableRawPointer = (base + used).alignedUp(for: type)
    used = start - base + MemoryLayout<Value>.stride
    return start.bindMemory(to: type, capacity: 1)
  }

  @usableFromInline mutating func startBlock(ofAtLeast bytes: Int) {
    current = .allocate(byteCount: max(bytes, blockBytes), alignment: 16)
    used = 0
    blocks.append(current.baseAddress.unsafelyUnwrapped)
  }
}
