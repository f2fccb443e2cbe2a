/// One component of a CSS value. `repeat(2, 1fr) [end]` is two terms: a function and a list of names.
enum Term {
  /// A number with or without a unit, a keyword or a name. `text` keeps the letter case, which names need.
  case word(WrittenSize, text: String)
  /// The name is in lower case, and empty for plain parentheses.
  case function(String, [Term])
  /// Line names in square brackets.
  case names([String])
  /// Text in quotes.
  case string(String)
  /// A comma, a slash, an asterisk or an exclamation mark.
  case symbol(Unicode.Scalar)

  init(_ text: String) { self = .word(WrittenSize(text), text: text) }

  init(number: Double) { self = .word(.number(number), text: "") }

  var quantity: WrittenSize? { if case .word(let quantity, _) = self { quantity } else { nil } }

  /// The word in lower case, unless it is a plain number, pixels or a percentage.
  var keyword: String? { if case .word(.keyword(let keyword), _) = self { keyword } else { nil } }

  /// The number and the unit of a word such as `1.5rem`. Pixels and percentages are quantities instead.
  var dimension: (number: Double, unit: String)? {
    guard let keyword, let lastDigit = keyword.lastIndex(where: \.isNumber),
      let number = Double(keyword[...lastDigit])
    else { return nil }
    return (number, String(keyword[keyword.index(after: lastDigit)...]))
  }

  func isSymbol(_ symbol: Unicode.Scalar) -> Bool { if case .symbol(symbol) = self { true } else { false } }
}

typealias Terms = ArraySlice<Term>

extension Terms {
  /// The term, if there is exactly one.
  var only: Term? { count == 1 ? first : nil }

  /// Removes `!important` from the end, and returns whether it was there.
  mutating func removeImportant() -> Bool {
    guard last?.keyword == "important", dropLast().last?.isSymbol("!") == true else { return false }
    removeLast(2)
    return true
  }

  /// The runs of terms between the occurrences of a symbol, empty ones included.
  func separated(by symbol: Unicode.Scalar) -> [Terms] {
    split(omittingEmptySubsequences: false) { $0.isSymbol(symbol) }
  }
}
