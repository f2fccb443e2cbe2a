/// Collects values without the uniqueness check that an array makes in every `append`.
///
/// Invariant: this value owns the memory from `start` to `end`. The values from `start` to `next` are initialized,
/// and hold no references. Debug builds check each index.
@usableFromInline struct Buffer<Element>: ~Copyable {
  @usableFromInline var start: UnsafeMutablePointer<Element>
  @usableFromInline var next: UnsafeMutablePointer<Element>
  @usableFromInline var end: UnsafeMutablePointer<Element>

  init(capacity: Int) {
    start = .allocate(capacity: max(capacity, 1))
    next = start
    end = start + max(capacity, 1)
  }

  init(repeating element: Element, count: Int) {
    self.init(capacity: count)
    start.initialize(repeating: element, count: count)
    next += count
  }

  // Swift 6.3 crashes in release builds unless the `deinit` of a type that inlinable code stores is inlinable
  // too.
  @inlinable deinit { start.deallocate() }

  /// Without a sign, the division takes half the instructions.
  @inline(__always) var count: Int {
    Int(bitPattern: (UInt(bitPattern: next) &- UInt(bitPattern: start)) / UInt(MemoryLayout<Element>.stride))
  }

  /// Valid until the next `append`.
  @inline(__always) var elements: UnsafeBufferPointer<Element> {
    UnsafeBufferPointer(start: start, count: count)
  }

  subscript(index: Int) -> Element {
    @_transparent unsafeAddress { UnsafePointer(address(of: index)) }
    @_transparent unsafeMutableAddress { address(of: index) }
  }

  @inlinable @inline(__always) mutating func append(_ element: Element) {
    if _slowPath(next == end) { grow() }
    let place: UnsafeMutablePointer<Element> = next
    next = place + 1
    place.initialize(to: element)
  }

  @inline(__always) mutating func keepFirst(_ kept: Int) {
    assert(kept <= count)
    next = start + kept
  }

  /// Empties the buffer into `array`, whose memory is reused if it is large enough.
  mutating func move(into array: inout [Element]) {
    if !array.isEmpty { array.removeAll(keepingCapacity: true) }
    array.append(contentsOf: elements)
    keepFirst(0)
  }

  @inlinable @inline(never) mutating func grow() {
    let count: Int = next - start
    let larger: UnsafeMutablePointer<Element> = .allocate(capacity: 2 * count)
    larger.moveInitialize(from: start, count: count)
    start.deallocate()
    (start, next, end) = (larger, larger + count, larger + 2 * count)
  }

  @_transparent private func address(of index: Int) -> UnsafeMutablePointer<Element> {
    assert(index >= 0 && index < count)
    return start + index
  }
}

extension Buffer<Step> {
  /// Places an element after `previous` or, if it does not fit in the source, at the start of a new line. The slot
  /// `line` covers the current line vertically, and starts out empty where the first line does.
  @inlinable @inline(__always)
  mutating func appendWrapping(
    _ element: Int, after previous: Int?, line: Slot, spacing: Float, lineSpacing: Float
  ) {
    let (across, down): (Slot, Slot) = (Slot(element, .horizontal), Slot(element, .vertical))
    if let previous {
      append(Step(.alignAfter, Slot(previous, .horizontal), 1, spacing))
      append(Step(.wrap, across))
    }
    append(Step(.place, across))
    append(Step(.frame, line))
    if previous != nil { append(Step(.followWrap, line, lineSpacing)) }
    append(Step(.atLeast, down))
    append(Step(.keep, line))
    append(Step(.place, down))
  }
}
