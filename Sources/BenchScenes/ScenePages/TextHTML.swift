import LayoutEngine

/// Writes the content of leaves as HTML that has the default text measurer's sizes, whatever fonts the browser has.
///
/// Each word is an inline block of its own width, and the spaces between words get their width from `word-spacing`.
/// The words are split here, not taken from the measurer, so that a browser checks that too.
enum TextHTML {
  /// A `p` is wider than its node by the tolerance with which a word still fits. The font size only makes the
  /// letters fill their block, since a monospace glyph is about 0.6 em wide.
  static let rules: String = """
    p { margin: 0; width: calc(100% + \(fitTolerance)px); overflow-y: clip; font: 0/0 monospace; word-spacing: var(--advance) }
    p span { display: inline-block; overflow: hidden; white-space: pre; height: var(--line); vertical-align: var(--drop);
      font: calc(var(--advance) / 0.61) / var(--line) monospace; word-spacing: 0 }
    p b { display: inline-block; background: linear-gradient(#0000 30%, #8791a888 0 70%, #0000 0) }
    figure { margin: 0; background: #ffd8a899 }
    """

  static func markup(for content: Content) -> String {
    switch content {
    case .fixed(let size):
      "<figure style=\"width:\(size.width.pixels);height:\(size.height.pixels)\"></figure>"
    case .text(let text): text.measured.map { markup(for: $0, of: text) } ?? markup(for: text)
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

  /// Each word is a bar. Each space is an element of its own, because spaces differ in width.
  private static func markup(for run: MeasuredWords, of text: Text) -> String {
    var html: String = "<p style=\"--advance:0px\(heightLimit(of: text))\">"
    for (index, word) in run.words.enumerated() {
      if index > 0, word.startsLine {
        html += "<br>"
      } else if index > 0, word.space > 0 {
        html += "<i style=word-spacing:\(word.space.pixels)> </i>"
      }
      html += "<b style=width:\(word.width.pixels);height:\((word.above + word.below).pixels);"
      html += "vertical-align:\((-word.below).pixels)></b>"
    }
    return html + "</p>"
  }

  private static func heightLimit(of text: Text) -> String {
    text.maxLines.map { ";max-height:\((Float($0) * text.lineHeight).pixels)" } ?? ""
  }

  private static func markup(for text: Text) -> String {
    let advance: Float = text.fontSize / 2
    let baseline: Float = (text.lineHeight - text.fontSize) / 2 + 0.8 * text.fontSize
    // A baseline below the words would make their line taller.
    let drop: Float = min(baseline - text.lineHeight, 0)
    let limit: String = heightLimit(of: text)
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
