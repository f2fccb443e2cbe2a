import LayoutEngine

/// One captured node's style, in Yoga's terms: its defaults, its edges and its `flex`.
struct YogaStyle {
  private typealias Length = FlexStyle.Length

  static let directions: Keywords<Direction?> = Keywords(["ltr": .ltr, "rtl": .rtl, "inherit": nil])

  private static let sharedWithCSS: [String] = [
    "direction", "display", "box-sizing", "overflow", "flex-direction", "flex-wrap", "justify-content",
    "align-content", "align-items", "align-self", "aspect-ratio",
  ]
  /// Yoga takes each of its alignments for every property. These are the ones that CSS lacks or places otherwise.
  private static let alignmentsOutsideCSS: [String: (words: [String], effect: String)] = [
    "align-content": (["auto", "baseline"], "flex-start"),
    "align-items": (["auto", "space-between", "space-around", "space-evenly"], "flex-end"),
    "align-self": (["space-between", "space-around", "space-evenly"], "flex-end"),
  ]
  private static let factorKeys: [String] = ["flex", "flex-grow", "flex-shrink"]
  private static let edges: [String] = [
    "left", "top", "right", "bottom", "start", "end", "horizontal", "vertical", "all",
  ]
  private static let lengthKeys: [String] =
    ["flex-basis", "width", "height", "min-width", "min-height", "max-width", "max-height"]
    + ["gap", "row-gap", "column-gap"]
    + ["margin", "padding", "border", "position"].flatMap { box in edges.map { "\(box)-\($0)" } }
  private static let units: Keywords<String> = Keywords([
    "px": "px", "pct": "pct", "auto": "auto", "undefined": "undefined",
  ])

  private let config: YogaConfig
  private var keywords: FlexStyle = FlexStyle()
  private var factors: [String: Float] = [:]
  private var lengths: [String: Length] = [:]

  /// The writer leaves out what equals Yoga's own defaults, even for a node that started from the web's.
  init(config: YogaConfig) {
    self.config = config
    (keywords.flexDirection, keywords.alignContent) = (.column, .flexStart)
  }

  mutating func read(_ style: JSONValue) throws {
    for member in try style.object("an object of Yoga's style properties").members {
      try member.attempt { value in
        switch member.key {
        case "position-type": try StyleReader.set("position", of: &keywords, to: value)
        case let key where Self.sharedWithCSS.contains(key):
          try StyleReader.set(key, of: &keywords, to: Self.inCSS(value, key: key))
        case let key where Self.factorKeys.contains(key): factors[key] = try value.number(in: .signed)
        case let key where Self.lengthKeys.contains(key): lengths[key] = try Self.length(value)
        default:
          let known: [String] = Self.sharedWithCSS + ["position-type"] + Self.factorKeys + Self.lengthKeys
          throw Fault.unknown("Yoga property", member.name, known: known)
        }
      }
    }
  }

  /// The same style in CSS's terms. The rules that depend on other nodes are in `CapturedNode`.
  func css(inheriting inherited: Direction) -> FlexStyle {
    var style: FlexStyle = keywords
    let direction: Direction = style.direction ?? inherited
    setFlexibility(of: &style)
    (style.width, style.height) = (size("width") ?? .auto, size("height") ?? .auto)
    let minimum: Length = config.hasAutomaticMinimumSizes ? .auto : .points(0)
    (style.minWidth, style.minHeight) = (size("min-width") ?? minimum, size("min-height") ?? minimum)
    (style.maxWidth, style.maxHeight) = (size("max-width") ?? .auto, size("max-height") ?? .auto)
    style.rowGap = size("row-gap") ?? size("gap") ?? .points(0)
    style.columnGap = size("column-gap") ?? size("gap") ?? .points(0)
    style.margin = sides("margin", direction) { $0 ?? .points(0) }
    style.padding = sides("padding", direction) { Self.nonNegative($0) ?? .points(0) }
    style.border = sides("border", direction) { if case .points(let width) = $0 { max(width, 0) } else { 0 } }
    if style.position != .static { style.inset = sides("position", direction) { $0 ?? .auto } }
    return style
  }

  /// A positive `flex` grows from nothing and does not shrink; a negative one shrinks.
  private func setFlexibility(of style: inout FlexStyle) {
    let flex: Float = factors["flex"] ?? 0
    style.flexGrow = max(factors["flex-grow"] ?? flex, 0)
    style.flexShrink = max(factors["flex-shrink"] ?? (config.usesWebDefaults ? 0 : -flex), 0)
    // Yoga raises a negative basis to the padding, which is what a basis of 0 gives too.
    let isNegative: Bool = (lengths["flex-basis"]?.points(of: 1) ?? 0) < 0
    let startsFromNothing: Bool = flex > 0 && !config.usesWebDefaults && lengths["flex-basis"] != .content
    style.flexBasis = isNegative ? .points(0) : size("flex-basis") ?? (startsFromNothing ? .points(0) : .auto)
  }

  private func size(_ key: String) -> Length? { Self.nonNegative(lengths[key]) }

  /// The more specific edge wins: `start` over `left` over `horizontal` over `all`.
  private func sides<Value>(_ box: String, _ direction: Direction, _ convert: (Length?) -> Value)
    -> FlexStyle.Sides<Value>
  {
    func side(_ edges: String...) -> Value {
      convert(edges.lazy.compactMap { lengths["\(box)-\($0)"] }.first { $0 != .content })
    }
    let (left, right): (String, String) = direction == .ltr ? ("start", "end") : ("end", "start")
    return FlexStyle.Sides(
      top: side("top", "vertical", "all"), right: side(right, "right", "horizontal", "all"),
      bottom: side("bottom", "vertical", "all"), left: side(left, "left", "horizontal", "all"))
  }

  private static func inCSS(_ value: JSONValue, key: String) throws -> JSONValue {
    guard case .keyword(let word) = try value.scalar().map(WrittenSize.init) else { return value }
    if word == "no-wrap" { return value.replaced(by: "nowrap") }
    guard let (words, effect) = alignmentsOutsideCSS[key], words.contains(word) else { return value }
    value.warn(
      "Yoga has no rule for '\(word)' in \(key). It is read as \(effect), which is where Yoga puts such items."
    )
    return value.replaced(by: effect)
  }

  /// Yoga ignores a negative size.
  private static func nonNegative(_ length: Length?) -> Length? {
    switch length {
    case .points(let number), .fraction(let number): number >= 0 ? length : nil
    default: nil
    }
  }

  /// Returns `nil` for Yoga's `undefined`, and `content` for any of its size keywords.
  private static func length(_ value: JSONValue) throws -> Length? {
    let expected: String = "\"auto\", \"undefined\" or a length such as {\"unit\": \"px\", \"value\": 8}"
    if let scalar = try value.scalar() {
      if WrittenSize(scalar) == .keyword("undefined") { return nil }
      return try value.quantity(expected, LengthSyntax.offset.length)
    }
    let object: JSONObject = try value.object(expected)
    let unit: String? = try object["unit"]?.read { try $0.keyword(units) }
    switch (unit, try object["value"]?.read { try $0.number(in: .signed) }) {
    case ("px", let number?): return .points(number)
    case ("pct", let number?): return .fraction(number / 100)
    // The writer gives `max-content`, `fit-content` and `stretch` alike in this way. Yoga resolves none of them.
    case ("pct", nil): return .content
    case ("auto", _): return .auto
    case ("undefined", _): return nil
    default: throw Fault("expected \(expected).")
    }
  }
}
