import LayoutEngine

/// Where Yoga treats a flex item otherwise than CSS does, apart from the room that it hands down.
extension CapturedNode {
  /// Rewrites this item's `css` where CSS can say what Yoga does.
  func placeInFlow(_ css: inout FlexStyle, in parent: FlexStyle) {
    // Yoga adds a relative offset to the distance from the line's start, so a reversed axis turns it round.
    if parent.flexDirection == .rowReverse {
      (css.inset.left, css.inset.right) = (css.inset.left.negated, css.inset.right.negated)
    } else if parent.flexDirection == .columnReverse {
      (css.inset.top, css.inset.bottom) = (css.inset.top.negated, css.inset.bottom.negated)
    }
    let isColumn: Bool = StyleAxis.vertical.isMain(in: parent)
    if isColumn, (css.alignSelf == .auto ? parent.alignItems : css.alignSelf) == .baseline {
      css.alignSelf = .flexStart
    }
  }

  /// Warns where CSS cannot say what Yoga does with this item on one axis.
  func warnOfDepartures(_ axis: StyleAxis, in parent: FlexStyle, isSizedByContent: Bool) {
    let limits: [FlexStyle.Length] = [style[keyPath: axis.minimum], style[keyPath: axis.maximum]]
    let size: FlexStyle.Length = style.startingSize(axis, in: parent)
    let offsets: [FlexStyle.Length] = axis.ends(of: style.inset)
    // Margins and paddings in percent refer to the width on all four sides.
    let edges: [FlexStyle.Length] =
      axis == .vertical
      ? [] : StyleAxis.allCases.flatMap { $0.ends(of: style.margin) + $0.ends(of: style.padding) }
    if isSizedByContent, (limits + offsets + edges + [size]).contains(where: \.isPercentage) {
      warn("Yoga takes a percentage of the available room where the parent is sized by its content")
    } else if axis.isMain(in: parent), limits.contains(where: \.isPercentage) {
      warn("along the main axis, Yoga takes a minimum or a maximum in percent of the grandparent's size")
    }
    if isSizedByContent, axis.isMain(in: parent), axis == .vertical, let size = size.points(of: nil),
      size < limits[0].points(of: nil) ?? 0 || size > limits[1].points(of: nil) ?? .infinity
    {
      warn("Yoga sizes a column by its items' heights before it applies their minimum and maximum")
    }
    if parent.flexWrap != .nowrap, !axis.isMain(in: parent), offsets.contains(where: { $0 != .auto }) {
      warn("Yoga may ignore or reverse a relative offset across wrapped lines")
    }
  }

  func warnOfCrossedLimits() {
    for axis in StyleAxis.allCases
    where style[keyPath: axis.minimum].points(of: nil) ?? 0 > style[keyPath: axis.maximum].points(of: nil)
      ?? .infinity
    {
      warn("Yoga may let a maximum win over a larger minimum")
    }
  }

  func warn(_ cause: String) {
    source.approximate(
      "rule of Yoga that CSS lacks",
      "\(cause). CSS cannot say that, so this node's frame may differ from the app's.")
  }
}
