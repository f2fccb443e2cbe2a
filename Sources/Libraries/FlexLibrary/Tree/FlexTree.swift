/// Trees of CSS boxes: flex containers, grids and blocks. Make nodes, join them, call `layout` and read the
/// frames. After a change, `layout` redoes only what the change reaches.
///
/// One thread uses a `FlexTree` at a time, and separate ones share nothing. Passing a node that was removed, or
/// that belongs to another `FlexTree`, is a programming error and stops the program.
public final class FlexTree {
  /// Names a node of one `FlexTree`.
  public struct NodeID: Hashable, Sendable, BitwiseCopyable {
    /// One word, because a processor stalls when it reads as a whole what it has just written in halves.
    private let bits: UInt64

    init(index: UInt32, stamp: UInt32) { bits = UInt64(stamp) << 32 | UInt64(index) }

    /// The place of the node's record in the tree's table.
    var index: UInt32 { UInt32(truncatingIfNeeded: bits) }
    /// Tells the node from others that had the same place, in this tree or in another.
    var stamp: UInt32 { UInt32(truncatingIfNeeded: bits >> 32) }
  }

  let contents: LeafContents
  let solver: Solver

  /// Makes a tree without nodes.
  public convenience init() { self.init(measurer: nil, usesFastPaths: true) }

  /// Makes a tree without nodes, which asks `measurer` about each leaf that has a content ID. The tree keeps a
  /// strong reference to it.
  public convenience init(measurer: some FlexMeasurer) { self.init(measurer: measurer, usesFastPaths: true) }

  /// Without fast paths, every container takes the general algorithm and no change is skipped.
  init(measurer: (any FlexMeasurer)?, usesFastPaths: Bool) {
    contents = LeafContents(measurer: measurer)
    solver = Solver(contents: contents, usesFastPaths: usesFastPaths)
  }

  deinit { solver.destroy() }

  /// Computes the frames of a node without a parent and of all below it. A root of automatic width or height
  /// takes the viewport's. Callbacks run during this call, and must leave the tree alone.
  public func layout(_ root: NodeID, in viewport: Viewport, direction: Direction = .ltr) {
    let box: Box = boxToChange(root)
    precondition(!box.hasParent, "only a node without a parent can be laid out")
    precondition(
      viewport.width.isFinite && viewport.height?.isFinite != false,
      "the viewport must be finite; to fit the content, give the root the width .content and no viewport height"
    )
    solver.layOutTree(box, in: viewport, direction: direction)
  }

  /// The node's frame as of the last `layout`, unrounded. It is relative to the parent's top left corner or, if
  /// the parent has `display: contents`, to that of the nearest ancestor that has a box.
  public func frame(of node: NodeID) -> Frame { self[node].frame }

  /// Copies the frames of many nodes, in their order, to the start of `frames`, which must have room for them.
  /// This is faster than a call of `frame(of:)` for each.
  public func copyFrames(of nodes: Span<NodeID>, to frames: inout MutableSpan<Frame>) {
    precondition(nodes.count <= frames.count, "there must be room for a frame for each node")
    let solver: Solver = solver
    for index in nodes.indices { frames[index] = solver.workspace.boxes[nodes[index]].frame }
  }

  /// The style that the node was last given.
  public func style(of node: NodeID) -> FlexStyle { self[node].style.css }

  /// A node's children, in order.
  public func children(of node: NodeID) -> [NodeID] {
    self[node].reversedChildren.map(\.record.id).reversed()
  }

  /// The node's parent, or `nil` for a root.
  public func parent(of node: NodeID) -> NodeID? { solver.parent(of: self[node])?.record.id }

  /// Whether a fast path placed the node in the last layout.
  func tookFastPath(_ node: NodeID) -> Bool {
    self[node].style.placement == .inFlow && solver.parent(of: self[node])?.found(.isPlain) == true
  }

  @inline(__always) subscript(node: NodeID) -> Box { solver.workspace.boxes[node] }

  @inline(__always) func boxToChange(_ node: NodeID) -> Box {
    checkThatNoLayoutRuns()
    return self[node]
  }

  @inline(__always) func checkThatNoLayoutRuns() {
    precondition(!solver.workspace.isLayingOut, "a leaf's callback must not change or lay out its own tree")
  }
}
