import LayoutEngine

/// Reads the lines, areas and names of a grid. Each function returns `nil` for terms that CSS refuses.
enum GridSyntax {
  private static let reservedWords: Set<String> = [
    "auto", "span", "initial", "inherit", "unset", "revert", "default",
  ]

  /// `grid-row-start` and its three relatives: `auto`, or a number, a name and `span` in any order.
  static func line(_ terms: Terms) throws -> FlexStyle.GridLine? {
    if terms.only?.keyword == "auto" { return .auto }
    var (number, name, isSpan): (Int?, String?, Bool) = (nil, nil, false)
    for term in terms {
      if term.keyword == "span", !isSpan {
        isSpan = true
      } else if case .word(_, let text) = term, isName(text), name == nil {
        name = text
      } else if number == nil, let whole = try wholeNumber(term, "line number or span"), whole != 0 {
        number = whole
      } else {
        return nil
      }
    }
    guard number != nil || name != nil, !isSpan || number ?? 1 > 0 else { return nil }
    return FlexStyle.GridLine(number: number ?? 0, isSpan: isSpan, name: name.map { FlexStyle.GridName($0) })
  }

  /// `grid-template-areas`.
  static func areas(_ terms: Terms) throws -> FlexStyle.GridAreas? {
    if terms.only?.keyword == "none" { return FlexStyle.GridAreas() }
    let rows: [String] = terms.compactMap { if case .string(let row) = $0 { row } else { nil } }
    let cells: [Substring] = rows.flatMap { $0.split(whereSeparator: \.isWhitespace) }
    guard !rows.isEmpty, rows.count == terms.count,
      cells.allSatisfy({ cell in cell.allSatisfy { $0 == "." } || cell.utf8.allSatisfy(isInName) })
    else { return nil }
    guard let areas = FlexStyle.GridAreas(rows: rows) else {
      throw Fault(
        "every row must have the same number of cells, and every area must be a rectangle. "
          + "The limit is \(FlexStyle.Limits.gridTracks) rows and as many columns.")
    }
    return areas
  }

  /// `subject` names the number in the message if it is past the limit.
  static func wholeNumber(_ term: Term?, _ subject: String) throws -> Int? {
    guard case .number(let number) = term?.quantity, number == number.rounded() else { return nil }
    guard abs(number) <= Double(FlexStyle.Limits.gridTracks) else {
      throw Fault("this \(subject) is past the limit of \(FlexStyle.Limits.gridTracks).")
    }
    return Int(number)
  }

  /// Whether the text is a CSS identifier without escapes. Such a name can be written into a page as it is.
  static func isName(_ text: String) -> Bool {
    guard let first = text.utf8.dropFirst(text.hasPrefix("-") ? 1 : 0).first else { return false }
    return !isDigit(first) && text.utf8.allSatisfy(isInName) && !reservedWords.contains(text.lowercased())
  }

  private static func isInName(_ byte: UInt8) -> Bool {
    switch Unicode.Scalar(byte) {
    case "a"..."z", "A"..."Z", "0"..."9", "-", "_", "\u{80}"...: true
    default: false
    }
  }

  private static func isDigit(_ byte: UInt8) -> Bool { ("0"..."9").contains(Unicode.Scalar(byte)) }
}
