import LayoutScene

/// Leaves as HTML that measures like the default text measurer, whatever fonts the browser has.
///
/// Each word is an inline block of its own width, and the text around them has no size but its word spacing.
/// The words are split here, not taken from the measurer, so that a browser checks that too.
enum TextHTML {
  /// A `p` is as much wider than its node as a line may overshoot. Monospace glyphs advance about 0.6 em.
  static let rules: String = """
    p { margin: 0; width: calc(100% + \(fitTolerance)px); overflow-y: clip; font: 0/0 monospace; word-spacing: var(--advance) }
    p span { display: inline-block; overflow: hidden; white-space: pre; height: var(--line); vertical-align: var(--drop);
      font: calc(var(--advance) / 0.61) / var(--line) monospace; word-spacing: 0 }
    figure { margin: 0; background: #ffd8a899 }
    """

  static func markup(for content: Content) -> String {
    switch content {
    case .fixed(let size):
      "<figure style=\"width:\(size.width.pixels);height:\(size.height.pixels)\"></figure>"
    case .text(let text): markup(for: text)
    }
  }

  static func escaped(_ text: String) -> String {
    var result: String = ""
    for scalar in text.unicodeScalars {
      switch scalar {
      case "&", "<", ">", "\"", "'": result += "&#\(scalar.value);"
      case ..<" ": result += "\u{FFFD}"
      default: result.unicodeScalars.append(scalar)
      }
    }
    return result
  }

  private static func markup(for text: Text) -> String {
    let advance: Float = text.fontSize / 2
    let baseline: Float = (text.lineHeight - text.fontSize) / 2 + 0.8 * text.fontSize
    // A baseline below the words would make their line taller.
    let drop: Float = min(baseline - text.lineHeight, 0)
    let limit: String = text.maxLines.map { ";max-height:\((Float($0) * text.lineHeight).pixels)" } ?? ""
    var lines: [String] = text.string.unicodeScalars.split(separator: "\n", omittingEmptySubsequences: false)
      .map { line(of: $0, advance: advance) }
    if lines.last == "" { lines.removeLast() }
    let words: String = lines.map { $0.isEmpty ? word("", advance: 0) : $0 }.joined(separator: "<br>")
    return
      "<p dir=auto style=\"--advance:\(advance.pixels);--line:\(text.lineHeight.pixels);--drop:\(drop.pixels)\(limit)\">"
      + words + "</p>"
  }

  /// Browsers may break between any two inline blocks, so U+200B needs no markup.
  private static func line(of paragraph: Substring.UnicodeScalarView, advance: Float) -> String {
    let groups: [Substring.UnicodeScalarView] = paragraph.split { $0 == " " || $0 == "\t" || $0 == "\r" }
    let opening: String = groups.first?.first == "\u{200B}" ? word("", advance: 0) : ""
    return opening
      + groups.map { $0.split(separator: "\u{200B}").map { word(String($0), advance: advance) }.joined() }
      .joined(separator: " ")
  }

  private static func word(_ word: String, advance: Float) -> String {
    "<span style=width:\((Float(word.count) * advance).pixels)>\(escaped(word))</span>"
  }
}
