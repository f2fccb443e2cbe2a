/// Turns the bytes of one JSON5 number or string into its value.
enum JSONScalars {
  private static let literals: [String] = [
    "true", "false", "null", "NaN", "Infinity", "-Infinity", "+Infinity",
  ]
  private static let escapes: [Unicode.Scalar: String] = [
    "\"": "\"", "'": "'", "\\": "\\", "/": "/", "b": "\u{8}", "f": "\u{C}", "n": "\n", "r": "\r", "t": "\t",
    "v": "\u{B}", "\n": "", "\r": "",
  ]

  /// Whether an unquoted word is a number or a literal.
  static func isValue(_ word: Span<UInt8>) -> Bool {
    if shortDecimal(word) != nil { return true }
    let text: String = verbatim(word)
    return literals.contains(text) || (text.utf8.contains(where: isDigit) && Double(text) != nil)
  }

  /// The value of a word that `isValue` accepts and that is not `true`, `false` or `null`.
  static func number(_ word: Span<UInt8>) throws -> Double {
    let first: Int = isDigit(word[0]) ? 0 : 1
    guard word.count < first + 2 || word[first] != UInt8(ascii: "0") || !isDigit(word[first + 1]) else {
      throw Fault("this value is malformed. Write the number without a leading zero.")
    }
    if let number = shortDecimal(word) { return number }
    let text: String = verbatim(word)
    guard let number = Double(text), number.isFinite || literals.contains(text) else {
      throw Fault("this value is malformed. A number must be finite.")
    }
    return number
  }

  /// The value of up to 15 digits with an optional minus sign and point, which is nearly every number in a file.
  /// The digits and the power of ten are both exact in a `Double`, so their quotient is rounded correctly.
  static func shortDecimal(_ word: Span<UInt8>) -> Double? {
    guard !word.isEmpty, word.count <= 15 else { return nil }
    let isNegative: Bool = word[0] == UInt8(ascii: "-")
    var digits: Int?
    var divisor: Double?
    for index in (isNegative ? 1 : 0)..<word.count {
      if isDigit(word[index]) {
        digits = (digits ?? 0) * 10 + Int(word[index] - UInt8(ascii: "0"))
        divisor? *= 10
      } else if word[index] == UInt8(ascii: "."), divisor == nil {
        divisor = 1
      } else {
        return nil
      }
    }
    return digits.map { (isNegative ? -Double($0) : Double($0)) / (divisor ?? 1) }
  }

  /// The text that stands between a pair of quotes, with its escapes resolved. The parser has made sure that a byte
  /// follows each backslash.
  static func string(_ inside: Span<UInt8>) throws -> String {
    for index in inside.indices where inside[index] == UInt8(ascii: "\\") || inside[index] == 0 {
      guard let text = unescaped(inside) else {
        throw Fault(
          "this value is malformed. Text takes JSON's escapes, except \\u0000; write a backslash as \\\\.")
      }
      return text
    }
    return verbatim(inside)
  }

  /// The buffer does not outlive the call that copies it.
  private static func verbatim(_ bytes: Span<UInt8>) -> String {
    bytes.withUnsafeBufferPointer { String(decoding: $0, as: UTF8.self) }
  }

  private static func unescaped(_ bytes: Span<UInt8>) -> String? {
    var text: [UInt8] = []
    text.reserveCapacity(bytes.count)
    var index: Int = 0
    while index < bytes.count {
      let byte: UInt8 = bytes[index]
      if byte != UInt8(ascii: "\\") {
        text.append(byte)
        index += 1
      } else if let replacement = escapes[Unicode.Scalar(bytes[index + 1])] {
        text += replacement.utf8
        let endsWindowsLine: Bool =
          bytes[index + 1] == 0x0D && index + 2 < bytes.count && bytes[index + 2] == 0x0A
        index += endsWindowsLine ? 3 : 2
      } else {
        // A character past U+FFFF takes two escapes, so all adjacent ones are decoded together.
        var units: [UInt16] = []
        while let unit = codeUnit(in: bytes, at: &index) { units.append(unit) }
        guard !units.isEmpty, let characters = String(validating: units, as: UTF16.self) else { return nil }
        text += characters.utf8
      }
    }
    return text.contains(0) ? nil : String(decoding: text, as: UTF8.self)
  }

  /// Reads `\uXXXX` or `\xXX`, and moves `index` past it.
  private static func codeUnit(in bytes: Span<UInt8>, at index: inout Int) -> UInt16? {
    guard index < bytes.count, bytes[index] == UInt8(ascii: "\\") else { return nil }
    let letter: Unicode.Scalar = Unicode.Scalar(bytes[index + 1])
    let end: Int = index + (letter == "u" ? 6 : 4)
    guard letter == "u" || letter == "x", end <= bytes.count else { return nil }
    let digits: String = verbatim(bytes.extracting(index + 2..<end))
    guard digits.first?.isHexDigit == true, let unit = UInt16(digits, radix: 16) else { return nil }
    index = end
    return unit
  }

  private static func isDigit(_ byte: UInt8) -> Bool { byte &- UInt8(ascii: "0") < 10 }
}
