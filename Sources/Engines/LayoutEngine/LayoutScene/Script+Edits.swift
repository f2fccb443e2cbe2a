extension Script {
  /// The steps as an engine that names `features` gets them. An edit that it lacks replaces the whole cell, and
  /// every other says where its node is, so that no engine searches for that on the clock.
  package func steps(for features: Set<Feature>) -> [Step] {
    var shownCells: [Int] = Array(0..<slotCount)
    return steps.map { original in
      var step: Step = original
      step.edits = original.edits.map { edit in
        defer { shownCells[edit.slot] = edit.cell }
        if let feature = edit.feature, !features.contains(feature) {
          return Edit(slot: edit.slot, change: .replace, cell: edit.cell)
        }
        var located: Edit = edit
        (located.parent, located.index) =
          switch edit.change {
          case .update(let node), .insert(let node): scene.parentAndIndex(ofNode: node, inCell: edit.cell)
          case .remove(let node): scene.parentAndIndex(ofNode: node, inCell: shownCells[edit.slot])
          case .rebind, .replace: (0, 0)
          }
        return located
      }
      return step
    }
  }
}

extension Scene {
  /// The position of a node's parent, and how many siblings come before the node.
  fileprivate func parentAndIndex(ofNode target: Int, inCell cell: Int) -> (parent: Int, index: Int) {
    let root: Int = nodeRange(ofCell: cell).lowerBound
    var (parent, index, current): (Int, Int, Int) = (0, 0, 1)
    while current < target {
      let end: Int = current + Int(nodes[root + current].subtreeSize)
      (parent, index, current) = target < end ? (current, 0, current + 1) : (parent, index + 1, end)
    }
    return (parent, index)
  }
}
