import BenchSupport
import LayoutEngine

/// Whose defaults the styles of a file start from.
enum StyleDefaults: Sendable {
  case css, reactNative

  static let keywords: Keywords<StyleDefaults> = Keywords(["css": .css, "react-native": .reactNative])

  /// The style of a node that sets nothing.
  var style: FlexStyle {
    var style: FlexStyle = FlexStyle()
    guard self == .reactNative else { return style }
    (style.flexDirection, style.flexShrink, style.alignContent) = (.column, 0, .flexStart)
    // Yoga, which lays out React Native, has no automatic minimum size.
    (style.minWidth, style.minHeight) = (.points(0), .points(0))
    return style
  }
}

/// What a node's style inherits from its ancestors. Reading a style updates it for the node's children.
struct StyleContext {
  enum LineHeight: Equatable {
    case points(Float)
    /// Each descendant multiplies its own font size by this.
    case multiple(Float)
  }

  /// The properties that a node inherits without asking.
  struct Inherited: Equatable {
    var fontSize: Float?
    var lineHeight: LineHeight?
    /// Decides which physical side a logical property sets.
    var direction: Direction
    var variables: Variables = Variables()
  }

  let defaults: StyleDefaults
  var inherited: Inherited
  /// The source of values that say `inherit`.
  var parent: FlexStyle = FlexStyle()
  /// Whether the node's own style says `flex-direction`.
  var statesFlexDirection: Bool = false
  /// These two are shared by all the nodes of a file.
  let cache: StyleCache = StyleCache()
  let dialect: DialectCheck = DialectCheck()

  init(defaults: StyleDefaults, direction: Direction = .ltr) {
    self.defaults = defaults
    self.inherited = Inherited(direction: direction)
  }

  /// `nil` if no style has set one.
  var fontSize: Float? {
    get { inherited.fontSize }
    set { inherited.fontSize = newValue }
  }

  /// `nil` if no style has set one, or if it is `normal`.
  func lineHeight(forFontSize fontSize: Float) -> Float? {
    switch inherited.lineHeight {
    case .points(let points): points
    case .multiple(let factor): min(factor * fontSize, Limits.magnitude)
    case nil: nil
    }
  }

  /// Whether every style means the same below this node as below `other`.
  func passesOnTheSame(as other: StyleContext) -> Bool {
    let (own, theirs): (Inherited, Inherited) = (inherited, other.inherited)
    return (own.fontSize, own.lineHeight, own.direction) == (
      theirs.fontSize, theirs.lineHeight, theirs.direction
    )
      && own.variables.hasSameValues(as: theirs.variables)
      && !cache.inheritedLonghands.contains { $0.differs(in: parent, from: other.parent) }
  }

  /// The length of `1em`.
  var em: Float { fontSize ?? Text.defaultFontSize }

  // The functions below return `false` for terms that the property does not take.

  private static let namedFontSizes: [String: Float] = [
    "xx-small": 9, "x-small": 10, "small": 13, "medium": 16, "initial": 16, "large": 18, "x-large": 24,
    "xx-large": 32, "xxx-large": 48,
  ]

  /// In a font size, `em` and percentages refer to the parent's font size.
  mutating func setFontSize(_ term: Term?, parentSize: Float) throws -> Bool {
    let size: Float? =
      switch term?.keyword {
      case "inherit", "unset": parentSize
      case "larger": parentSize * 1.2
      case "smaller": parentSize / 1.2
      case let word: try word.flatMap { Self.namedFontSizes[$0] } ?? Self.points(term, em: parentSize)
      }
    guard let size, ClosedRange<Float>.positive.contains(size) else { return false }
    fontSize = size
    return true
  }

  /// A number without a unit is a multiple of the font size in CSS, and points in React Native. One that
  /// looks like the other is refused.
  mutating func setLineHeight(_ term: Term?) throws -> Bool {
    if term?.keyword == "inherit" || term?.keyword == "unset" { return true }
    if term?.keyword == "normal" || term?.keyword == "initial" {
      inherited.lineHeight = nil
    } else if let number = try CalcSyntax(fontSize: em).number(term, in: .unsigned) {
      guard defaults == .css ? number < 6 : !Text.isLikeAMultiplier(number, fontSize: em) else {
        throw StyleMessages.ambiguousLineHeight(number, defaults: defaults)
      }
      inherited.lineHeight = defaults == .css ? .multiple(number) : .points(number)
    } else if let points = try Self.points(term, em: em) {
      inherited.lineHeight = .points(points)
    } else {
      return false
    }
    return true
  }

  /// The `font` shorthand, as in `bold 14px/1.5 Arial`. Only the size and the line height matter.
  mutating func setFont(_ terms: Terms, parentSize: Float) throws -> Bool {
    if terms.only?.keyword == "inherit" || terms.only?.keyword == "unset" { return true }
    // A number without a unit is a weight.
    for index in terms.indices where terms[index].quantity?.number(in: .signed) == nil {
      guard try setFontSize(terms[index], parentSize: parentSize) else { continue }
      let rest: Terms = terms[(index + 1)...]
      return try setLineHeight(rest.first?.isSymbol("/") == true ? rest.dropFirst().first : Term("normal"))
    }
    return false
  }

  /// A length in which percentages are of the font size.
  private static func points(_ term: Term?, em: Float) throws -> Float? {
    let points: Float? =
      switch try term.flatMap({ try LengthValues.padding.length($0, fontSize: em) }) {
      case .points(let points): points
      case .fraction(let fraction): fraction * em
      case .calculated(let calculation): calculation.resolved(of: em)
      default: nil
      }
    return points.flatMap { ClosedRange<Float>.unsigned.contains($0) ? $0 : nil }
  }
}

extension Text {
  /// Whether a line height in points is so small that it was probably meant as a multiple of the font size.
  static func isLikeAMultiplier(_ lineHeight: Float, fontSize: Float) -> Bool {
    lineHeight > 0 && lineHeight <= 3 && lineHeight < fontSize
  }
}
