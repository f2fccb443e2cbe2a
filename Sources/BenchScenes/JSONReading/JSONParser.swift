import BenchSupport

/// Checks the syntax of JSON5 text in UTF-8, and notes where each value lies.
///
/// It builds no strings and no collections, so a file past a limit is refused quickly. `JSONDecoder` is not used
/// because it names no place for a syntax error, drops repeated keys silently, and is several times slower.
struct JSONParser {
  /// One value or key. Its first byte tells its type. The tokens of a list or an object follow its own.
  struct Token {
    /// The offset of the first byte.
    var start: UInt32
    /// For a list or an object, the index of the token after its last. For others, the offset after the last byte.
    var end: UInt32
  }

  private let bytes: [UInt8]
  private var offset: Int = 0
  private var tokens: [Token] = []
  /// The number of objects that are items of a list. In a scene, these are the nodes.
  private var listedObjects: Int = 0

  static func tokens(of bytes: [UInt8]) throws -> [Token] {
    var parser: JSONParser = JSONParser(bytes: bytes)
    // Scenes have about one token in 8 bytes. Growing a large array step by step would copy it several times.
    parser.tokens.reserveCapacity(bytes.count / 6)
    try parser.parseValue(depth: 0)
    guard parser.peek() == nil else { throw parser.syntaxFault(expected: "the end of the file") }
    return parser.tokens
  }

  private mutating func parseValue(depth: Int) throws {
    switch peek() {
    case "{": try parseItems(closedBy: "}", depth: depth + 1)
    case "[": try parseItems(closedBy: "]", depth: depth + 1)
    case "\"", "'": try parseString()
    default:
      let word: Range<Int> = wordRange()
      guard JSONScalars.isValue(bytes.span.extracting(word)) else {
        // A word that the end of the file cuts short is a sign of truncation, and no mistake of its own.
        if word.upperBound == bytes.count, depth > 0 { offset = bytes.count }
        throw syntaxFault(expected: "a value: a plain number, or words and units in straight quotes")
      }
      addToken(upTo: word.upperBound)
    }
  }

  private mutating func parseItems(closedBy closer: Unicode.Scalar, depth: Int) throws {
    // Each level of a tree is an object and a list, and a few more levels lie around the tree.
    guard depth <= 2 * Limits.levels + 8 else { throw Fault.tooDeep }
    let own: Int = tokens.count
    addToken(upTo: offset + 1)
    while peek() != closer {
      if closer == "}" {
        try parseKey()
      } else if peek() == "{" {
        listedObjects += 1
        guard listedObjects <= Limits.nodes else { throw Fault.tooManyNodes }
      }
      try parseValue(depth: depth)
      guard skip(",") || peek() == closer else { throw syntaxFault(expected: "',' or '\(closer)'") }
    }
    offset += 1
    tokens[own].end = UInt32(tokens.count)
  }

  @inline(__always) private mutating func parseKey() throws {
    switch peek() {
    case "\"", "'": try parseString()
    default:
      let word: Range<Int> = wordRange()
      guard !word.isEmpty else { throw syntaxFault(expected: "a key in straight quotes, or '}'") }
      addToken(upTo: word.upperBound)
    }
    guard skip(":") else { throw syntaxFault(expected: "':'") }
  }

  private mutating func parseString() throws {
    let quote: UInt8 = bytes[offset]
    let bytes: [UInt8] = self.bytes
    var end: Int = offset + 1
    while true {
      while end < bytes.count, bytes[end] != quote, bytes[end] != UInt8(ascii: "\\"),
        bytes[end] != UInt8(ascii: "\n")
      {
        end &+= 1
      }
      guard let next = character(at: end) else { throw truncationFault }
      if next.value == quote { return addToken(upTo: end + 1) }
      guard next != "\n" else {
        throw syntaxFault(expected: "this quote to be closed on its line (write a line break as \\n)")
      }
      end += character(at: end + 1) == "\r" && character(at: end + 2) == "\n" ? 3 : 2
    }
  }

  /// The number, literal or unquoted key that starts at the current offset.
  private func wordRange() -> Range<Int> {
    var end: Int = offset
    while true {
      switch character(at: end) ?? " " {
      case "0"..."9", "a"..."z", "A"..."Z", "+", "-", ".", "_", "$", "%": end += 1
      default: return offset..<end
      }
    }
  }

  @inline(__always) private mutating func addToken(upTo end: Int) {
    tokens.append(Token(start: UInt32(offset), end: UInt32(end)))
    offset = end
  }

  @inline(__always) private mutating func skip(_ expected: Unicode.Scalar) -> Bool {
    guard peek() == expected else { return false }
    offset += 1
    return true
  }

  /// Moves past spaces and comments, and returns the character there, or `nil` at the end of the file.
  @inline(__always) private mutating func peek() -> Unicode.Scalar? {
    while let next = character(at: offset) {
      if next <= " " {
        offset += 1
      } else if (next != "/" && next.isASCII) || !skipCommentOrUnicodeSpace() {
        return next
      }
    }
    return nil
  }

  private mutating func skipCommentOrUnicodeSpace() -> Bool {
    let rest: ArraySlice<UInt8> = bytes[offset...]
    if rest.starts(with: "//".utf8) {
      offset = rest.firstIndex { $0 == UInt8(ascii: "\n") || $0 == UInt8(ascii: "\r") } ?? bytes.count
    } else if rest.starts(with: "/*".utf8) {
      offset += 2
      while offset < bytes.count, character(at: offset) != "*" || character(at: offset + 1) != "/" {
        offset += 1
      }
      offset = min(offset + 2, bytes.count)
    } else {
      let first: Unicode.Scalar? = String(decoding: rest.prefix(4), as: UTF8.self).unicodeScalars.first
      guard let first, first.properties.isWhitespace || first == "\u{FEFF}" else { return false }
      offset += UTF8.width(first)
    }
    return true
  }

  private func character(at position: Int) -> Unicode.Scalar? {
    position < bytes.count ? Unicode.Scalar(bytes[position]) : nil
  }

  private func syntaxFault(expected: String) -> Fault {
    guard offset < bytes.count else { return truncationFault }
    let line: Substring = String(decoding: bytes[offset...].prefix(80), as: UTF8.self).prefix {
      !$0.isNewline
    }
    let excerpt: String = String(line.prefix(20)).debugDescription
    return Fault("this is not valid JSON. At \(place), expected \(expected), but found \(excerpt).")
  }

  private var truncationFault: Fault {
    Fault("the JSON ends too early, at \(place). The file is truncated, or a bracket or quote is not closed.")
  }

  private var place: String {
    let lineStart: Int = bytes[..<offset].lastIndex(of: UInt8(ascii: "\n")).map { $0 + 1 } ?? 0
    let line: Int = bytes[..<offset].count { $0 == UInt8(ascii: "\n") } + 1
    let column: Int = bytes[lineStart..<offset].count { !UTF8.isContinuation($0) } + 1
    return "line \(line), column \(column)"
  }
}
