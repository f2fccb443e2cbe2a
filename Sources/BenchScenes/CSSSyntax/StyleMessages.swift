import BenchSupport
import LayoutEngine

/// The errors and warnings about styles.
enum StyleMessages {
  static let ignoredTransform: String =
    "a transform moves only what is painted, so it is ignored. Frames are those before the transform."

  static func ambiguousLineHeight(_ number: Float, defaults: StyleDefaults) -> Fault {
    let meaning: String =
      defaults == .css
      ? "a line height without a unit is a multiple of the font size, but \(number.written) looks like pixels"
      : "in React Native a line height is in points, but \(number.written) looks like a multiple of the font size"
    return Fault("\(meaning). Write \"\(number.written)px\" or \"\(number.written)em\".")
  }

  static func unknownProperty(_ name: String) -> Fault {
    let hint: String =
      UserError.closest(to: name, in: StyleKey.all.map(\.name) + ["color", "background", "border-radius"])
      .map { " Did you mean '\($0)'?" } ?? ""
    return Fault("unknown CSS property '\(name.prefix(80))'.\(hint) docs/css.md lists the properties.")
  }

  /// Says why a key does not take a value.
  static func refusal(of value: JSONValue, for key: StyleKey) -> Fault {
    if case .string(let text) = try? value.scalar(), text.lowercased().contains("var(") {
      return Variables.unknown
    }
    guard key.form == .single, case .keyword(_, let keywords) = key.longhands[0].property.storage,
      case .string(let word) = try? value.scalar()
    else { return value.mismatch(expectation(of: key)) }
    let lowered: String = word.trimmed.lowercased()
    guard let subject = unsupportedSubject(of: lowered, in: key.name) else {
      return .unknown("value", word, known: keywords.map(\.name))
    }
    return Fault(
      "'\(lowered.prefix(80))' needs \(subject), which is not supported. Use \(key.longhands[0].phrase).")
  }

  private static func unsupportedSubject(of value: String, in property: String) -> String? {
    switch (property, value) {
    case ("display", _) where value.hasPrefix("table") || value == "inline-table": "table layout"
    case ("display", _) where value.hasPrefix("inline") || value.hasPrefix("ruby"): "inline layout"
    case ("display", "list-item"), ("display", "initial"), ("display", "unset"): "inline layout"
    case ("position", "fixed"), ("position", "sticky"): "a viewport that scrolls"
    case (_, "last baseline"): "alignment by the last baseline"
    case ("align-content", "baseline"): "alignment of content by its baseline"
    default: nil
    }
  }

  private static func expectation(of key: StyleKey) -> String {
    switch key.form {
    case .single: key.longhands[0].phrase
    case .sides: "1 to 4 values with spaces between them, each \(key.longhands[0].phrase)"
    case .pair: "1 to 2 values with spaces between them, each \(key.longhands[0].phrase)"
    case .lines:
      "1 to \(key.longhands.count) lines with slashes between them, each \(key.longhands[0].phrase)"
    case .flex: "\"none\", \"auto\", or grow, shrink and basis as in \"1\" or \"1 0 40px\""
    case .flexFlow: "a flex-direction, a flex-wrap or both, as in \"row wrap\""
    case .border: "a width, a style and a colour, as in \"1px solid red\""
    case .borderStyle: "border styles such as \"solid\" or \"none\""
    case .gridTemplate, .grid:
      "rows and columns, as in \"auto 1fr / 80px 1fr\" or \"'icon title' 40px / 40px 1fr\""
    case .font: "a font with a size, as in \"bold 14px/1.5 Arial\""
    case .fontSize: "a length or a percentage above 0, or a keyword such as \"small\""
    case .lineHeight: "a multiple of the font size, a length, a percentage or \"normal\""
    }
  }
}
