/// How a piece of text stands out. The words always say the same, so nothing is lost without colour.
package enum Tone: String, Sendable {
  case plain, strong, muted, good, warning, bad

  /// Wraps the text in a terminal's colour codes, if `color` is set.
  package func paint(_ text: String, color: Bool) -> String {
    guard color, self != .plain, !text.isEmpty else { return text }
    return "\u{1B}[\(terminalCode)m\(text)\u{1B}[0m"
  }

  private var terminalCode: String {
    switch self {
    case .plain: "0"
    case .strong: "1"
    case .muted: "2"
    case .good: "1;32"
    case .warning: "33"
    case .bad: "31"
    }
  }
}

/// A sentence or two of plain text.
struct Note: Sendable {
  let text: String
  let tone: Tone

  init(_ text: String, tone: Tone = .plain) {
    self.text = text
    self.tone = tone
  }
}
