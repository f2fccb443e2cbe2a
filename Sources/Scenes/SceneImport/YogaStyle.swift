import CSSSyntax
import JSONReading
import LayoutScene

/// One captured node's style, in Yoga's terms: its defaults, its edges and its `flex`.
struct YogaStyle {
  private typealias Length = FlexStyle.Length

  static let directions: Keywords<Direction?> = Keywords(["ltr": .ltr, "rtl": .rtl, "inherit": nil])

  private static let sharedWithCSS: [String] = [
    "direction", "display", "box-sizing", "overflow", "flex-direction", "flex-wrap", "justify-content",
    "align-content", "align-items", "align-self", "aspect-ratio",
  ]
  private static let factorKeys: [String] = ["flex", "flex-grow", "flex-shrink"]
  private static let edges: [String] = [
    "left", "top", "right", "bottom", "start", "end", "horizontal", "vertical", "all",
  ]
  private static let lengthKeys: [String] =
    ["flex-basis", "width", "height", "min-width", "min-height", "max-width", "max-height"]
    + ["gap", "row-gap", "column-gap"]
    + ["margin", "padding", "border", "position"].flatMap { box in edges.map { "\(box)-\($0)" } }
  /// `nil` is `static`.
  private static let positions: Keywords<FlexStyle.Position?> = Keywords([
    "relative": .relative, "absolute": .absolute, "static": nil,
  ])
  private static let units: Keywords<String> = Keywords([
    "px": "px", "pct": "pct", "auto": "auto", "undefined": "undefined",
  ])

  private let usesWebDefaults: Bool
  private var keywords: FlexStyle = FlexStyle()
  private var position: FlexStyle.Position? = .relative
  private var factors: [String: Float] = [:]
  private var lengths: [String: Length] = [:]

  init(usesWebDefaults: Bool) {
    self.usesWebDefaults = usesWebDefaults
    keywords.flexDirection = usesWebDefaults ? .row : .column
    keywords.alignContent = usesWebDefaults ? .stretch : .flexStart
  }

  mutating func read(_ style: JSONValue) throws {
    for member in try style.object("an object of Yoga's style properties").members {
      try member.read { value in
        switch member.key {
        case "position-type": position = try value.keyword(Self.positions)
        case let key where Self.sharedWithCSS.contains(key): try Longhand.byName[key]?.read(value, &keywords)
        case let key where Self.factorKeys.contains(key): factors[key] = try value.number(in: .signed)
        case let key where Self.lengthKeys.contains(key): lengths[key] = try Self.length(value)
        default:
          let known: [String] = Self.sharedWithCSS + ["position-type"] + Self.factorKeys + Self.lengthKeys
          throw Fault.unknown("Yoga property", member.name, known: known)
        }
      }
    }
  }

  /// The same style in CSS's terms, as far as the node alone decides that.
  func css(inheriting inherited: Direction) -> FlexStyle {
    var style: FlexStyle = keywords
    let direction: Direction = style.direction ?? inherited
    style.position = position ?? .relative
    setFlexibility(of: &style)
    (style.width, style.height) = (size("width") ?? .auto, size("height") ?? .auto)
    // Yoga has no automatic minimum size.
    (style.minWidth, style.minHeight) = (size("min-width") ?? .points(0), size("min-height") ?? .points(0))
    (style.maxWidth, style.maxHeight) = (size("max-width") ?? .auto, size("max-height") ?? .auto)
    style.rowGap = size("row-gap") ?? size("gap") ?? .points(0)
    style.columnGap = size("column-gap") ?? size("gap") ?? .points(0)
    style.margin = sides("margin", direction) { $0 ?? .points(0) }
    style.padding = sides("padding", direction) { Self.nonNegative($0) ?? .points(0) }
    style.border = sides("border", direction) { if case .points(let width) = $0 { max(width, 0) } else { 0 } }
    if position != nil { style.inset = sides("position", direction) { $0 ?? .auto } }
    return style
  }

  /// A positive `flex` grows from nothing and does not shrink; a negative one shrinks.
  private func setFlexibility(of style: inout FlexStyle) {
    let flex: Float = factors["flex"] ?? 0
    style.flexGrow = max(factors["flex-grow"] ?? flex, 0)
    style.flexShrink = max(factors["flex-shrink"] ?? (usesWebDefaults ? 1 : -flex), 0)
    style.flexBasis = size("flex-basis") ?? (flex > 0 && !usesWebDefaults ? .points(0) : .auto)
  }

  private func size(_ key: String) -> Length? { Self.nonNegative(lengths[key]) }

  /// The more specific edge wins: `start` over `left` over `horizontal` over `all`.
  private func sides<Value>(_ box: String, _ direction: Direction, _ convert: (Length?) -> Value)
    -> FlexStyle.Sides<Value>
  {
    func side(_ edges: String...) -> Value {
      convert(edges.lazy.compactMap { lengths["\(box)-\($0)"] }.first)
    }
    let (left, right): (String, String) = direction == .ltr ? ("start", "end") : ("end", "start")
    return FlexStyle.Sides(
      top: side("top", "vertical", "all"), right: side(right, "right", "horizontal", "all"),
      bottom: side("bottom", "vertical", "all"), left: side(left, "left", "horizontal", "all"))
  }

  /// Yoga ignores a negative size.
  private static func nonNegative(_ length: Length?) -> Length? {
    switch length {
    case .points(let number), .fraction(let number): number >= 0 ? length : nil
    default: nil
    }
  }

  /// `nil` is Yoga's `undefined`.
  private static func length(_ value: JSONValue) throws -> Length? {
    let expected: String = "\"auto\", \"undefined\" or a length such as {\"unit\": \"px\", \"value\": 8}"
    if let scalar = try value.scalar(likelyString: true) {
      if Quantity(scalar) == .keyword("undefined") { return nil }
      return try value.quantity(expected, LengthSyntax.offset.length)
    }
    let object: JSONObject = try value.object(expected)
    let unit: String? = try object["unit"]?.read { try $0.keyword(units) }
    switch (unit, try object["value"]?.read { try $0.number(in: .signed) }) {
    case ("px", let number?): return .points(number)
    case ("pct", let number?): return .fraction(number / 100)
    case ("auto", _): return .auto
    case ("undefined", _): return nil
    default: throw Fault("expected \(expected).")
    }
  }
}
