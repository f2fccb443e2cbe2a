/// Changing a node's style or content.
extension FlexTree {
  /// Replaces a node's style, and marks it dirty.
  public func setStyle(_ style: FlexStyle, of node: NodeID) {
    let box: LayoutBox = boxToChange(node)
    let new: SharedStyle = solver.shareStyle(style)
    solver.markDirty(box)
    guard new != box.record.style else { return solver.releaseStyle(new) }
    let effect: LayoutBox.Effect = box.effect(ofTaking: new)
    solver.replaceStyle(of: box, with: new)
    if effect != .answers { solver.markMisplaced(box) }
    if effect == .items { box.layoutParent?.log?.hasOtherItems = true }
    if !box.hasContent { solver.change(box, to: box.kindWithoutContent) }
  }

  /// Gives a node without children other content for the tree's `FlexMeasurer` to measure, and marks it dirty.
  /// With `nil`, any node is left without content.
  public func setContentID(_ contentID: Int32?, of node: NodeID) {
    let box: LayoutBox = boxToChange(node)
    if contentID != nil {
      checkThatThereIsAMeasurer()
      require(box.lastChild == nil, "a node with children cannot have content")
    }
    let closures: FlexContent? = solver.removeClosures(of: box)
    solver.markDirty(box)
    solver.change(box, to: contentID == nil ? box.kindWithoutContent : .measurerLeaf)
    if let contentID { box.leaf.contentID = contentID }
    withExtendedLifetime(closures) {}
  }

  /// Says that a leaf's callbacks now give other answers.
  public func markDirty(_ node: NodeID) { solver.markDirty(boxToChange(node)) }
}

extension LayoutBox {
  /// What a new style can change for the parent, from least to most.
  fileprivate enum Effect {
    case answers, place, items
  }

  var kindWithoutContent: Kind { lastChild != nil || style.mode == .grid ? .container : .empty }

  fileprivate func effect(ofTaking new: SharedStyle) -> Effect {
    guard let parent = layoutParent, !parent.found(.isDirty) else { return .answers }
    let placement: BoxStyle.Placement = new.address.pointee.placement
    guard placement == style.placement else {
      let staysOutOfFlow: Bool = !isItem(of: parent) && !parent.hasAsItem(placement) && placement != .contents
      return staysOutOfFlow ? .answers : .items
    }
    guard placement == .inFlow else { return .answers }
    let (old, new): (FlexStyle, FlexStyle) = (css.stored, new.css.stored)
    guard old.order == new.order,
      parent.style.mode != .grid || old.gridRow == new.gridRow && old.gridColumn == new.gridColumn
    else { return .items }
    return has(.hasRelativeSpacing) || !old.isSameItem(as: new) ? .place : .answers
  }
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
