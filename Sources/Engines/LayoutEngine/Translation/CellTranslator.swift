/// Writes a core cell as a tree of flexbox nodes that a browser lays out to the same frames.
///
/// It uses only the style properties of plugin interface 1. Where CSS has several ways to say a thing, it takes one
/// that Yoga also follows. docs/engines.md lists the rules.
struct CellTranslator {
  /// Translation recurses, and takes more of the stack for a level than layout does.
  private final class Depth {
    var stack: StackGuard = StackGuard()
  }

  private let depth: Depth = Depth()
  let direction: Direction
  /// Whether any layout gives the roots a height.
  let hasViewportHeights: Bool

  func translate(cell: Element) -> FlexboxNode {
    depth.stack.beginPass()
    var root: FlexboxNode = translate(cell, hasNaturalWidth: false)
    let hasFixedHeight: Bool = root.style.height != .auto
    guard cell.node.aspect > 0 || hasFixedHeight && hasViewportHeights else { return root }
    // A viewport's height overrides a core root's own, but not a flexbox root's. So a helper takes the viewport's
    // size, and the root grows or shrinks to it. Yoga also needs the helper because it ignores a root's ratio.
    root.style.fillHeightOfColumn()
    return FlexboxNode(isHelper: true, children: [root]) { $0.flexDirection = .column }
  }

  /// Translates all of a node but its width and a `fill` height, whose meaning depends on the parent.
  ///
  /// `hasNaturalWidth` says that the node is certain to be as wide as its content wants.
  func translate(_ element: Element, hasNaturalWidth: Bool) -> FlexboxNode {
    depth.stack.check()
    let node: Node = element.node
    var result: FlexboxNode = arrangingChildren(of: element, hasNaturalWidth: hasNaturalWidth)
    if node.needsRatioHelper {
      result = keepingRatio(of: node, around: result)
    } else if node.aspect > 0 {
      result.style.aspectRatio = node.aspect
      // In CSS, content that is taller than the ratio allows makes the box grow.
      if node.kind != .box { result.style.minHeight = .points(0) }
    } else if case .points(let points) = node.height {
      result.style.height = .points(points)
    }
    result.style.padding = FlexStyle.Sides(node.padding, direction: direction)
    return result
  }

  /// In CSS a ratio turns vertical padding into a minimum width. So the ratio goes to a helper without padding,
  /// which reaches over the node's padding by negative margins, and a second helper inside it holds the children.
  private func keepingRatio(of node: Node, around content: FlexboxNode) -> FlexboxNode {
    let padding: Insets = node.padding
    let outset: Insets = Insets(
      top: -padding.top, leading: -padding.leading, bottom: -padding.bottom, trailing: -padding.trailing)
    var body: FlexboxNode = content
    body.isHelper = true
    body.style.margin = FlexStyle.Sides(padding, direction: direction)
    body.style.fillHeightOfColumn()
    let ratio: FlexboxNode = FlexboxNode(isHelper: true, children: [body]) {
      ($0.flexDirection, $0.aspectRatio) = (.column, node.aspect)
      $0.margin = FlexStyle.Sides(outset, direction: direction)
      $0.fillHeightOfColumn()
    }
    return FlexboxNode(isHelper: false, children: [ratio]) { $0.flexDirection = .column }
  }

  private func arrangingChildren(of element: Element, hasNaturalWidth: Bool) -> FlexboxNode {
    let node: Node = element.node
    var result: FlexboxNode = FlexboxNode(isHelper: false)
    result.hasContent = element.content != nil
    switch node.kind {
    case .row:
      result.style.stack(.row, as: node)
      result.children = element.children.map(rowItem)
    case .column:
      result.style.stack(.column, as: node)
      result.children = element.children.map {
        columnItem($0, aligned: node.align, inNaturalWidth: hasNaturalWidth)
      }
    case .flow:
      (result.style.flexWrap, result.style.alignItems) = (.wrap, .flexStart)
      (result.style.columnGap, result.style.rowGap) = (.points(node.spacing), .points(node.lineSpacing))
      result.style.alignContent = .flexStart
      result.children = element.children.map { cappedItem($0, inNaturalWidth: hasNaturalWidth) }
    case .overlay:
      let padding: Insets = node.needsRatioHelper ? .zero : node.padding
      (result.style.flexDirection, result.style.alignItems) = (.column, .flexStart)
      result.style.overflow = .scroll
      result.children =
        element.children.prefix(1).map { overlayBase($0, inNaturalWidth: hasNaturalWidth) }
        + element.children.dropFirst().map { layer($0, in: padding) }
    case .grid:
      (result.style.flexDirection, result.style.rowGap) = (.column, .points(node.spacing))
      result.children = gridRows(of: element)
    case .box, .text:
      break
    case .masonry, .radial, .fits, .flex:
      preconditionFailure("\(node.kind) is not a core kind")
    }
    return result
  }

