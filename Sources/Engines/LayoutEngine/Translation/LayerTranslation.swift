/// The layers of an overlay, which become absolutely positioned nodes.
extension CellTranslator {
  /// How far a layer between spacers may overflow its overlay and still be placed exactly, in points.
  private static let overflowAllowance: Float = 32_768

  /// `padding` is that of the flexbox node that will hold the layer.
  func layer(_ element: Element, in padding: Insets) -> FlexboxNode {
    var layer: FlexboxNode = cappedItem(element, inNaturalWidth: false)
    var style: FlexStyle = layer.style
    guard placeHorizontally(element.node, in: padding, style: &style),
      placeVertically(element.node, in: padding, style: &style)
    else { return placeWithHelpers(layer, as: element.node, in: padding) }
    style.position = .absolute
    layer.style = style
    return layer
  }

  /// Returns false when offsets alone cannot place the layer.
  private func placeHorizontally(_ layer: Node, in padding: Insets, style: inout FlexStyle) -> Bool {
    if layer.width == .fill {
      // The layer's own padding can make it overflow, and offsets let it do so on the trailing side only.
      guard layer.x == 0 || layer.padding.horizontal == 0 else { return false }
      style.width = .auto
      style.inset[leading: direction] = .points(padding.leading)
      style.inset[trailing: direction] = .points(padding.trailing)
      return true
    }
    if case .points(let points) = layer.width {
      let taken: Float = padding.horizontal + max(points, layer.padding.horizontal)
      style.inset[leading: direction] = .fraction(layer.x)
      style.margin[leading: direction] = .points(padding.leading - layer.x * taken)
      return true
    }
    // The percentages of an absolute node include the overlay's padding, and those of a layer do not.
    guard padding.horizontal == 0 else { return false }
    switch layer.x {
    case 0: style.inset[leading: direction] = .points(0)
    // Between a top and a bottom offset, `align-self` would centre the layer vertically too.
    case 0.5 where !layer.fillsHeight: style.alignSelf = .center
    case 1: style.inset[trailing: direction] = .points(0)
    default: return false
    }
    return true
  }

  /// Returns false when offsets alone cannot place the layer.
  private func placeVertically(_ layer: Node, in padding: Insets, style: inout FlexStyle) -> Bool {
    if layer.fillsHeight {
      (style.inset.top, style.inset.bottom) = (.points(padding.top), .points(padding.bottom))
      return layer.y == 0 || layer.padding.vertical == 0
    }
    switch (layer.y, style.height) {
    case (0, _): style.inset.top = .points(padding.top)
    case (1, _): style.inset.bottom = .points(padding.bottom)
    case (_, .points(let points)):
      let taken: Float = padding.vertical + max(points, layer.padding.vertical)
      (style.inset.top, style.margin.top) = (.fraction(layer.y), .points(padding.top - layer.y * taken))
    default: return false
    }
    return true
  }

  /// Puts the layer in a row, inside a column that covers the overlay's inner area.
  private func placeWithHelpers(_ item: FlexboxNode, as layer: Node, in padding: Insets) -> FlexboxNode {
    var row: FlexboxNode = container(.row, placing: item, at: layer.x)
    if layer.fillsHeight {
      (row.style.height, row.style.minHeight) = (.fraction(1), .points(layer.padding.vertical))
    } else {
      row.style.alignItems = .flexStart
    }
    var column: FlexboxNode = container(.column, placing: row, at: layer.y)
    column.style.position = .absolute
    column.style.inset = FlexStyle.Sides(padding, direction: direction)
    return column
  }

  /// A helper that puts `share` of its free space before the item.
  private func container(_ axis: FlexStyle.FlexDirection, placing item: FlexboxNode, at share: Float)
    -> FlexboxNode
  {
    var container: FlexboxNode = FlexboxNode(isHelper: true, children: [item]) { $0.flexDirection = axis }
    switch share {
    case 0: break
    case 0.5: container.style.justifyContent = .center
    case 1: container.style.justifyContent = .flexEnd
    default: container.children = [spacer(axis, taking: share), item, spacer(axis, taking: 1 - share)]
    }
    return container
  }

  /// Takes `share` of the free space, even when that is negative because the layer overflows. Only positive space
  /// can be grown into, so a negative margin first adds some, which the growth then gives back.
  private func spacer(_ axis: FlexStyle.FlexDirection, taking share: Float) -> FlexboxNode {
    FlexboxNode(isHelper: true) { style in
      let margin: FlexStyle.Length = .points(-share * Self.overflowAllowance)
      style.flexGrow = share
      if axis == .row { style.margin.left = margin } else { style.margin.top = margin }
    }
  }
}
