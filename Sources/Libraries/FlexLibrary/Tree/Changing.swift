/// Changing a node's style or content.
extension FlexTree {
  /// Replaces a node's style, and marks it dirty.
  public func setStyle(_ style: FlexStyle, of node: NodeID) {
    let box: Box = boxToChange(node)
    let old: SharedStyle = box.record.style
    let new: SharedStyle = solver.workspace.styles.share(style)
    box.markDirty()
    if new != old {
      if box.has(.hasRelativeSpacing) || !box.style.css.isSameItem(as: style) {
        box.record.parent?.markDirty()
      }
      box.record.style = new
      if !box.hasContent { box.become(box.kindWithoutContent) }
    }
    solver.workspace.styles.release(old)
  }

  /// Gives a node without children other content for the tree's `FlexMeasurer` to measure, and marks it dirty.
  /// With `nil`, any node is left without content.
  public func setContentID(_ contentID: Int32?, of node: NodeID) {
    let box: Box = boxToChange(node)
    let closures: FlexContent? = box.kind == .closureLeaf ? contents.remove(box.record.number) : nil
    if let contentID {
      checkThatThereIsAMeasurer()
      precondition(box.record.lastChild == nil, "a node with children cannot have content")
      box.record.number = contentID
    }
    box.markDirty()
    box.become(contentID == nil ? box.kindWithoutContent : .measurerLeaf)
    // Releasing a closure can run the app's code, which must find the tree whole.
    withExtendedLifetime(closures) {}
  }

  /// Says that a leaf's callbacks now give other answers.
  public func markDirty(_ node: NodeID) { boxToChange(node).markDirty() }
}

extension Box {
  var kindWithoutContent: Kind { record.lastChild != nil || style.mode == .grid ? .container : .empty }

  /// Each kind keeps its answers in its own way, so after a change of kind the parent has to ask again.
  @inline(__always) func become(_ kind: Kind) {
    guard kind != record.kind else { return }
    record.kind = kind
    markDirty()
    record.parent?.markDirty()
  }
}

extension FlexStyle {
  /// Whether two styles differ only in how they align and space their own children, which a parent never reads.
  fileprivate func isSameItem(as other: FlexStyle) -> Bool {
    var mixed: FlexStyle = other
    (mixed.justifyContent, mixed.alignItems, mixed.justifyItems) = (justifyContent, alignItems, justifyItems)
    (mixed.rowGap, mixed.columnGap) = (rowGap, columnGap)
    return mixed == self
  }
}
