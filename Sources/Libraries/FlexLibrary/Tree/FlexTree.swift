/// Trees of CSS boxes: flex containers, grids and blocks. Make nodes, join them, call `layout` and read the
/// frames. After a change, `layout` redoes only what the change reaches.
///
/// One thread uses a `FlexTree` at a time, and separate ones share nothing. Passing a node that was removed, or
/// that belongs to another `FlexTree`, is a programming error and stops the program with a message.
public final class FlexTree {
  /// Names a node of one `FlexTree`.
  public struct NodeID: Hashable, Sendable, BitwiseCopyable {
    /// Where the node's record lies. It is read only after `tree` was checked.
    let address: UInt
    /// One word, because a processor stalls when it reads as a whole what it has just written in halves.
    private let stamps: UInt64

    init(address: UInt, tree: UInt32, stamp: UInt32) {
      self.address = address
      stamps = UInt64(tree) << 32 | UInt64(stamp)
    }

    var tree: UInt32 { UInt32(truncatingIfNeeded: stamps >> 32) }
    /// Tells the node from others that had the same record.
    var stamp: UInt32 { UInt32(truncatingIfNeeded: stamps) }
  }

  let measurer: (any FlexMeasurer)?
  let solver: Solver

  /// Makes a tree without nodes.
  public convenience init() { self.init(measurer: nil, usesFastPaths: true) }

  /// Makes a tree without nodes, which asks `measurer` about each leaf that has a content ID. The tree keeps a
  /// strong reference to it.
  public convenience init(measurer: some FlexMeasurer) { self.init(measurer: measurer, usesFastPaths: true) }

  /// Without fast paths, every container takes the general algorithm and no change is skipped.
  init(measurer: (any FlexMeasurer)?, usesFastPaths: Bool) {
    self.measurer = measurer
    solver = Solver(usesFastPaths: usesFastPaths)
    solver.workspace.tree = .passUnretained(self)
  }

  deinit { solver.destroy() }

  /// Computes the frames of a node without a parent and of all below it. A root of automatic width or height
  /// takes the viewport's. Callbacks run during this call, and must leave the tree alone.
  public func layout(_ root: NodeID, in viewport: Viewport, direction: Direction = .ltr) {
    let box: LayoutBox = boxToChange(root)
    require(box.parent == nil, "only a node without a parent can be laid out")
    require(
      viewport.width.isFinite && viewport.height?.isFinite != false,
      "the viewport must be finite; to fit the content, give the root the width .content and no viewport height"
    )
    whileLocked { solver.layOutTree(box, in: viewport, direction: direction) }
  }

  /// Whether a fast path placed the node in the last layout.
  func tookFastPath(_ node: NodeID) -> Bool {
    solver[node].style.placement == .inFlow && solver[node].parent?.found(.isPlain) == true
  }

  @inline(__always) var hasMeasurer: Bool { measurer != nil }

  @inline(__always) func boxToChange(_ node: NodeID) -> LayoutBox {
    checkThatNoLayoutRuns()
    return solver[node]
  }

  @inline(__always) func checkThatNoLayoutRuns() {
    require(!solver.workspace.isLocked, "a callback must not change or lay out its own FlexTree")
  }

  /// Runs code that calls the app while it walks the tree.
  @inline(__always) func whileLocked(_ body: () -> Void) {
    let wasLocked: Bool = solver.workspace.isLocked
    solver.workspace.isLocked = true
    body()
    solver.workspace.isLocked = wasLocked
  }
}
