/// Splits UTF-8 JSON5 into tokens, passing over spaces and comments. It must not outlive its bytes.
struct JSONTokens {
  enum Token {
    case openObject, closeObject, openList, closeList, comma, colon
    case string(hash: UInt64)
    /// A number, a literal, or a key without quotes.
    case word(hash: UInt64, isValue: Bool)
    /// A string whose line ends before it does.
    case brokenString
    case stray
  }

  private static let literals: [String] = [
    "true", "false", "null", "NaN", "Infinity", "-Infinity", "+Infinity",
  ]

  private let bytes: UnsafeRawBufferPointer
  private var start: Int = 0
  private var index: Int

  init(_ bytes: UnsafeRawBufferPointer) {
    self.bytes = bytes
    index = bytes.starts(with: "\u{FEFF}".utf8) ? 3 : 0
  }

  /// Where the last token starts, or the file ends.
  var place: String {
    let lineStart: Int = bytes[..<start].lastIndex(of: UInt8(ascii: "\n")).map { $0 + 1 } ?? 0
    let line: Int = bytes[..<start].count { $0 == UInt8(ascii: "\n") } + 1
    let column: Int = bytes[lineStart..<start].count { !UTF8.isContinuation($0) } + 1
    return "line \(line), column \(column)"
  }

  /// The start of the last token and what follows it on its line, in quotes.
  var excerpt: String {
    String(String(decoding: bytes[start...].prefix(80), as: UTF8.self).prefix { !$0.isNewline }.prefix(20))
      .debugDescription
  }

  /// `nil` at the end, also when that comes inside a string.
  mutating func next() -> Token? {
    skipSpacesAndComments()
    start = index
    guard let first = character(at: index) else { return nil }
    index += 1
    switch first {
    case "{": return .openObject
    case "}": return .closeObject
    case "[": return .openList
    case "]": return .closeList
    case ",": return .comma
    case ":": return .colon
    case "\"", "'": return string(closedBy: first)
    default: return Self.isInWord(first) ? word() : .stray
    }
  }

  private func character(at position: Int) -> Unicode.Scalar? {
    position < bytes.count ? Unicode.Scalar(bytes[position]) : nil
  }

  private mutating func skipSpacesAndComments() {
    while let next = character(at: index) {
      if next <= " " {
        index += 1
      } else if next == "/", character(at: index + 1) == "/" {
        while let inside = character(at: index), inside != "\n", inside != "\r" { index += 1 }
      } else if next == "/", character(at: index + 1) == "*" {
        index += 2
        while index < bytes.count, character(at: index) != "*" || character(at: index + 1) != "/" {
          index += 1
        }
        index = min(index + 2, bytes.count)
      } else {
        return
      }
    }
  }

  private mutating func string(closedBy quote: Unicode.Scalar) -> Token? {
    while let next = character(at: index) {
      if next == "\n" { return .brokenString }
      index += next == "\\" ? 2 : 1
      if next == quote { return .string(hash: hash(of: start + 1..<index - 1)) }
    }
    return nil
  }

  private mutating func word() -> Token? {
    while let next = character(at: index), Self.isInWord(next) { index += 1 }
    let word: Slice<UnsafeRawBufferPointer> = bytes[start..<index]
    let isValue: Bool =
      Self.isNumber(word) || Self.literals.contains { word.elementsEqual($0.utf8) }
    // A word that the end of the file cuts short is no mistake of its own.
    return isValue || index < bytes.count || start == 0
      ? .word(hash: hash(of: start..<index), isValue: isValue) : nil
  }

  private static func isInWord(_ character: Unicode.Scalar) -> Bool {
    switch character {
    case "a"..."z", "A"..."Z", "0"..."9", "+", "-", ".", "_", "$", "%": true
    default: false
    }
  }

  /// Decimal digits with an optional sign, point and exponent.
  private static func isNumber(_ word: Slice<UnsafeRawBufferPointer>) -> Bool {
    var rest: Slice<UnsafeRawBufferPointer> = word
    func skip(_ one: Unicode.Scalar, _ other: Unicode.Scalar? = nil) -> Bool {
      guard let next = rest.first.map(Unicode.Scalar.init), next == one || next == other else { return false }
      rest.removeFirst()
      return true
    }
    func skipDigits() -> Int {
      let count: Int = rest.count
      rest = rest.drop { $0 >= UInt8(ascii: "0") && $0 <= UInt8(ascii: "9") }
      return count - rest.count
    }
    _ = skip("+", "-")
    guard skipDigits() + (skip(".") ? skipDigits() : 0) > 0 else { return false }
    guard skip("e", "E") else { return rest.isEmpty }
    _ = skip("+", "-")
    return skipDigits() > 0 && rest.isEmpty
  }

  /// FNV-1a.
  private func hash(of range: Range<Int>) -> UInt64 {
    bytes[range].reduce(0xCBF2_9CE4_8422_2325) { ($0 ^ UInt64($1)) &* 0x100_0000_01B3 }
  }
}
