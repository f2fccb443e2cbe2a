/// Names come from users' files and from plugins. These properties escape a name for each output format, so
/// that it can never act as markup or as a command.
///
/// They work on Unicode scalars, because a `<` followed by a combining mark is not equal to the `Character` `<`.
extension String {
  /// One line, without the characters that control a terminal, change the writing direction or are illegal in XML.
  package var printable: String {
    replacingScalars { scalar in
      switch scalar.value {
      case 0x09...0x0D, 0x2028, 0x2029: " "
      case 0..<0x20, 0x7F...0x9F, 0x202A...0x202E, 0x2066...0x2069, 0xFFFE, 0xFFFF: "\u{FFFD}"
      default: nil
      }
    }
  }

  /// For the text and the attributes of HTML, SVG and XML.
  package var markupEscaped: String {
    printable.replacingScalars { scalar in
      switch scalar {
      case "&": "&amp;"
      case "<": "&lt;"
      case ">": "&gt;"
      case "\"": "&quot;"
      case "'": "&#39;"
      default: nil
      }
    }
  }

  /// For Markdown's table cells, and for anywhere in a line but its start.
  package var markdownEscaped: String {
    printable.replacingScalars { scalar in
      switch scalar {
      case "&": "&amp;"
      case "<": "&lt;"
      case ">": "&gt;"
      case "\\", "`", "*", "_", "[", "]", "|", "~", "$", "#", "@": "\\\(scalar)"
      default: nil
      }
    }
  }

  /// For the start of a line, where `-`, `+` and `1.` would begin a list and spaces a block of code.
  package var markdownLine: String {
    let text: Substring = markdownEscaped.drop { $0 == " " }
    let digits: Substring = text.prefix(while: \.isNumber)
    let rest: Substring = text.dropFirst(digits.count)
    return rest.first.map("-+.)".contains) == true ? "\(digits)\\\(rest)" : String(text)
  }

  /// For a field of CSV. Text that a spreadsheet would run as a formula gets a leading `'`.
  package var csvField: String {
    let text: String = printable
    let isFormula: Bool = text.unicodeScalars.first { $0 != " " }.map("=+-@".unicodeScalars.contains) ?? false
    let field: String = isFormula ? "'\(text)" : text
    guard field.unicodeScalars.contains(where: ",;\"".unicodeScalars.contains) else { return field }
    return "\"\(field.replacingScalars { $0 == "\"" ? "\"\"" : nil })\""
  }

  /// Lower-case ASCII letters and digits joined by dashes: safe in a file name, a link and an `id`.
  package var slug: String {
    let words: [String.UTF8View.SubSequence] = lowercased().utf8.split { byte in
      !(UInt8(ascii: "a")...UInt8(ascii: "z")).contains(byte)
        && !(UInt8(ascii: "0")...UInt8(ascii: "9")).contains(byte)
    }
    return String(words.map { String(decoding: $0, as: UTF8.self) }.joined(separator: "-").prefix(60))
  }

  package func replacingScalars(_ replacement: (Unicode.Scalar) -> String?) -> String {
    guard unicodeScalars.contains(where: { replacement($0) != nil }) else { return self }
    var result: String = ""
    for scalar in unicodeScalars {
      if let text = replacement(scalar) { result += text } else { result.unicodeScalars.append(scalar) }
    }
    return result
  }
}

extension String {
  /// The text with a full stop added, unless it already ends like a sentence.
  package var sentence: String { last.map(".!?".contains) ?? true ? self : "\(self)." }
}
