/// Changing a node's style or content.
extension FlexTree {
  /// Replaces a node's style, and marks it dirty.
  public func setStyle(_ style: FlexStyle, of node: NodeID) {
    let box: Box = boxToChange(node)
    let old: SharedStyle = box.record.style
    let new: SharedStyle = solver.workspace.styles.share(style)
    solver.markDirty(box)
    if new != old {
      if box.has(.hasRelativeSpacing) || !box.style.css.isSameItem(as: style) {
        solver.markParentDirty(of: box)
      }
      box.record.style = new
      if !box.hasContent { solver.change(box, to: box.kindWithoutContent) }
    }
    solver.workspace.styles.release(old)
  }

  /// Gives a node without children other content for the tree's `FlexMeasurer` to measure, and marks it dirty.
  /// With `nil`, any node is left without content.
  public func setContentID(_ contentID: Int32?, of node: NodeID) {
    let box: Box = boxToChange(node)
    let closures: FlexContent? = box.kind == .closureLeaf ? contents.remove(box.interior.number) : nil
    if contentID != nil {
      checkThatThereIsAMeasurer()
      precondition(box.lastChild == nil, "a node with children cannot have content")
    }
    solver.markDirty(box)
    solver.change(box, to: contentID == nil ? box.kindWithoutContent : .measurerLeaf)
    if let contentID { box.interior.number = contentID }
    // Releasing a closure can run the app's code, which must find the tree whole.
    withExtendedLifetime(closures) {}
  }

  /// Says that a leaf's callbacks now give other answers.
  public func markDirty(_ node: NodeID) { solver.markDirty(boxToChange(node)) }
}

extension Box {
  var kindWithoutContent: Kind { lastChild != nil || style.mode == .grid ? .container : .empty }
}

extension FlexStyle {
  /// Whether two styles differ only in how they align and space their own children. A parent sees that only
  /// through the box's answers.
  fileprivate func isSameItem(as other: FlexStyle) -> Bool {
    var mixed: FlexStyle = other
    (mixed.justifyContent, mixed.alignItems, mixed.justifyItems) = (justifyContent, alignItems, justifyItems)
    (mixed.rowGap, mixed.columnGap) = (rowGap, columnGap)
    return mixed == self
  }
}
