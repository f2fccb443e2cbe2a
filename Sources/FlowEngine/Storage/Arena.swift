/// Hands out memory from a few large blocks, so that a view costs no allocation and lies beside its siblings.
///
/// Invariant: memory never moves and is freed only when the arena ends. Whoever initializes a value in it
/// deinitializes that value before then.
struct Arena: ~Copyable {
  private static var smallestBlock: Int { 4 << 10 }
  private static var largestBlock: Int { 64 << 10 }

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
    let usual: Int = min(max(2 * current.count, Self.smallestBlock), Self.largestBlock)
    current = .allocate(byteCount: max(bytes, usual), alignment: 16)
    used = 0
    blocks.append(current.baseAddress.unsafelyUnwrapped)
  }
}
