/// A parsed file, and the errors and warnings that its readers have found so far. It belongs to one thread.
final class JSONDocument {
  /// Thrown to stop reading once the limit of errors is reached.
  struct TooManyErrors: Error {}

  /// The most errors, and the most different warnings, that are reported for one file.
  static let messageLimit: Int = 20

  let bytes: [UInt8]
  let tokens: [JSONParser.Token]
  @exclusivity(unchecked) private var shortStrings: ShortStrings = ShortStrings()
  private(set) var errors: [Fault] = []
  /// Each different warning, with the token that caused it first and the number of times that it was given.
  private var warnings: [(message: String, token: Int, count: Int)] = []
  /// Where each warning was given, so that a value that is read again does not count twice.
  private var warnedTokens: [String: Set<Int>] = [:]
  /// The number of warnings, with repeats and those past the limit.
  private(set) var warningCount: Int = 0

  init(bytes: [UInt8]) throws {
    self.bytes = bytes
    tokens = try JSONParser.tokens(of: bytes)
  }

  func firstCharacter(of token: Int) -> Unicode.Scalar { Unicode.Scalar(bytes[Int(tokens[token].start)]) }

  /// The index of the token after this one and everything inside it.
  func token(after token: Int) -> Int {
    let first: Unicode.Scalar = firstCharacter(of: token)
    return first == "{" || first == "[" ? Int(tokens[token].end) : token + 1
  }

  /// The text of a string or of an unquoted key.
  func text(of token: Int) throws -> String {
    let (bytes, range): ([UInt8], Range<Int>) = (self.bytes, textRange(of: token))
    return try range.count <= ShortStrings.byteLimit
      ? shortStrings.entry(for: bytes.span.extracting(range)).text
      : JSONScalars.string(bytes.span.extracting(range))
  }

  /// A key as the file spells it, and in lower case.
  func key(of token: Int) throws -> (name: String, lowercased: String) {
    let (bytes, range): ([UInt8], Range<Int>) = (self.bytes, textRange(of: token))
    guard range.count <= ShortStrings.byteLimit else {
      let name: String = try text(of: token)
      return (name, name.lowercased())
    }
    let entry: ShortStrings.Entry = try shortStrings.entry(for: bytes.span.extracting(range))
    return (entry.text, entry.lowercased)
  }

  private func textRange(of token: Int) -> Range<Int> {
    let first: Unicode.Scalar = firstCharacter(of: token)
    let quote: Int = first == "\"" || first == "'" ? 1 : 0
    return Int(tokens[token].start) + quote..<Int(tokens[token].end) - quote
  }

  func number(of token: Int) throws -> Double {
    let bytes: [UInt8] = self.bytes
    return try JSONScalars.number(bytes.span.extracting(Int(tokens[token].start)..<Int(tokens[token].end)))
  }

  /// Keeps a fault whose place is relative to `token`.
  func record(_ fault: Fault, at token: Int) throws {
    guard errors.count < Self.messageLimit else { throw TooManyErrors() }
    errors.append(placing(fault, inside: 0, at: token))
  }

  func warn(_ message: String, at token: Int) {
    guard warnedTokens[message, default: []].insert(token).inserted else { return }
    if let index = warnings.firstIndex(where: { $0.message == message }) {
      warnings[index].count += 1
    } else if warnings.count < Self.messageLimit {
      warnings.append((message, token, 1))
    }
    warningCount += 1
  }

  func warningMessages(file: String) -> [String] {
    let listed: [String] = warnings.map { message, token, count in
      placing(Fault(message), inside: 0, at: token).message(file: file)
        + (count == 1 ? "" : " The same holds in \(count - 1) more \(count == 2 ? "place" : "places").")
    }
    let unlistedWarnings: Int = warningCount - warnings.reduce(0) { $0 + $1.count }
    return listed
      + (unlistedWarnings == 0 ? [] : ["\(file): \(unlistedWarnings) more warnings are not shown."])
  }

  /// Adds the keys and indices that lead from `container` down to `target`. Readers therefore need not track
  /// where they are, and a file without mistakes pays nothing for places.
  private func placing(_ fault: Fault, inside container: Int, at target: Int) -> Fault {
    guard container != target else { return fault }
    let keyTokens: Int = firstCharacter(of: container) == "{" ? 1 : 0
    var child: Int = container + 1 + keyTokens
    var index: Int = 0
    while token(after: child) <= target {
      child = token(after: child) + keyTokens
      index += 1
    }
    let inner: Fault = placing(fault, inside: child, at: target)
    return keyTokens == 0 ? inner.under(index: index) : inner.under(key: (try? text(of: child - 1)) ?? "")
  }
}
