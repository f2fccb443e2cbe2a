/// Measures, shortens and wraps text, given the width of each character.
package struct TextMetrics: Sendable {
  /// In a terminal's columns.
  package static let terminal: TextMetrics = TextMetrics { $0.isWide ? 2 : 1 }

  let advance: @Sendable (Character) -> Double

  package init(advance: @escaping @Sendable (Character) -> Double) { self.advance = advance }

  package func width(of text: String) -> Double { text.reduce(0) { $0 + advance($1) } }

  /// Replaces the middle with `…`, because long names tend to differ at their start or their end.
  package func shorten(_ text: String, to limit: Double) -> String {
    guard width(of: text) > limit else { return text }
    let half: Double = (limit - advance("…")) / 2
    return String(text.prefix(fitting(text, in: half))) + "…"
      + text.suffix(fitting(text.reversed(), in: half))
  }

  /// Breaks at spaces. A word that is longer than a line breaks before a dot, which suits a node's path, or
  /// else wherever the line is full.
  package func wrap(_ text: String, to limit: Double) -> [String] {
    var lines: [String] = []
    var rest: Substring = text[...]
    while !rest.isEmpty {
      var end: String.Index = rest.index(rest.startIndex, offsetBy: max(1, fitting(rest, in: limit)))
      if end < rest.endIndex, let space = rest[...end].lastIndex(of: " ") ?? rest[...end].lastIndex(of: "."),
        space > rest.startIndex
      {
        end = space
      }
      lines.append(String(rest[..<end]))
      rest = rest[end...].drop { $0 == " " }
    }
    return lines
  }

  private func fitting(_ characters: some Sequence<Character>, in limit: Double) -> Int {
    var used: Double = 0
    return characters.prefix { character in
      used += advance(character)
      return used <= limit
    }.count
  }
}

extension Character {
  /// Whether it takes two columns of a terminal, as East Asian scripts and emoji do.
  package var isWide: Bool {
    guard !isASCII, let scalar = unicodeScalars.first else { return false }
    switch scalar.value {
    case 0x1100...0x115F, 0x2E80...0xA4CF, 0xAC00...0xD7A3, 0xF900...0xFAFF, 0xFF00...0xFF60,
      0x20000...0x3FFFD:
      return true
    default:
      return scalar.properties.isEmojiPresentation
    }
  }
}

extension String {
  /// A name shortened to 32 columns, so that a title or a table has room for more than the name.
  package var brief: String { TextMetrics.terminal.shorten(self, to: 32) }
}
