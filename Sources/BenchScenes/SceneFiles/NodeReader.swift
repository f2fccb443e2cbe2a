import LayoutEngine

/// Reads one node's own keys.
enum NodeReader {
  /// Fills in all but the children of a new element. `context` is the parent's, and becomes the node's own.
  static func read(
    _ object: JSONObject, into element: inout Element, isLayer: Bool, context: inout StyleContext
  ) throws {
    let kind: Node.Kind = element.node.kind
    if kind == .flex { element.style = try style(of: object, context: &context) }
    for member in object.members {
      try member.attempt { value in
        guard let key = NodeKey(lowercased: member.key), key.applies(to: kind, isLayer: isLayer) else {
          throw refusal(of: member, kind: kind, isLayer: isLayer)
        }
        try set(key, of: &element, to: value)
      }
    }
    let required: NodeKey = kind == .radial ? .radius : .columns
    if required.applies(to: kind, isLayer: false), object[required.rawValue] == nil {
      throw Fault(
        "a \(kind) needs \"\(required)\", such as \"\(required)\": \(required == .columns ? 3 : 60).")
    }
    if kind == .flow, object["linespacing"] == nil { element.node.lineSpacing = element.node.spacing }
    if kind == .text || kind == .flex {
      element.content = try ContentReader.content(of: object, kind: kind, context: context)
    }
    if isLayer { element.tie = try object["tie"]?.attempt { try tie($0, of: element.node) } }
  }

  private static func style(of object: JSONObject, context: inout StyleContext) throws -> FlexStyle? {
    takeFontSize(of: object, into: &context)
    guard let style = object["style"] else { return try StyleReader.style(nil, context: &context) }
    return try style.attempt { try StyleReader.style($0, context: &context) }
  }

  /// `em` refers to the node's own font size. A wrong one is reported when the text is read.
  static func takeFontSize(of object: JSONObject, into context: inout StyleContext) {
    if let fontSize = try? object["fontsize"]?.value.points(in: .positive) { context.fontSize = fontSize }
  }

  static func kind(of object: JSONObject, parent: Node.Kind?) throws -> Node.Kind {
    guard let member = object["kind"] else {
      try object.refuseKeys(otherThan: NodeKey.allCases.map(\.rawValue))
      throw Fault(
        "this node has no \"kind\". Use one of: \(Node.Kind.keywords.names.joined(separator: ", ")).")
    }
    return try member.read { value in
      let kind: Node.Kind = try value.keyword(Node.Kind.keywords)
      if let parent, (parent == .flex) != (kind == .flex) {
        throw Fault("a \(kind) cannot be inside a \(parent). Make every node of a cell flex, or none.")
      }
      return kind
    }
  }

  private static func refusal(of member: JSONObject.Member, kind: Node.Kind, isLayer: Bool) -> Fault {
    let known: [String] = NodeKey.allCases.filter { $0.applies(to: kind, isLayer: isLayer) }.map(\.rawValue)
    guard let key = NodeKey(lowercased: member.key) else {
      return .unknown("key", member.name, known: known)
    }
    if key.applies(to: kind, isLayer: true) {
      return Fault("only the second and later children of an overlay take '\(key)'. Remove it here.")
    }
    let hint: String = kind == .flex ? " CSS properties go into \"style\"." : ""
    return Fault("a \(kind) does not take '\(key)'.\(hint) Use one of: \(known.joined(separator: ", ")).")
  }

  private static func set(_ key: NodeKey, of element: inout Element, to value: JSONValue) throws {
    switch key {
    case .id: element.id = try label(value)
    case .width: element.node.width = try sizing(value, takesPercentage: true)
    case .height: element.node.height = try sizing(value, takesPercentage: false)
    case .aspect: element.node.aspect = try value.ratio()
    case .weight: element.node.weight = Int32(try value.wholeNumber())
    case .x: element.node.x = try value.number(in: .share)
    case .y: element.node.y = try value.number(in: .share)
    case .padding: element.node.padding = try padding(value)
    case .spacing: element.node.spacing = try value.points()
    case .lineSpacing: element.node.lineSpacing = try value.points()
    case .align: element.node.align = try value.keyword(Node.Align.keywords)
    case .justify: element.node.justify = try value.keyword(Node.Justify.keywords)
    case .columns: element.node.columns = Int32(try value.wholeNumber())
    case .radius: element.node.radius = try value.points()
    case .startAngle: element.node.startAngle = try value.number(in: .signed)
    // These depend on other keys, so they are read separately.
    case .kind, .style, .tie, .text, .fontSize, .lineHeight, .maxLines, .space, .baseline, .words, .content,
      .repeat,
      .children:
      break
    }
  }

  static func label(_ value: JSONValue) throws -> String {
    switch try value.scalar() {
    case .string(let label): return label
    case .number(let number): return Int(exactly: number).map(String.init) ?? "\(number)"
    case nil: throw value.mismatch("a label in quotes")
    }
  }

  private static func sizing(_ value: JSONValue, takesPercentage: Bool) throws -> Node.Sizing {
    try value.quantity(
      "points \(ClosedRange<Float>.unsigned.phrase), \(takesPercentage ? "a percentage, " : "")\"fill\" or \"hug\""
    ) { quantity in
      switch quantity {
      case .keyword("hug"): .hug
      case .keyword("fill"): .fill
      case .percent where takesPercentage: quantity.fraction(in: .unsigned).map(Node.Sizing.fraction)
      default: quantity.points(in: .unsigned).map(Node.Sizing.points)
      }
    }
  }

  static func padding(_ value: JSONValue) throws -> Insets {
    var expected: String {
      "points \(ClosedRange<Float>.unsigned.phrase), or [top, leading, bottom, trailing]"
    }
    var sides: [Float] = []
    guard try value.forEachItemIfList({ sides.append(try $0.points()) }) else {
      return Insets(all: try value.quantity(expected) { $0.points(in: .unsigned) })
    }
    guard sides.count == 4 else { throw value.mismatch(expected) }
    return Insets(top: sides[0], leading: sides[1], bottom: sides[2], trailing: sides[3])
  }

  private static func tie(_ value: JSONValue, of layer: Node) throws -> Element.TieReference {
    if try value.scalar() != nil {
      return Element.TieReference(target: try label(value), x: layer.x, y: layer.y)
    }
    let object: JSONObject = try value.object("an id, or {\"to\": id, \"x\": 0.5, \"y\": 0}")
    try object.refuseKeys(otherThan: ["to", "x", "y"])
    guard let target = try object["to"]?.read(label) else {
      throw Fault("a tie needs \"to\": the id of a node in the same cell.")
    }
    return Element.TieReference(
      target: target, x: try object["x"]?.read { try $0.number(in: .share) } ?? layer.x,
      y: try object["y"]?.read { try $0.number(in: .share) } ?? layer.y)
  }
}
