/// Memory for the items, lines and tracks of the containers that are being laid out. A container takes what it
/// needs, and gives all of it back when it is done. The memory lasts between passes, so a warm pass allocates
/// nothing.
///
/// Invariant: an array from `take` is valid until `release` is called with a mark from before it was taken.
struct ScratchStack: ~Copyable {
  struct Mark {
    /// -1 stands for the memory on the thread's stack.
    fileprivate var chunk: Int = -1
    /// The unused part of that chunk.
    fileprivate var rest: UnsafeMutableRawBufferPointer = UnsafeMutableRawBufferPointer(start: nil, count: 0)
  }

  private static var alignment: Int { 8 }

  /// More chunks follow the first only when a grid needs more than the survey could foresee.
  private var chunks: [UnsafeMutableRawBufferPointer] = []
  /// Whether passes start in the first chunk. Each starts where the last did, so that it needs no more chunks.
  private var hasReserved: Bool = false
  private(set) var mark: Mark = Mark()

  deinit {
    for chunk in chunks { chunk.deallocate() }
  }

  /// Makes room for a pass. Most small trees need no more than `onStack`, and so keep no scratch memory.
  @inline(__always) mutating func begin(needing bytes: Int, orUsing onStack: UnsafeMutableRawBufferPointer) {
    if bytes > onStack.count, bytes >= chunks.first?.count ?? 0 {
      provideChunk(0, bytes: bytes + bytes / 8 + Self.alignment)
      hasReserved = true
    }
    mark = hasReserved ? Mark(chunk: 0, rest: chunks[0]) : Mark(chunk: -1, rest: onStack)
  }

  /// Forgets the memory on the stack, which is about to be given back.
  @inline(__always) mutating func end() { mark = Mark() }

  /// An empty array with room for `capacity` elements.
  @inline(__always) mutating func take<Element: BitwiseCopyable>(_ capacity: Int) -> ScratchArray<Element> {
    let bytes: Int = (capacity * MemoryLayout<Element>.stride &+ Self.alignment &- 1) & -Self.alignment
    if bytes > mark.rest.count { advance(toChunkOf: bytes) }
    let start: UnsafeMutableRawPointer = mark.rest.baseAddress.unsafelyUnwrapped
    mark.rest = UnsafeMutableRawBufferPointer(start: start + bytes, count: mark.rest.count &- bytes)
    return ScratchArray(start: start.bindMemory(to: Element.self, capacity: capacity), capacity: capacity)
  }

  @inline(__always) mutating func release(to earlier: Mark) { mark = earlier }

  @inline(never) private mutating func advance(toChunkOf bytes: Int) {
    let next: Int = mark.chunk + 1
    if next == chunks.count || chunks[next].count < bytes {
      provideChunk(next, bytes: max(bytes + bytes / 2, next > 0 ? 2 * chunks[next - 1].count : 0))
    }
    mark = Mark(chunk: next, rest: chunks[next])
  }

  @inline(never) private mutating func provideChunk(_ index: Int, bytes: Int) {
    let chunk: UnsafeMutableRawBufferPointer = .allocate(
      byteCount: max(bytes, 2048), alignment: Self.alignment)
    guard index < chunks.count else { return chunks.append(chunk) }
    chunks[index].deallocate()
    chunks[index] = chunk
  }
}

/// One value in a `ScratchStack`. Copies refer to the same value, and take one word of the thread's stack.
struct ScratchValue<Value: BitwiseCopyable> {
  private let address: UnsafeMutablePointer<Value>

  @inline(__always) init(_ value: Value, solver: Solver) {
    let array: ScratchArray<Value> = solver.scratchArray(capacity: 1)
    address = array.start
    address.initialize(to: value)
  }

  var value: Value {
    @_transparent unsafeAddress { UnsafePointer(address) }
    @_transparent nonmutating unsafeMutableAddress { address }
  }
}

/// An array of fixed capacity in a `ScratchStack`. Copies refer to the same elements.
///
/// Invariant: the elements below `count` are initialised. Debug builds check each index.
struct ScratchArray<Element: BitwiseCopyable>: RandomAccessCollection {
  fileprivate let start: UnsafeMutablePointer<Element>
  private let capacity: Int
  private(set) var count: Int = 0

  fileprivate init(start: UnsafeMutablePointer<Element>, capacity: Int) {
    self.start = start
    self.capacity = capacity
  }

  var startIndex: Int { 0 }
  var endIndex: Int { count }
  @inline(__always) var indices: Range<Int> { Range(uncheckedBounds: (0, count)) }

  subscript(index: Int) -> Element {
    @_transparent unsafeAddress { UnsafePointer(address(of: index)) }
    @_transparent nonmutating unsafeMutableAddress { address(of: index) }
  }

  @inline(__always) mutating func append(_ element: Element) {
    precondition(count < capacity)
    (start + count).initialize(to: element)
    count &+= 1
  }

  /// Fills the rest of the capacity.
  mutating func fill(with element: Element) {
    (start + count).initialize(repeating: element, count: capacity - count)
    count = capacity
  }

  @inline(__always) mutating func keepFirst(_ kept: Int) { count = Swift.min(kept, count) }

  var isFull: Bool { count == capacity }

  /// Puts one element in place of a range, which may be empty.
  @inline(__always) mutating func replace(_ range: Range<Int>, with element: Element) {
    precondition(range.upperBound <= count && count - range.count < capacity)
    if range.count != 1, range.upperBound < count {
      (start + range.lowerBound + 1).moveInitialize(
        from: start + range.upperBound, count: count - range.upperBound)
    }
    (start + range.lowerBound).initialize(to: element)
    count += 1 - range.count
  }

  /// A heapsort, because the standard library's sort allocates.
  @inline(__always) func sort(by precedes: (Element, Element) -> Bool) {
    guard indices.dropFirst().contains(where: { precedes(self[$0], self[$0 - 1]) }) else { return }
    var (unheaped, end): (Int, Int) = (count / 2, count)
    while end > 1 {
      if unheaped > 0 {
        unheaped -= 1
      } else {
        end -= 1
        (self[0], self[end]) = (self[end], self[0])
      }
      var (hole, child): (Int, Int) = (unheaped, 2 * unheaped + 1)
      let element: Element = self[hole]
      while child < end {
        if child + 1 < end, precedes(self[child], self[child + 1]) { child += 1 }
        guard precedes(element, self[child]) else { break }
        (self[hole], hole, child) = (self[child], child, 2 * child + 1)
      }
      self[hole] = element
    }
  }

  /// Keeps the first of each run of equal elements.
  mutating func removeRepeats(where areEqual: (Element, Element) -> Bool) {
    var kept: Int = 0
    for index in indices where kept == 0 || !areEqual(self[kept - 1], self[index]) {
      self[kept] = self[index]
      kept += 1
    }
    count = kept
  }

  /// The number of elements that pass a test, by binary search. They must come before all that fail it.
  @inline(__always) func sortedCount(passing passes: (Element) -> Bool) -> Int {
    var (low, high): (Int, Int) = (0, count)
    while low < high {
      let middle: Int = (low + high) >> 1
      if passes(self[middle]) { low = middle + 1 } else { high = middle }
    }
    return low
  }

  @_transparent private func address(of index: Int) -> UnsafeMutablePointer<Element> {
    assert(index >= 0 && index < count)
    return start + index
  }
}
