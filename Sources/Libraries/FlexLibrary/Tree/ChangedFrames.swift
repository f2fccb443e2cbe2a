/// After a small change to a large tree, an app moves only the views whose frames changed.
extension FlexTree {
  /// From now on, notes each frame that changes. Call it after the first layout, whose frames are all new.
  public func trackChangedFrames() {
    checkThatNoLayoutRuns()
    solver.workspace.journal.reserve(
      solver.workspace.arena.totalBytes / MemoryLayout<LayoutBox.Record>.stride)
  }

  /// Visits each node that is new, or has another frame, since the last call or else since `trackChangedFrames()`.
  /// Call it after each layout. The order is unspecified, and `visit` must not change the tree.
  ///
  /// A frame is relative to the parent, so a node that only moves along with its parent is not visited.
  public func forEachChangedFrame(_ visit: (_ node: NodeID, _ tag: Int?, _ frame: Frame) -> Void) {
    checkThatNoLayoutRuns()
    let solver: Solver = solver
    require(solver.workspace.journal.isOpen, "call trackChangedFrames() before asking which frames changed")
    whileLocked {
      solver.workspace.journal.drain { visit(solver.id(of: $0), $0.record.tag.number, $0.frame) }
    }
  }
}
