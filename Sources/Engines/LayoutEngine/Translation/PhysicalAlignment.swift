/// Where the direction is known, the alignments `left` and `right` are `start` and `end`.
extension Scene {
  /// Whether `makeAlignmentsLogical` keeps every frame. Styles are shared, so each must mean the same on any node.
  var hasOneDirection: Bool { styles.allSatisfy { $0.direction ?? direction == direction } }

  mutating func makeAlignmentsLogical() {
    let startsAtLeft: Bool = direction == .ltr
    func logical(_ alignment: FlexStyle.ItemAlignment) -> FlexStyle.ItemAlignment {
      guard alignment == .left || alignment == .right else { return alignment }
      return (alignment == .left) == startsAtLeft ? .start : .end
    }
    styleTable.updateEach { style in
      (style.justifyItems, style.justifySelf) = (logical(style.justifyItems), logical(style.justifySelf))
      guard style.justifyContent == .left || style.justifyContent == .right else { return }
      // A column has no left or right along its axis, so both are its start.
      let isColumn: Bool = style.display != .grid && [.column, .columnReverse].contains(style.flexDirection)
      style.justifyContent = isColumn || (style.justifyContent == .left) == startsAtLeft ? .start : .end
    }
  }
}
