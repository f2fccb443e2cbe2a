import LayoutEngine

/// The CSS of one node: the style of a `flex` node, or the CSS equivalent of a core kind.
enum NodeCSS {
  /// Where the node stands, which decides what its width and height mean.
  enum Place {
    case root(Viewport)
    case child(of: Node)
    case layer(over: Node)

    var isRoot: Bool { if case .root = self { true } else { false } }
  }

  /// `inner` is set for a node whose children need a box of their own inside it.
  static func styles(of element: Element, in place: Place, direction: Direction) -> (
    own: String, inner: String?
  ) {
    if let style = element.style {
      return (box(style, hasContent: element.content != nil, in: place).joined(separator: ";"), nil)
    }
    let block: [String] = element.content == nil ? [] : ["display:block"]
    let node: Node = element.node
    let own: [String] = ["flex:none;min-width:0;min-height:0"] + sizes(node, in: place, direction: direction)
    guard hasPaddedAspect(node), !place.isRoot else {
      return ((block + own + container(node)).joined(separator: ";"), nil)
    }
    // The page gives such a node its height by a pseudo-element, and the inner box takes that height.
    let padding: Insets = node.padding
    let holder: String =
      "display:grid;grid-template:minmax(\(padding.vertical.pixels),auto)/minmax(0,1fr);"
      + "min-width:\(padding.horizontal.pixels);--aspect:\(node.aspect.written)"
    return (
      (own + [holder, "aspect-ratio:auto"]).joined(separator: ";"),
      (container(node) + ["grid-area:1/1;height:0;min-height:100%"]).joined(separator: ";")
    )
  }

  /// Such a node cannot use `aspect-ratio`. If its padding is taller than the ratio allows, CSS would widen the
  /// node to keep the ratio.
  private static func hasPaddedAspect(_ node: Node) -> Bool { node.aspect > 0 && node.padding.vertical > 0 }

  private static func sizes(_ node: Node, in place: Place, direction: Direction) -> [String] {
    switch place {
    case .root(let viewport): ["width:100%"] + (viewport.height == nil ? ownHeight(node) : ["height:100%"])
    case .child(let parent): width(node, in: parent) + height(node, in: parent)
    case .layer(let overlay): layer(node, over: overlay, direction: direction)
    }
  }

  /// The declarations of a `flex` node, changed where a scene means something that a browser would not.
  private static func box(_ original: FlexStyle, hasContent: Bool, in place: Place) -> [String] {
    var style: FlexStyle = original
    if hasContent {
      // Content is always a block. Like an image, it is not shown if its node has no box.
      if style.display == .flex || style.display == .grid { style.display = .flowRoot }
      if style.display == .contents { style.display = .hidden }
      // On a block, these would move the content and with it the baseline.
      (style.alignContent, style.justifyItems) = (.normal, .auto)
    }
    if place.isRoot {
      // These would shrink the root to its content, but a cell takes the run's width.
      (style.position, style.justifySelf) = (.relative, .auto)
      // A root always has a box, and no margin collapses through it.
      if style.display == .block || style.display == .contents { style.display = .flowRoot }
    }
    var declarations: [String] = style.declarations.map { "\($0.property):\($0.value)" }
    if case .root(let viewport) = place, viewport.height != nil, style.height == .auto {
      declarations.append("height:-webkit-fill-available;height:stretch")
    }
    return declarations
  }

  private static func container(_ node: Node) -> [String] {
    let padding: Insets = node.padding
    let paddings: [String] =
      padding == .zero
      ? []
      : [
        "padding-block:\(padding.top.pixels) \(padding.bottom.pixels)",
        "padding-inline:\(padding.leading.pixels) \(padding.trailing.pixels)",
      ]
    let gap: String = node.spacing.pixels
    switch node.kind {
    case .row, .column:
      let justify: String = node.justify == .between ? "space-between" : "\(node.justify)"
      return paddings + [
        "flex-direction:\(node.kind);gap:\(gap);align-items:\(node.align);justify-content:\(justify)"
      ]
    case .flow:
      return paddings + [
        "flex-wrap:wrap;gap:\(node.lineSpacing.pixels) \(gap);align-items:start;align-content:start"
      ]
    case .grid:
      // Containment keeps the children out of the grid's natural width.
      return paddings + [
        "display:grid;grid-template-columns:repeat(\(node.columns),minmax(0,1fr));grid-auto-rows:max-content",
        "gap:\(gap);place-items:start;align-content:start;contain:inline-size",
      ]
    case .overlay: return paddings + ["align-items:start"]
    case .box, .text, .masonry, .radial, .fits, .flex: return []
    }
  }

  private static func width(_ node: Node, in parent: Node) -> [String] {
    switch (parent.kind, node.width) {
    case (.grid, _): ["width:100%"]
    case (.row, .fill): ["width:\(node.padding.horizontal.pixels);flex-grow:\(node.weight)"]
    case (.row, .hug): ["width:max-content"]
    default: width(node, innerWidth: "100%")
    }
  }

  private static func width(_ node: Node, innerWidth: String) -> [String] {
    switch node.width {
    case .hug: ["width:max-content;max-width:\(innerWidth)"]
    case .fill: ["width:\(innerWidth)"]
    case .points(let points): ["width:\(points.pixels)"]
    case .fraction(let fraction): ["width:calc(\(fraction) * \(innerWidth))"]
    }
  }

  private static func height(_ node: Node, in parent: Node) -> [String] {
    switch parent.kind {
    case .row where fillsHeight(node), .overlay where fillsHeight(node): ["align-self:stretch"]
    case .column where fillsHeight(node): ["height:0;flex-grow:\(node.weight)"]
    default: ownHeight(node)
    }
  }

  private static func ownHeight(_ node: Node) -> [String] {
    if node.aspect > 0 { return ["aspect-ratio:\(node.aspect.written)"] }
    if case .points(let points) = node.height { return ["height:\(points.pixels)"] }
    return []
  }

  private static func fillsHeight(_ node: Node) -> Bool { node.height == .fill && node.aspect == 0 }

  /// Places a layer at its `x` and `y` of the overlay's inner size, then moves it back by the same shares of its
  /// own size.
  private static func layer(_ node: Node, over overlay: Node, direction: Direction) -> [String] {
    let padding: Insets = overlay.padding
    let innerWidth: String = "calc(100% - \(padding.horizontal.pixels))"
    let innerHeight: String = "calc(100% - \(padding.vertical.pixels))"
    return width(node, innerWidth: innerWidth)
      + (fillsHeight(node) ? ["height:\(innerHeight)"] : ownHeight(node)) + [
        "position:absolute",
        "inset-inline-start:calc(\(padding.leading.pixels) + \(node.x) * \(innerWidth))",
        "top:calc(\(padding.top.pixels) + \(node.y) * \(innerHeight))",
        "translate:\((direction == .ltr ? -node.x : node.x) * 100)% \(-node.y * 100)%",
      ]
  }
}

extension Float {
  var pixels: String { "\(written)px" }
}
