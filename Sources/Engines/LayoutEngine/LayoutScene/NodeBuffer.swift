/// A borrowed run of a scene's nodes, which the adapters of `manual`, `flow` and `snapshot` read them
/// through.
///
/// Reading `Scene.nodes` directly would retain the array, which all threads share, and would check every
/// index. This type uses only the public API of scenes, so an engine in another package can do the same.
///
/// Invariant: a buffer is used only inside the `withNodes` call that made it, and holds whole cells. Each
/// index is that of a cell's root or comes from `children(of:)`. Debug builds check the indices.
public struct NodeBuffer {
  /// The indices of a node's children.
  public struct Children: Sequence, IteratorProtocol {
    @usableFromInline let nodes: NodeBuffer
    @usableFromInline var index: Int
    @usableFromInline let end: Int

    @inlinable init(of parent: Int, in nodes: NodeBuffer) {
      self.nodes = nodes
      index = parent &+ 1
      end = parent &+ Int(nodes[parent].subtreeSize)
    }

    /// The index of the next child.
    @inlinable @inline(__always) public mutating func next() -> Int? {
      guard index < end else { return nil }
      defer { index &+= Int(nodes[index].subtreeSize) }
      return index
    }
  }

  @usableFromInline let storage: UnsafeBufferPointer<Node>

  @inlinable init(_ storage: UnsafeBufferPointer<Node>) { self.storage = storage }

  /// The number of nodes.
  @inlinable public var count: Int { storage.count }

  /// The valid indices, which start at 0.
  @inlinable public var indices: Range<Int> { storage.indices }

  /// The node at an index.
  @inlinable @inline(__always) public subscript(index: Int) -> Node { storage[index] }

  /// The nodes of one cell, indexed from 0.
  @inlinable public func cell(at range: Range<Int>) -> NodeBuffer { NodeBuffer(storage.extracting(range)) }

  /// The indices of a node's children, found without allocating.
  @inlinable @inline(__always) public func children(of parent: Int) -> Children {
    Children(of: parent, in: self)
  }
}

extension Scene {
  /// Lends all nodes of the scene to `body`, which must not keep them.
  @inlinable @inline(__always) public func withNodes(_ body: (NodeBuffer) -> Void) {
    nodes.withUnsafeBufferPointer { body(NodeBuffer($0)) }
  }
}
