/// Collects steps without the uniqueness check that an array makes in every `append`.
///
/// Invariant: this value owns `storage`, whose first `count` steps are initialized.
@usableFromInline struct StepBuffer: ~Copyable {
  @usableFromInline var storage: UnsafeMutableBufferPointer<Step> = .allocate(capacity: 512)
  @usableFromInline var count: Int = 0
  /// Every slot that a step names is below this.
  @usableFromInline var slotCount: Int = 0

  // Swift 6.3 crashes in release builds unless the `deinit` of a type that inlinable code stores is inlinable
  // too.
  @inlinable deinit { storage.deallocate() }

  @inlinable mutating func addSlots(forElements elements: Int) {
    slotCount += Slot.count(forElements: elements)
    precondition(slotCount <= Step.slotLimit, "a plan can have at most 33 million elements and guides")
  }

  /// The slot of an element whose number came from a user, and therefore must be checked.
  @inlinable @inline(__always) func slot(of element: Int, _ axis: Axis) -> Slot {
    precondition(UInt(bitPattern: element) < UInt(bitPattern: slotCount) / 2, "the plan has no such element")
    return Slot(element, axis)
  }

  @inlinable @inline(__always) mutating func append(
    _ operation: Operation, _ slot: Slot, _ a: Float, _ b: Float
  ) {
    append(Step(operation, slot, a, b))
  }

  @inlinable @inline(__always) mutating func append(_ step: Step) {
    if count == storage.count { grow() }
    storage.initializeElement(at: count, to: step)
    count &+= 1
  }

  subscript(index: Int) -> Step { storage[index] }

  mutating func removeAll() { count = 0 }

  /// Empties the buffer into `steps`, whose memory is reused if it is large enough.
  mutating func move(into steps: inout [Step]) {
    if !steps.isEmpty { steps.removeAll(keepingCapacity: true) }
    steps.append(contentsOf: UnsafeBufferPointer(rebasing: storage[..<count]))
    count = 0
  }

  @usableFromInline @inline(never) mutating func grow() {
    let larger: UnsafeMutableBufferPointer<Step> = .allocate(capacity: 2 * count)
    _ = larger.moveInitialize(fromContentsOf: storage)
    storage.deallocate()
    storage = larger
  }
}
