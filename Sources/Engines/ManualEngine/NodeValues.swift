/// One changeable value for each node of a cell, in memory that is borrowed from an array for one pass.
///
/// It lets the recursion write frames without checking the array's uniqueness and bounds at every step.
///
/// Invariant: it is used only inside the `lend` call that made it, and is indexed like the cell's nodes.
/// Debug builds check the indices.
struct NodeValues<Value> {
  private let storage: UnsafeMutableBufferPointer<Value>

  @inline(__always) static func lend(_ values: inout [Value], to body: (NodeValues) -> Void) {
    values.withUnsafeMutableBufferPointer { body(NodeValues(storage: $0)) }
  }

  @inline(__always) subscript(index: Int) -> Value {
    unsafeAddress { UnsafePointer(address(of: index)) }
    nonmutating unsafeMutableAddress { address(of: index) }
  }

  /// The values in `range`, indexed from 0.
  func part(_ range: Range<Int>) -> NodeValues { NodeValues(storage: storage.extracting(range)) }

  func setAll(to value: Value) { storage.update(repeating: value) }

  @inline(__always) private func address(of index: Int) -> UnsafeMutablePointer<Value> {
    assert(storage.indices.contains(index))
    return storage.baseAddress.unsafelyUnwrapped + index
  }
}
