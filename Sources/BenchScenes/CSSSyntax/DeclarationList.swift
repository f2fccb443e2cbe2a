/// Splits a string of CSS, as in an HTML `style` attribute, into its declarations.
enum DeclarationList {
  static func parts(of text: String) throws -> [(name: String, value: String)] {
    guard text.utf8.count <= TermScanner.byteLimit else {
      throw Fault("this style is longer than the limit of \(TermScanner.byteLimit >> 20) MB.")
    }
    return try statements(in: text).filter { !$0.trimmed.isEmpty }.map { statement in
      let halves: [Substring] = statement.split(
        separator: ":", maxSplits: 1, omittingEmptySubsequences: false)
      guard halves.count == 2, !halves[0].contains("{") else {
        throw Fault(
          "found \(String(statement.trimmed.prefix(80)).quoted), but expected a declaration such as \"gap: 8px\", "
            + "without a selector or braces.")
      }
      return (String(halves[0].trimmed), String(halves[1].trimmed))
    }
  }

  /// The text between semicolons, without comments. One inside quotes or parentheses does not count, because
  /// `url()` can hold some.
  private static func statements(in text: String) throws -> [String] {
    var statements: [String] = [""]
    var (quote, depth): (Unicode.Scalar?, Int) = (nil, 0)
    var rest: Substring.UnicodeScalarView = text[...].unicodeScalars
    while var character = rest.popFirst() {
      switch character {
      case _ where quote != nil: if character == quote { quote = nil }
      case "'", "\"": quote = character
      case "(": depth += 1
      case ")": depth -= 1
      case "/" where rest.first == "*":
        rest.removeFirst()
        while let skipped = rest.popFirst(), skipped != "*" || rest.first != "/" {}
        rest = rest.dropFirst()
        character = " "
      case ";" where depth == 0:
        statements.append("")
        continue
      default: break
      }
      statements[statements.count - 1].unicodeScalars.append(character)
    }
    guard quote == nil, depth == 0 else {
      throw Fault("a quote or a parenthesis in this CSS has no partner.")
    }
    return statements
  }
}
