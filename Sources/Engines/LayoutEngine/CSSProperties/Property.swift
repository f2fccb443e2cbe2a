import CSSStyle

/// A CSS longhand property: one row of the table in `Property.all`.
package final class Property: Sendable {
  /// Where the value is stored, and which values there are.
  package enum Storage: Sendable {
    case keyword(Field<UInt8>, [Keyword<UInt8>])
    case length(LengthField, LengthValues)
    /// A number that is not negative and has no unit.
    case number(Field<Float>)
    /// Width ÷ height, or 0 for `auto`.
    case ratio(Field<Float>)
    /// A length that is not negative and cannot be a percentage.
    case points(Field<Float>)
    case integer(Field<Int32>)
    /// Only a template takes line names and `repeat()`.
    case tracks(Field<FlexStyle.TrackList>, isTemplate: Bool)
    case areas(Field<FlexStyle.GridAreas>)
    case line(Field<FlexStyle.GridLine>)
  }

  package let name: String
  package let storage: Storage
  /// What an engine must support to be given any value but the default. `nil` for the properties of the first
  /// release, which `kind.flex` covers.
  package let feature: CSSFeature?
  /// Set on a row that CSS does not write as a property: the `safe` or `unsafe` in front of this property.
  package let prefixedProperty: String?
  /// Set on a keyword whose default is the value of another field.
  private let leader: Field<UInt8>?

  init(
    _ name: String, _ storage: Storage, needs feature: CSSFeature? = nil, prefixing: String? = nil,
    leader: Field<UInt8>? = nil
  ) {
    self.name = name
    self.storage = storage
    self.feature = feature
    self.prefixedProperty = prefixing
    self.leader = leader
  }

  convenience init<Value>(
    _ name: String, _ path: WritableKeyPath<FlexStyle, Value>, _ keywords: [Keyword<Value>],
    following leader: WritableKeyPath<FlexStyle, Value>? = nil, needs feature: CSSFeature? = nil
  ) {
    self.init(
      name, .keyword(Field(byteOf: path), keywords.map(\.asByte)), needs: feature,
      leader: leader.map { Field(byteOf: $0) })
  }

  convenience init(
    _ name: String, _ path: WritableKeyPath<FlexStyle, FlexStyle.Length>, _ values: LengthValues,
    needs feature: CSSFeature? = nil
  ) {
    self.init(name, .length(LengthField(path), values), needs: feature)
  }

  convenience init(safetyOf name: String, _ path: WritableKeyPath<FlexStyle, FlexStyle.OverflowAlignment>) {
    let keywords: [Keyword<FlexStyle.OverflowAlignment>] = [
      Keyword("", .unspecified), Keyword("safe", .safe), Keyword("unsafe", .unsafe),
    ]
    self.init(
      "\(name)-safety", .keyword(Field(byteOf: path), keywords.map(\.asByte)), needs: .safeAlignment,
      prefixing: name)
  }

  private static let defaults: FlexStyle = FlexStyle()

  /// Whether the style leaves this property at its default.
  package func isDefault(in style: FlexStyle) -> Bool {
    switch storage {
    case .keyword(let field, _): style[field] == leader.map { style[$0] } ?? Self.defaults[field]
    case .length(let field, _): style[field] == Self.defaults[field]
    case .number(let field), .ratio(let field), .points(let field): style[field] == Self.defaults[field]
    case .integer(let field): style[field] == Self.defaults[field]
    case .tracks(let field, _): style[field] == Self.defaults[field]
    case .areas(let field): style[field] == Self.defaults[field]
    case .line(let field): style[field] == Self.defaults[field]
    }
  }

  /// Whether two styles give this property different values.
  package func differs(in style: FlexStyle, from other: FlexStyle) -> Bool {
    var changed: FlexStyle = other
    copy(from: style, to: &changed)
    return changed != other
  }

  /// Gives this property its default.
  package func reset(in style: inout FlexStyle) {
    if let leader, case .keyword(let field, _) = storage {
      style[field] = style[leader]
    } else {
      copy(from: Self.defaults, to: &style)
    }
  }

  /// Gives this property the value that it has in `source`.
  package func copy(from source: FlexStyle, to style: inout FlexStyle) {
    switch storage {
    case .keyword(let field, _): style[field] = source[field]
    case .length(let field, _): style[field] = source[field]
    case .number(let field), .ratio(let field), .points(let field): style[field] = source[field]
    case .integer(let field): style[field] = source[field]
    case .tracks(let field, _): style[field] = source[field]
    case .areas(let field): style[field] = source[field]
    case .line(let field): style[field] = source[field]
    }
  }
}
