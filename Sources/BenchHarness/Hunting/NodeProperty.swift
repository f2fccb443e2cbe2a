import LayoutEngine

/// A key of a core node or a CSS property, as something that a hunt can reset, leave out or blame.
struct NodeProperty: Sendable {
  static let all: [NodeProperty] =
    [
      NodeProperty("width", \.width), NodeProperty("height", \.height), NodeProperty("aspect", \.aspect),
      NodeProperty("weight", \.weight), NodeProperty("padding", \.padding),
      NodeProperty("spacing", \.spacing),
      NodeProperty("lineSpacing", \.lineSpacing), NodeProperty("align", \.align),
      NodeProperty("justify", \.justify),
      NodeProperty("x", \.x), NodeProperty("y", \.y), NodeProperty("columns", \.columns),
      NodeProperty("radius", \.radius), NodeProperty("startAngle", \.startAngle),
    ] + Property.all.map(NodeProperty.init)

  let name: String
  /// Gives the property its default.
  let reset: @Sendable (inout Element) -> Void

  private init<Value>(_ name: String, _ key: any WritableKeyPath<Node, Value> & Sendable) {
    self.name = name
    reset = { $0.node[keyPath: key] = Node(kind: $0.node.kind)[keyPath: key] }
  }

  private init(_ property: Property) {
    name = property.prefixedProperty ?? property.name
    reset = { element in
      guard var style = element.style else { return }
      property.reset(in: &style)
      element.style = style
    }
  }

  /// The name that it shares with its other sides or axes, such as `margin` for `margin-top`.
  var family: String {
    if ["top", "right", "bottom", "left"].contains(name) { return "inset" }
    if name == "lineSpacing" { return "spacing" }
    if name.hasSuffix("-gap") { return "gap" }
    return ["margin", "padding", "border", "overflow", "grid-row", "grid-column"].first {
      name.hasPrefix($0 + "-")
    } ?? name
  }

  func isSet(in element: Element) -> Bool {
    var plain: Element = element
    reset(&plain)
    return plain != element
  }
}
