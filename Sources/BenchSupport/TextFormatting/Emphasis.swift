/// How a piece of text stands out. Emphasis only repeats what the words say, so nothing is lost without colour.
package enum Emphasis: String, Sendable {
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
package struct Note: Sendable {
  package let text: String
  package let emphasis: Emphasis

  package init(_ text: String, emphasis: Emphasis = .plain) {
    self.text = text
    self.emphasis = emphasis
  }
}
