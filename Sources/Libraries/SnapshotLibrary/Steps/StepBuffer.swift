/// Collects steps without the uniqueness check that an array makes in every `append`.
///
/// Invariant: this value owns the memory from `start` to `end`. The steps from `start` to `next` are
/// initialized.
@usableFromInline struct StepBuffer: ~Copyable {
  @usableFromInline var start: UnsafeMutablePointer<Step>
  @usableFromInline var next: UnsafeMutablePointer<Step>
  @usableFromInline var end: UnsafeMutablePointer<Step>

  init() {
    let capacity: Int = 512
    start = .allocate(capacity: capacity)
    next = start
    end = start + capacity
  }

  // Swift 6.3 crashes in release builds unless the `deinit` of a type that inlinable code stores is inlinable
  // too.
  @inlinable deinit { start.deallocate() }

  @inlinable @inline(__always) mutating func append(_ step: Step) {
    if _slowPath(next == end) { grow() }
    let place: UnsafeMutablePointer<Step> = next
    next = place + 1
    place.initialize(to: step)
  }

  @inline(__always) func withSteps(_ body: (Span<Step>) -> Void) {
    let steps: UnsafeBufferPointer<Step> = UnsafeBufferPointer(start: start, count: next - start)
    body(steps.span)
  }

  mutating func removeAll() { next = start }

  /// Empties the buffer into `steps`, whose memory is reused if it is large enough.
  mutating func move(into steps: inout [Step]) {
    if !steps.isEmpty { steps.removeAll(keepingCapacity: true) }
    steps.append(contentsOf: UnsafeBufferPointer(start: start, count: next - start))
    removeAll()
  }

  @usableFromInline @inline(never) mutating func grow() {
    let count: Int = next - start
    let larger: UnsafeMutablePointer<Step> = .allocate(capacity: 2 * count)
    larger.moveInitialize(from: start, count: count)
    start.deallocate()
    (start, next, end) = (larger, larger + count, larger + 2 * count)
  }
}
