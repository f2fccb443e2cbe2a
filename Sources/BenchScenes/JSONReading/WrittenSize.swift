import BenchSupport

/// A value as people write sizes: `12`, `"12"`, `"12px"`, `"40%"` or a keyword.
package enum WrittenSize: Equatable {
  case number(Double)
  case pixels(Double)
  case percent(Double)
  /// Any other text, in lower case.
  case keyword(String)

  init(_ text: some StringProtocol) {
    let string: String = String(text)
    self = Self.plain(string) ?? Self.typed(string)
  }

  /// Reads the forms that programs write, such as `12px` and `auto`, without the cost of Unicode's rules.
  private static func plain(_ text: String) -> WrittenSize? {
    let bytes: Span<UInt8> = text.utf8Span.span
    guard bytes.count > 0 else { return nil }
    let last: UInt8 = bytes[bytes.count - 1]
    if last == UInt8(ascii: "%") {
      return JSONScalars.shortDecimal(bytes.extracting(droppingLast: 1)).map(percent)
    }
    if last == UInt8(ascii: "x"), bytes.count > 2, bytes[bytes.count - 2] == UInt8(ascii: "p") {
      return JSONScalars.shortDecimal(bytes.extracting(droppingLast: 2)).map(pixels)
    }
    // `inf`, `infinity` and `nan` are numbers.
    let isKeyword: Bool =
      bytes.count > 3 && text.utf8.allSatisfy { $0 &- UInt8(ascii: "a") < 26 } && text != "infinity"
    return isKeyword ? .keyword(text) : JSONScalars.shortDecimal(bytes).map(number)
  }

  /// Also reads spaces, capitals and exponents.
  private static func typed(_ text: String) -> WrittenSize {
    let word: String = text.trimmed.lowercased()
    if word.hasSuffix("px"), let number = Double(word.dropLast(2).trimmed) {
      return .pixels(number)
    } else if word.hasSuffix("%"), let number = Double(word.dropLast().trimmed) {
      return .percent(number)
    } else {
      return Double(word).map(WrittenSize.number) ?? .keyword(word)
    }
  }

  init(_ scalar: JSONValue.Scalar) {
    switch scalar {
    case .number(let number): self = .number(number)
    case .string(let string): self.init(string)
    }
  }

  /// The number, if it has no unit and lies in `range`.
  func number(in range: ClosedRange<Float>) -> Float? {
    if case .number(let number) = self, range.contains(Float(number)) { Float(number) } else { nil }
  }

  /// The length, if it is in points and lies in `range`.
  func points(in range: ClosedRange<Float>) -> Float? {
    if case .pixels(let number) = self {
      WrittenSize.number(number).number(in: range)
    } else {
      number(in: range)
    }
  }

  /// The percentage as a share of 1, if the percentage lies in `range`.
  func fraction(in range: ClosedRange<Float>) -> Float? {
    if case .percent(let number) = self, range.contains(Float(number)) { Float(number / 100) } else { nil }
  }
}

extension ClosedRange<Float> {
  /// The range in words, for a message.
  var phrase: String {
    self == .positive
      ? "above 0 and at most \(upperBound.written)" : "from \(lowerBound.written) to \(upperBound.written)"
  }
}

extension StringProtocol {
  var trimmed: SubSequence {
    guard let first = firstIndex(where: { !$0.isWhitespace }),
      let last = lastIndex(where: { !$0.isWhitespace })
    else { return prefix(0) }
    return self[first...last]
  }
}

extension JSONValue {
  /// Converts a number or a string; `convert` returns `nil` to refuse it, and the message then quotes `expected`.
  package func quantity<Value>(
    _ expected: @autoclosure () -> String, _ convert: (WrittenSize) -> Value?
  ) throws -> Value {
    guard let scalar = try scalar(), let value = convert(WrittenSize(scalar)) else {
      throw mismatch(expected())
    }
    return value
  }

  package func number(in range: ClosedRange<Float>) throws -> Float {
    try quantity("a number \(range.phrase)") { $0.number(in: range) }
  }

  func points(in range: ClosedRange<Float> = .unsigned) throws -> Float {
    guard let scalar = try scalar(), let points = WrittenSize(scalar).points(in: range) else {
      throw mismatch("a length in points \(range.phrase)")
    }
    return points
  }

  package func wholeNumber() throws -> Int {
    let range: ClosedRange<Float> = 1...Limits.magnitude
    return try quantity("a whole number \(range.phrase)") { $0.number(in: range).flatMap(Int.init(exactly:)) }
  }

  /// Width ÷ height, as a number or as `16/9`.
  func ratio() throws -> Float {
    try quantity("a ratio such as 1.5 or \"16/9\", \(ClosedRange<Float>.positive.phrase)") { quantity in
      guard case .keyword(let word) = quantity else { return quantity.number(in: .positive) }
      let terms: [Float?] = word.split(separator: "/", omittingEmptySubsequences: false).map {
        WrittenSize($0).number(in: .positive)
      }
      guard terms.count == 2, let width = terms[0], let height = terms[1] else { return nil }
      return WrittenSize.number(Double(width / height)).number(in: .positive)
    }
  }

  func keyword<Value>(_ keywords: Keywords<Value>) throws -> Value {
    let word: String = try string("one of: \(keywords.names.joined(separator: ", "))")
    guard
      let index = keywords.names.index(ofWord: word)
        ?? keywords.names.index(ofWord: word.trimmed.lowercased())
    else {
      throw Fault.unknown(keywords.subject, word, known: keywords.names)
    }
    return keywords.values[index]
  }
}
