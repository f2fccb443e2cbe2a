import LayoutEngine

/// One key of a style with its value.
struct Declaration {
  let key: StyleKey
  var value: JSONValue
  let rank: StyleKey.Rank
  /// Whether it is a part of a CSS string.
  var isInString: Bool = false
}

/// Applies the declarations of one node to its style, and decides which of them wins each longhand.
struct StyleBuilder {
  private(set) var style: FlexStyle
  var context: StyleContext
  /// The widths of the borders whose style is `none`. They become 0 at the end, whatever sets them.
  var hiddenBorders: [Longhand] = []

  /// Whether a value said `inherit`, so that the style depends on more than `context.inherited`.
  private(set) var usesParentStyle: Bool = false

  /// Whether a property such as `transform` makes the box the containing block of its absolute descendants.
  var formsContainingBlock: Bool = false

  private let inheritedFontSize: Float
  /// For each row of the property table, the rank of the declaration that set it.
  private var ranks: InlineArray<128, StyleKey.Rank> = InlineArray(repeating: .inOrder)
  private var rank: StyleKey.Rank = .inOrder

  init(style: FlexStyle, context: StyleContext) {
    self.style = style
    self.context = context
    self.inheritedFontSize = context.em
    self.context.statesFlexDirection = false
  }

  /// Completes the style, and leaves `context` ready for the node's children.
  mutating func finish() {
    for border in hiddenBorders { border.property.reset(in: &style) }
    if formsContainingBlock, style.position == .static, style.display != .contents {
      // Offsets do nothing on a static box, and must not start to.
      (style.position, style.inset) = (.relative, FlexStyle.Sides(all: .auto))
    }
    context.inherited.direction = style.direction ?? context.inherited.direction
    context.parent = style
  }

  mutating func apply(_ declaration: Declaration) throws {
    let (key, value): (StyleKey, JSONValue) = (declaration.key, declaration.value)
    let isMirrored: Bool = style.direction ?? context.inherited.direction == .rtl
    let longhands: [Longhand] = isMirrored ? key.mirroredLonghands : key.longhands
    let scalar: JSONValue.Scalar? = try value.scalar()
    rank = declaration.rank
    if key.form == .flexFlow || key.name == "flex-direction" { context.statesFlexDirection = true }
    if key.form == .single, let scalar, mayOverride(longhands[0]),
      longhands[0].readPlain(scalar, into: &style)
    {
      ranks[longhands[0].index] = rank
      return
    }
    var terms: Terms = try TermScanner.terms(of: scalar) ?? []
    if terms.removeImportant() { rank = .important }
    guard !terms.isEmpty,
      try setGlobalKeyword(terms, on: longhands) || set(longhands, as: key.form, to: terms)
    else { throw StyleMessages.refusal(of: value, for: key) }
  }

  /// Returns `false` if the longhand does not take these terms.
  mutating func set(_ longhand: Longhand, to terms: Terms) throws -> Bool {
    let fontSize: Float = context.em
    return try change(longhand) { try longhand.read(terms, fontSize: fontSize, into: &$0) }
  }

  private mutating func set(_ longhands: [Longhand], as form: StyleKey.Form, to terms: Terms) throws -> Bool {
    switch form {
    case .single: try set(longhands[0], to: terms)
    case .sides: try setSides(longhands, to: terms)
    case .pair: try setPair(longhands, to: terms)
    case .lines: try setLines(longhands, to: terms)
    case .flex: try setFlex(longhands, to: terms)
    case .flexFlow: try setFlexFlow(longhands, to: terms)
    case .border: try setBorders(longhands, to: terms)
    case .borderStyle: setBorderStyles(longhands, to: terms)
    case .gridTemplate: try setGridTemplate(longhands, to: terms)
    case .grid: try setGrid(longhands, to: terms)
    case .font: try context.setFont(terms, parentSize: inheritedFontSize)
    case .fontSize: try context.setFontSize(terms.only, parentSize: inheritedFontSize)
    case .lineHeight: try context.setLineHeight(terms.only)
    }
  }

  /// `inherit`, `initial` and `unset`, which every property takes.
  private mutating func setGlobalKeyword(_ terms: Terms, on longhands: [Longhand]) throws -> Bool {
    guard let word = terms.only?.keyword, word == "inherit" || word == "initial" || word == "unset",
      let first = longhands.first, word == "inherit" || first.property.name != "display"
    else { return false }
    usesParentStyle = usesParentStyle || word == "inherit"
    if word == "inherit" { context.cache.noteInheritance(of: longhands) }
    var source: FlexStyle = word == "inherit" ? context.parent : FlexStyle()
    if word != "inherit" { (source.position, source.boxSizing) = (.static, .contentBox) }
    source.direction = word == "initial" ? .ltr : nil
    return longhands.allSatisfy { longhand in
      change(longhand) { style in
        longhand.property.copy(from: source, to: &style)
        longhand.safety?.copy(from: source, to: &style)
        return true
      }
    }
  }

  private func mayOverride(_ longhand: Longhand) -> Bool {
    ranks[longhand.index] <= (rank == .inOrder ? .startOrEnd : rank)
  }

  /// Runs `edit` on the style or, if a higher rank has set the longhand, on a copy that only checks the value.
  private mutating func change(_ longhand: Longhand, _ edit: (inout FlexStyle) throws -> Bool) rethrows
    -> Bool
  {
    if mayOverride(longhand) {
      ranks[longhand.index] = rank
      return try edit(&style)
    }
    var copy: FlexStyle = style
    return try edit(&copy)
  }
}
