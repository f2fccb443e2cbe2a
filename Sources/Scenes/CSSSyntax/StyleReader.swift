import JSONReading
import LayoutScene

/// Reads the `style` of a flexbox node.
package enum StyleReader {
  private enum Shorthand: String, CaseIterable {
    case flex, gap, margin, padding
    case borderWidth = "border-width"
  }

  package static func style(_ value: JSONValue) throws -> FlexStyle {
    let members: [JSONObject.Member] = try value.object(
      "an object of CSS properties, such as {\"gap\": \"8px\"}"
    ).members
    var style: FlexStyle = FlexStyle()
    // Tools reorder the keys of an object, so a longhand wins over its shorthand wherever it stands.
    for member in members where Longhand.byName[member.key] == nil {
      try member.read { value in
        guard let shorthand = Shorthand(rawValue: member.key) else {
          let known: [String] = Longhand.all.map(\.name) + Shorthand.allCases.map(\.rawValue)
          throw Fault.unknown("CSS property", member.name, known: known.sorted())
        }
        try set(shorthand, of: &style, to: value)
      }
    }
    for member in members { try member.read { try Longhand.byName[member.key]?.read($0, &style) } }
    return style
  }

  private static func set(_ shorthand: Shorthand, of style: inout FlexStyle, to value: JSONValue) throws {
    switch shorthand {
    case .margin:
      style.margin = try sides(value, each: LengthSyntax.offset.phrase, LengthSyntax.offset.length)
    case .padding:
      style.padding = try sides(value, each: LengthSyntax.padding.phrase, LengthSyntax.padding.length)
    case .borderWidth:
      style.border = try sides(value, each: "pixels \(ClosedRange<Float>.unsigned.phrase)") {
        $0.points(in: .unsigned)
      }
    case .gap:
      let gaps: [FlexStyle.Length] = try values(
        value, upTo: 2, each: LengthSyntax.gap.phrase, LengthSyntax.gap.length)
      (style.rowGap, style.columnGap) = (gaps[0], gaps[gaps.count - 1])
    case .flex:
      guard let flex = flex(try terms(value)) else {
        throw value.mismatch("\"none\", \"auto\", or grow, shrink and basis as in \"1\" or \"1 0 40px\"")
      }
      (style.flexGrow, style.flexShrink, style.flexBasis) = flex
    }
  }

  private static func terms(_ value: JSONValue) throws -> [Quantity] {
    switch try value.scalar(likelyString: true) {
    case .number(let number): [.number(number)]
    case .string(let string): string.split(whereSeparator: \.isWhitespace).map { Quantity($0) }
    case nil: []
    }
  }

  private static func values<Value>(
    _ value: JSONValue, upTo most: Int, each phrase: @autoclosure () -> String,
    _ convert: (Quantity) -> Value?
  ) throws -> [Value] {
    let terms: [Quantity] = try terms(value)
    let values: [Value] = terms.compactMap(convert)
    guard values.count == terms.count, (1...most).contains(values.count) else {
      throw value.mismatch("1 to \(most) values with spaces between them, each \(phrase())")
    }
    return values
  }

  /// Clockwise from the top; a side that is left out repeats the opposite one.
  private static func sides<Value>(
    _ value: JSONValue, each phrase: @autoclosure () -> String, _ convert: (Quantity) -> Value?
  ) throws -> FlexStyle.Sides<Value> {
    let given: [Value] = try values(value, upTo: 4, each: phrase(), convert)
    let right: Value = given[given.count > 1 ? 1 : 0]
    return FlexStyle.Sides(
      top: given[0], right: right, bottom: given[given.count > 2 ? 2 : 0],
      left: given.count > 3 ? given[3] : right)
  }

  /// The basis stands before or after the factors. Left out, it is 0%, as in browsers.
  private static func flex(_ terms: [Quantity]) -> (grow: Float, shrink: Float, basis: FlexStyle.Length)? {
    if terms == [.keyword("none")] { return (0, 0, .auto) }
    if terms == [.keyword("initial")] { return (0, 1, .auto) }
    guard let first = terms.first, let last = terms.last else { return nil }
    var rest: [Quantity] = terms
    var basis: FlexStyle.Length? = .fraction(0)
    if first.number(in: .signed) == nil {
      basis = LengthSyntax.basis.length(rest.removeFirst())
    } else if terms.count == 3 || last.number(in: .signed) == nil {
      basis = LengthSyntax.basis.length(rest.removeLast())
    }
    let factors: [Float] = rest.compactMap { $0.number(in: .unsigned) }
    guard let basis, factors.count == rest.count, factors.count <= 2 else { return nil }
    return (factors.first ?? 1, factors.count > 1 ? factors[1] : 1, basis)
  }
}
