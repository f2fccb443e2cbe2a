/// Styles that many nodes use, as the classes of a style sheet are. A node that is given a `FlexStyle` has to look for
/// an equal one in the tree, and a node that is given a `StyleID` does not.
extension FlexTree {
  /// Names a style that was registered with one `FlexTree`.
  public struct StyleID: Equatable, @unchecked Sendable {
    /// It is read only after `tree` was checked.
    fileprivate let style: SharedStyle
    fileprivate let tree: UInt32
  }

  /// Prepares a style for many nodes. It is kept for as long as the tree.
  public func register(_ style: FlexStyle) -> StyleID {
    checkThatNoLayoutRuns()
    return StyleID(style: solver.shareStyle(style), tree: solver.workspace.stamp)
  }

  /// Makes a container or an empty box as the last child of `parent`. This is the fastest way to build a tree.
  public func makeNode(_ style: StyleID, appendingTo parent: NodeID) -> NodeID {
    solver.id(of: makeBox(share(style), kind: .empty, in: solver[parent]))
  }

  /// Makes a leaf whose content the tree's `FlexMeasurer` measures, as the last child of `parent`.
  public func makeLeaf(_ style: StyleID, contentID: Int32, appendingTo parent: NodeID) -> NodeID {
    makeLeaf(sharing: share(style), contentID: contentID, in: solver[parent])
  }

  /// Replaces a node's style, and marks it dirty.
  public func setStyle(_ style: StyleID, of node: NodeID) {
    let box: LayoutBox = boxToChange(node)
    restyle(box, with: share(style))
  }

  @inline(__always) private func share(_ id: StyleID) -> SharedStyle {
    require(id.tree == solver.workspace.stamp, "the style was registered with another FlexTree")
    return solver.shareStyle(id.style)
  }
}