  /// A child whose `hug` width is capped at its parent's inner width, and whose `fill` width is all of that.
  ///
  /// In a parent of natural width the cap can never apply, so it is left out.
  func cappedItem(_ element: Element, inNaturalWidth: Bool) -> FlexboxNode {
    var item: FlexboxNode = translate(element, hasNaturalWidth: inNaturalWidth && element.node.width == .hug)
    switch element.node.width {
    case .points(let points): item.style.width = .points(points)
    case .fraction(let fraction): item.style.width = .fraction(fraction)
    case .fill: item.style.width = .fraction(1)
    case .hug:
      item.style.width = .content
      if !inNaturalWidth { item.style.maxWidth = .fraction(1) }
    }
    return item
  }

  private func rowItem(_ element: Element) -> FlexboxNode {
    var item: FlexboxNode = cappedItem(element, inNaturalWidth: true)
    if element.node.width == .fill {
      (item.style.width, item.style.flexGrow) = (.points(0), Float(element.node.weight))
    }
    if element.node.fillsHeight { item.style.alignSelf = .stretch }
    return item
  }

  private func columnItem(_ element: Element, aligned align: Node.Align, inNaturalWidth: Bool) -> FlexboxNode
  {
    // Its own padding can make an item wider than the column. It must then be aligned, which stretching prevents.
    let canStretch: Bool = align == .start || element.node.padding.horizontal == 0
    var item: FlexboxNode =
      canStretch
      ? stretchedItem(element, inNaturalWidth: inNaturalWidth)
      : cappedItem(element, inNaturalWidth: inNaturalWidth)
    if element.node.fillsHeight {
      (item.style.height, item.style.flexGrow) = (.points(0), Float(element.node.weight))
    }
    return item
  }

  private func overlayBase(_ element: Element, inNaturalWidth: Bool) -> FlexboxNode {
    var item: FlexboxNode = stretchedItem(element, inNaturalWidth: inNaturalWidth)
    if element.node.fillsHeight { item.style.fillHeightOfColumn() }
    return item
  }

  /// A child of a column, where a `fill` width stretches. Yoga would misread 100% inside a parent that hugs.
  private func stretchedItem(_ element: Element, inNaturalWidth: Bool) -> FlexboxNode {
    var item: FlexboxNode = cappedItem(element, inNaturalWidth: inNaturalWidth)
    if element.node.width == .fill { (item.style.width, item.style.alignSelf) = (.auto, .stretch) }
    return item
  }

  /// One helper for each row of a grid, in which the columns share the width equally.
  private func gridRows(of grid: Element) -> [FlexboxNode] {
    let columns: Int = Int(grid.node.columns)
    let spacing: Float = grid.node.spacing
    // A grid without children has one row too, because its natural width is the spacing between its columns.
    return stride(from: 0, to: max(1, grid.children.count), by: columns).map { first in
      var items: [FlexboxNode] = grid.children.dropFirst(first).prefix(columns).map(gridItem)
      let emptyColumns: Float = Float(columns - items.count)
      if emptyColumns > 0 {
        items.append(
          FlexboxNode(isHelper: true) {
            ($0.width, $0.flexGrow) = (.points((emptyColumns - 1) * spacing), emptyColumns)
          })
      }
      return FlexboxNode(isHelper: true, children: items) {
        ($0.columnGap, $0.alignItems) = (.points(spacing), .flexStart)
      }
    }
  }

  private func gridItem(_ element: Element) -> FlexboxNode {
    var item: FlexboxNode = translate(element, hasNaturalWidth: false)
    // A growing item gets its padding on top of its share, which would make the columns unequal.
    if element.node.padding.horizontal > 0 {
      item = FlexboxNode(isHelper: true, children: [item]) { $0.flexDirection = .column }
    }
    (item.style.width, item.style.flexGrow) = (.points(0), 1)
    return item
  }
}

extension Node {
  /// Whether the height is `fill`. An `aspect` wins over it.
  var fillsHeight: Bool { height == .fill && aspect <= 0 }

  /// Whether the node's ratio and its children each move to a helper; see `keepingRatio`.
  fileprivate var needsRatioHelper: Bool { aspect > 0 && padding.vertical > 0 }
}

extension FlexStyle {
  /// Makes the only item of a column as tall as the column, which it sizes when the column has no height.
  fileprivate mutating func fillHeightOfColumn() { (flexGrow, flexShrink, minHeight) = (1, 1, .points(0)) }

  fileprivate mutating func stack(_ axis: FlexDirection, as node: Node) {
    flexDirection = axis
    if axis == .row { columnGap = .points(node.spacing) } else { rowGap = .points(node.spacing) }
    // This moves no frame in CSS. Yoga needs it to give hugging children their natural size, and it lets Yoga keep
    // their measurements across resizes.
    overflow = .scroll
    alignItems =
      switch node.align {
      case .start: .flexStart
      case .center: .center
      case .end: .flexEnd
      }
    justifyContent =
      switch node.justify {
      case .start: .normal
      case .center: .center
      case .end: .flexEnd
      case .between: .spaceBetween
      }
  }
}
