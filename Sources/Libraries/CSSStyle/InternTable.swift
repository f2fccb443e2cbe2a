import Synchronization

/// An immutable list whose elements stay in memory until the process ends. Copying it counts no references.
public struct InternedList<Element: Sendable>: RandomAccessCollection, @unchecked Sendable {
  /// Invariant: initialised, and never changed or freed.
  @usableFromInline let elements: UnsafeBufferPointer<Element>

  @inlinable init(_ elements: UnsafeBufferPointer<Element>) { self.elements = elements }

  /// Always 0.
  @inlinable public var startIndex: Int { 0 }
  /// The number of elements.
  @inlinable public var endIndex: Int { elements.count }

  /// The element at a position, which must be in range.
  @inlinable public subscript(position: Int) -> Element {
    precondition(UInt(bitPattern: position) < UInt(bitPattern: elements.count), "index out of range")
    return elements[position]
  }
}

/// Stores each distinct list once and names it by a 4-byte handle. Handle 0 is the empty list.
///
/// Invariant: the slot of a handle is written once, under the lock, before the handle is returned, and it
/// never moves. A thread that holds a handle can therefore read its slot without the lock.
@usableFromInline struct InternTable<Element: Hashable & Sendable>: ~Copyable, @unchecked Sendable {
  @usableFromInline typealias Segment = UnsafeMutablePointer<InternedList<Element>>

  /// Segment `n` has the slots of the handles from 2ⁿ up to 2ⁿ⁺¹, so the table grows without moving any.
  @usableFromInline let segments: UnsafeMutablePointer<Segment> = .allocate(capacity: UInt32.bitWidth)
  private let handles: Mutex<[[Element]: UInt32]> = Mutex([:])

  /// The list of a handle that this table returned.
  @inlinable subscript(handle: UInt32) -> InternedList<Element> {
    guard handle != 0 else { return InternedList(UnsafeBufferPointer(start: nil, count: 0)) }
    let (segment, slot): (Int, Int) = Self.place(of: handle)
    return segments[segment][slot]
  }

  func handle(of list: [Element]) -> UInt32 {
    guard !list.isEmpty else { return 0 }
    return handles.withLock { handles in
      if let known = handles[list] { return known }
      let handle: UInt32 = UInt32(handles.count + 1)
      let (segment, slot): (Int, Int) = Self.place(of: handle)
      if slot == 0 { (segments + segment).initialize(to: .allocate(capacity: 1 << segment)) }
      let copy: UnsafeMutableBufferPointer<Element> = .allocate(capacity: list.count)
      _ = copy.initialize(fromContentsOf: list)
      (segments[segment] + slot).initialize(to: InternedList(UnsafeBufferPointer(copy)))
      handles[list] = handle
      return handle
    }
  }

  @inlinable static func place(of handle: UInt32) -> (segment: Int, slot: Int) {
    let segment: Int = 31 &- handle.leadingZeroBitCount
    return (segment, Int(handle) &- (1 &<< segment))
  }
}
