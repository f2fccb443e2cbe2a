/// Collects steps without the uniqueness check that an array makes in every `append`.
///
/// Invariant: `storage` is owned by this value, and its first `count` steps are initialized.
struct StepBuffer: ~Copyable {
  private var storage: UnsafeMutableBufferPointer<Step> = .allocate(capacity: 512)
  private var count: Int = 0

  deinit { storage.deallocate() }

  @inline(__always) mutating func append(_ step: Step) {
    if count == storage.count { grow() }
    storage.initializeElement(at: count, to: step)
    count &+= 1
  }

  /// Empties the buffer into `steps`, whose memory is used again if it is large enough.
  mutating func move(into steps: inout [Step]) {
    if !steps.isEmpty { steps.removeAll(keepingCapacity: true) }
    steps.append(contentsOf: UnsafeBufferPointer(rebasing: storage[..<count]))
    count = 0
  }

  @inline(never) private mutating func grow() {
    let larger: UnsafeMutableBufferPointer<Step> = .allocate(capacity: 2 * count)
    _ = larger.moveInitialize(fromContentsOf: storage)
    storage.deallocate()
    storage = larger
  }
}
