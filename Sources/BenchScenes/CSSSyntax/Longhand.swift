import BenchSupport
import LayoutEngine

/// Reads the value of one row of the property table.
final class Longhand: Sendable {
  let property: Property
  /// The position of the row in the table.
  let index: Int
  /// The row that holds this alignment's `safe` or `unsafe`.
  let safety: Property?

  static let all: [Longhand] = Property.all.indices.filter { Property.all[$0].prefixedProperty == nil }
    .map(Longhand.init)

  private init(index: Int) {
    let property: Property = Property.all[index]
    self.property = property
    self.index = index
    self.safety = Property.all.first { $0.prefixedProperty == property.name }
  }

  func differs(in style: FlexStyle, from other: FlexStyle) -> Bool {
    property.differs(in: style, from: other) || safety?.differs(in: style, from: other) == true
  }

  /// Reads the most common values without splitting them into terms. Returns `false` for all others.
  func readPlain(_ scalar: JSONValue.Scalar, into style: inout FlexStyle) -> Bool {
    switch property.storage {
    case .keyword(let field, let keywords):
      guard case .string(let word) = scalar, style.set(field, to: keywords.value(of: word)) else {
        return false
      }
      safety?.reset(in: &style)
      return true
    case .length(let field, let values): return style.set(field, to: values.length(WrittenSize(scalar)))
    case .number(let field): return style.set(field, to: WrittenSize(scalar).number(in: .unsigned))
    case .points(let field): return style.set(field, to: WrittenSize(scalar).points(in: .unsigned))
    default: return false
    }
  }

  /// Returns `false` if the property does not take these terms, and throws where it can name a cause.
  func read(_ terms: Terms, fontSize: Float, into style: inout FlexStyle) throws -> Bool {
    let calc: CalcSyntax = CalcSyntax(fontSize: fontSize)
    switch property.storage {
    case .keyword(let field, let keywords):
      var words: [String] = terms.map { $0.keyword ?? "?" }
      safety?.reset(in: &style)
      if words.count == 2, Self.positions.contains(words[1]),
        case .keyword(let prefix, let prefixes) = safety?.storage
      {
        guard style.set(prefix, to: prefixes.value(of: words.removeFirst())) else { return false }
      }
      return style.set(field, to: keywords.value(of: words.joined(separator: " ")))
    case .length(let field, let values):
      return style.set(field, to: try terms.only.flatMap { try values.length($0, fontSize: fontSize) })
    case .number(let field): return style.set(field, to: try calc.number(terms.only, in: .unsigned))
    case .ratio(let field): return style.set(field, to: try Self.ratio(terms, calc))
    case .points(let field):
      return style.set(field, to: try terms.only.flatMap { try Self.lineWidth($0, fontSize: fontSize) })
    case .integer(let field):
      return style.set(field, to: try calc.number(terms.only, in: .signed).flatMap(Int32.init(exactly:)))
    case .tracks(let field, let isTemplate):
      let syntax: TrackSyntax = TrackSyntax(fontSize: fontSize)
      return style.set(field, to: try isTemplate ? syntax.template(terms) : syntax.implicitTracks(terms))
    case .areas(let field): return style.set(field, to: try GridSyntax.areas(terms))
    case .line(let field): return style.set(field, to: try GridSyntax.line(terms))
    }
  }

  /// The values of the property in words, for a message.
  var phrase: String {
    switch property.storage {
    case .keyword(_, let keywords): "one of: " + keywords.map(\.name).joined(separator: ", ")
    case .length(_, let values): values.phrase
    case .number: "a number \(ClosedRange<Float>.unsigned.phrase)"
    case .ratio: "\"auto\" or a ratio such as 1.5 or \"16/9\", \(ClosedRange<Float>.positive.phrase)"
    case .points: "a length \(ClosedRange<Float>.unsigned.phrase)"
    case .integer: "a whole number \(ClosedRange<Float>.signed.phrase)"
    case .tracks(_, isTemplate: true): "\"none\" or tracks such as \"[side] 80px repeat(2, minmax(0, 1fr))\""
    case .tracks: "track sizes such as \"40px\" or \"minmax(40px, auto)\", without names or repeat()"
    case .areas: "\"none\" or rows in quotes, such as \"'icon title' 'icon body'\""
    case .line: "\"auto\", a line number other than 0, a name, or a span such as \"span 2\""
    }
  }

  /// The alignments that `safe` and `unsafe` can stand in front of.
  static let positions: Set<String> = [
    "center", "start", "end", "flex-start", "flex-end", "self-start", "self-end", "left", "right",
  ]

  /// The width of a border.
  static func lineWidth(_ term: Term, fontSize: Float) throws -> Float? {
    if let width = term.keyword.flatMap({ ["thin": 1 as Float, "medium": 3, "thick": 5][$0] }) {
      return width
    }
    guard case .points(let points) = try LengthValues.padding.length(term, fontSize: fontSize) else {
      return nil
    }
    return points
  }

  private static func ratio(_ terms: Terms, _ calc: CalcSyntax) throws -> Float? {
    if terms.only?.keyword == "auto" { return 0 }
    let numbers: [Float?] = try terms.separated(by: "/").map { try calc.number($0.only, in: .positive) }
    guard numbers.count <= 2, let width = numbers[0], let height = numbers.count == 2 ? numbers[1] : 1 else {
      return nil
    }
    return ClosedRange<Float>.positive.contains(width / height) ? width / height : nil
  }
}

extension FlexStyle {
  /// Stores the value if there is one, and returns whether there was.
  @inline(__always) fileprivate mutating func set<Value>(_ field: Field<Value>, to value: Value?) -> Bool {
    if let value { self[field] = value }
    return value != nil
  }

  fileprivate mutating func set(_ field: LengthField, to length: Length?) -> Bool {
    if let length { self[field] = length }
    return length != nil
  }
}

extension [Keyword<UInt8>] {
  fileprivate func value(of name: String) -> UInt8? {
    first { $0.name.utf8.count == name.utf8.count && $0.name == name }?.value
  }
}
