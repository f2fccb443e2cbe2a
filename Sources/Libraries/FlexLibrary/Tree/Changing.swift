/// Changing a node's style or content.
extension FlexTree {
  /// Replaces a node's style, and marks it dirty.
  public func setStyle(_ style: FlexStyle, of node: NodeID) {
    let box: LayoutBox = boxToChange(node)
    restyle(box, with: solver.shareStyle(style))
  }

  /// The box becomes the user that sharing has counted.
  func restyle(_ box: LayoutBox, with new: SharedStyle) {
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
    guard box.kind == .closureLeaf else { return give(box, contentID: contentID) }
    withExtendedLifetime(solver.removeClosures(of: box)) { give(box, contentID: contentID) }
  }

  private func give(_ box: LayoutBox, contentID: Int32?) {
    solver.markDirty(box)
    solver.change(box, to: contentID == nil ? box.kindWithoutContent : .measurerLeaf)
    if let contentID { box.leaf.contentID = contentID }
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
    guard css.order == new.css.order,
      parent.style.mode != .grid || css.stored.hasGridLines(of: new.css.stored)
    else { return .items }
    let isSameItem: Bool =
      kind == .container && !has(.hasRelativeSpacing) && css.stored.isSameItem(as: new.css.stored)
    return isSameItem ? .answers : .place
  }
}

extension FlexStyle {
  fileprivate func hasGridLines(of other: FlexStyle) -> Bool {
    gridRow == other.gridRow && gridColumn == other.gridColumn
  }

  /// Whether two styles differ only in how they align and space their own children. A parent sees that only
  /// through the box's answers.
  fileprivate func isSameItem(as other: FlexStyle) -> Bool {
    var mixed: FlexStyle = other
    (mixed.justifyContent, mixed.alignItems, mixed.justifyItems) = (justifyContent, alignItems, justifyItems)
    (mixed.rowGap, mixed.columnGap) = (rowGap, columnGap)
    return mixed == self
  }
}
