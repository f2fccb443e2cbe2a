/// A reference to the record of one view. It is never handed to users, who get a `ViewID` or a `Subview`.
///
/// Invariant: the record stays initialized, at the same address in its tree's arena, until the tree calls
/// `destroy` from its `deinit`. The links of a record lead only to records of the same tree.
@usableFromInline struct View: Equatable {
  @usableFromInline let address: UnsafeMutablePointer<ViewRecord>

  @inlinable @inline(__always) init(_ record: consuming ViewRecord, in arena: inout Arena) {
    address = arena.allocate(ViewRecord.self)
    address.initialize(to: record)
  }

  @inlinable @inline(__always) var record: ViewRecord {
    unsafeAddress { UnsafePointer(address) }
    nonmutating unsafeMutableAddress { address }
  }

  func destroy() {
    record.layout?.destroy()
    _ = address.move()
  }
}
