/// Splits the text of a CSS value into terms.
struct TermScanner {
  /// The deepest nesting of parentheses, which is also Chromium's limit for `calc()`.
  static let depthLimit: Int = 100
  /// Enough for the longest track list that is allowed.
  static let byteLimit: Int = 4 << 20

  private let bytes: [UInt8]
  private var position: Int = 0

  /// Returns `nil` for a value that is neither a number nor a string, or whose brackets or quotes do not match.
  static func terms(of value: JSONValue.Scalar?) throws -> Terms? {
    guard case .string(let text) = value else {
      return if case .number(let number) = value { [Term(number: number)] } else { nil }
    }
    guard text.utf8.count <= byteLimit else {
      throw Fault("this value is longer than the limit of \(byteLimit >> 20) MB.")
    }
    // Text copied from a document can hold no-break spaces.
    let isASCII: Bool = text.utf8.allSatisfy { $0 < 0x80 }
    var scanner: TermScanner = TermScanner(
      bytes: Array((isASCII ? text : String(text.map { $0.isWhitespace ? " " : $0 })).utf8))
    return try scanner.terms(depth: 0)?[...]
  }

  private var next: Unicode.Scalar? { position < bytes.count ? Unicode.Scalar(bytes[position]) : nil }

  /// Reads up to the end of the text or, inside a function, past its closing parenthesis.
  private mutating func terms(depth: Int) throws -> [Term]? {
    guard depth <= Self.depthLimit else {
      throw Fault("parentheses nest deeper than the limit of \(Self.depthLimit).")
    }
    var terms: [Term] = []
    terms.reserveCapacity(4)
    while let character = next {
      if Self.isInWord(character) || character == "(" {
        let word: String = text(while: Self.isInWord)
        guard next == "(" else {
          terms.append(Term(word))
          continue
        }
        position += 1
        guard let arguments = try self.terms(depth: depth + 1) else { return nil }
        terms.append(.function(word.lowercased(), arguments))
        continue
      }
      position += 1
      switch character {
      case ")": return depth > 0 ? terms : nil
      case "]": return nil
      case ",", "/", "*", "!": terms.append(.symbol(character))
      case "[", "'", "\"":
        let inner: String = text { $0 != (character == "[" ? "]" : character) }
        guard next != nil else { return nil }
        position += 1
        terms.append(
          character == "["
            ? .names(inner.split(whereSeparator: \.isWhitespace).map(String.init)) : .string(inner))
      default: break
      }
    }
    return depth == 0 ? terms : nil
  }

  private mutating func text(while belongs: (Unicode.Scalar) -> Bool) -> String {
    let start: Int = position
    while let character = next, belongs(character) { position += 1 }
    return String(decoding: bytes[start..<position], as: UTF8.self)
  }

  private static func isInWord(_ character: Unicode.Scalar) -> Bool {
    switch character {
    case "(", ")", "[", "]", ",", "/", "*", "!", "'", "\"": false
    default: character > " "
    }
  }
}
