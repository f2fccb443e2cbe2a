/// A context that takes a trace's changes one by one, and lists the frames that they changed. Its engine names
/// `Feature.replay`.
///
/// The context holds the trace's one cell, in slot 0. Nodes are named by numbers that never change and are never used
/// again: the cell's nodes have their positions in pre-order, and each inserted subtree takes the next free numbers.
public protocol ReplayContext: EngineContext {
  /// Called once, off the clock, after the first layout and its `writeFrames`. Every number is below `nodeCount`.
  func beginReplay(nodeCount: Int)

  /// Makes the changes of one step, in order. `layout` comes next, even if there are none.
  func apply(_ changes: UnsafeBufferPointer<NodeChange>)

  /// Lists, in any order, each node of the tree that is new or has another frame than after the step before, and
  /// returns how many it listed. It may list unchanged nodes too, but none twice. `frames` has room for all numbers.
  func writeChangedFrames(to frames: UnsafeMutableBufferPointer<NodeFrame>) -> Int
}

/// One change of a trace. Values that its kind does not mention are -1.
public struct NodeChange: Hashable, Sendable, BitwiseCopyable {
  /// What happens to `node`.
  @nonexhaustive public enum Kind: UInt8, Sendable, BitwiseCopyable {
    /// It takes the style of `source`.
    case style
    /// It has no children, and takes the content of `source`, which may have none.
    case content
    /// It is new: a copy of `source` with all below it, which goes into `parent` at `index`. The descendants take
    /// the numbers after its own, in pre-order.
    case insert
    /// It leaves `oldParent` at `oldIndex`, and then goes into `parent` at `index`.
    case move
    /// It leaves `oldParent` at `oldIndex` for good, with all below it.
    case remove
  }

  /// What happens.
  public package(set) var kind: Kind
  /// The number of the node.
  public package(set) var node: Int32
  /// An index in `Scene.nodes`. For `style` and `content`, that node has both the style and the content that hold
  /// from now on.
  public package(set) var source: Int32 = -1
  /// The number of the new parent, which has no content.
  public package(set) var parent: Int32 = -1
  /// How many of its children come before the node.
  public package(set) var index: Int32 = -1
  /// The number of the parent that the node leaves.
  public package(set) var oldParent: Int32 = -1
  /// How many of its children came before the node.
  public package(set) var oldIndex: Int32 = -1

  package init(_ kind: Kind, node: Int) {
    self.kind = kind
    self.node = Int32(node)
  }
}

/// The frame of a node of a trace.
public struct NodeFrame: Hashable, Sendable, BitwiseCopyable {
  /// The number of the node.
  public var node: Int32
  /// Its frame, relative to its parent as in `writeFrames`.
  public var frame: Frame

  /// Pairs a node's number with its frame.
  @inlinable public init(node: Int32, frame: Frame) {
    self.node = node
    self.frame = frame
  }
}
