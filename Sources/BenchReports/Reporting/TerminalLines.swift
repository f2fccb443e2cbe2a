import BenchSupport

/// Turns notes and tables into lines that fit a terminal.
struct TerminalLines {
  /// Running text is wrapped here even in a wider terminal, because longer lines are hard to read.
  private static let widestText: Int = 120
  private static let indent: String = "  "

  let width: Int
  let color: Bool

  /// The sections that have lines, with an empty line between them.
  static func text(of sections: [[String]]) -> String {
    sections.filter { !$0.isEmpty }.map { $0.joined(separator: "\n") }.joined(separator: "\n\n") + "\n"
  }

  /// Each note is wrapped, and its later lines are indented further.
  func lines(_ notes: [Note], indent: String = "") -> [String] {
    let room: Double = Double(min(width, Self.widestText) - Self.indent.count - indent.count)
    return notes.flatMap { note in
      TextMetrics.terminal.wrap(note.text.printable, to: room).enumerated().map {
        indent + ($0.offset > 0 ? Self.indent : "") + note.emphasis.paint($0.element, color: color)
      }
    }
  }

  func indented(_ notes: [Note]) -> [String] { lines(notes, indent: Self.indent) }

  func lines(_ table: Table?) -> [String] {
    table?.terminalLines(width: width - Self.indent.count, color: color).map { Self.indent + $0 } ?? []
  }
}
