/// Hands out memory from blocks, so that a view costs no allocation and lies beside its siblings.
///
/// Invariant: memory never moves and is freed only when the arena ends. Whoever initializes a value in it
/// deinitializes that value before then.
struct Arena: ~Copyable {
  /// Small enough for an allocator's per-thread cache, and a size class of common ones.
  private static var blockBytes: Int { 10_240 }

  private var blocks: [UnsafeMutableRawPointer] = []
  private var current: UnsafeMutableRawBufferPointer = UnsafeMutableRawBufferPointer(start: nil, count: 0)
  private var used: Int = 0

  deinit {
    for block in blocks { block.deallocate() }
  }

  /// Uninitialized room for one value.
  @inline(__always) mutating func allocate<Value>(_ type: Value.Type) -> UnsafeMutablePointer<Value> {
    let worstCase: Int = MemoryLayout<Value>.stride + MemoryLayout<Value>.alignment
    if used + worstCase > current.count { startBlock(ofAtLeast: worstCase) }
    let base: UnsafeMutableRawPointer = current.baseAddress.unsafelyUnwrapped
    let start: UnsafeMutableRawPointer = (base + used).alignedUp(for: type)
    used = start - base + MemoryLayout<Value>.stride
    return start.bindMemory(to: type, capacity: 1)
  }

  private mutating func startBlock(ofAtLeast bytes: Int) {
    current = .allocate(byteCount: max(bytes, Self.blockBytes), alignment: 16)
    used = 0
    blocks.append(current.baseAddress.unsafelyUnwrapped)
  }
}
