import BenchResults
import BenchSupport

/// The forms in which a gate reports.
package enum GateFormat: String, CaseIterable, Sendable {
  case terminal, markdown, junit, json

  /// A comment on a pull request holds 65,536 characters. No character is shorter than a byte, so this fits.
  private static let markdownBytes: Int = 65_000

  /// `allowed` are the verdicts that the user lets pass. `width` is the terminal's, if the report goes to one.
  package func text(
    for comparison: Comparison, allowing allowed: Set<Verdict> = [], width: Int? = nil, color: Bool = false
  ) throws
    -> String
  {
    let summary: GateSummary = GateSummary(comparison: comparison)
    switch self {
    case .terminal: return Self.terminal(summary, width: width ?? 120, color: color)
    case .markdown: return Self.markdown(summary)
    case .junit: return JUnitDocument(comparison, allowing: allowed).text
    case .json: return try GateJSON(comparison).jsonText()
    }
  }

  /// A line for each case that failed, and for whatever kept the comparison from being made.
  package static func failures(in comparison: Comparison) -> [String] {
    comparison.cases.filter { $0.verdict == .failed }.flatMap(\.lines).map(\.text) + comparison.obstacles
  }

  private static func terminal(_ summary: GateSummary, width: Int, color: Bool) -> String {
    // Notes are not wrapped, so that a command in one can be copied, and a log can be searched for one.
    func lines(_ notes: [Note]) -> [String] {
      notes.map { $0.emphasis.paint($0.text.printable, color: color) }
    }
    let cases: [CaseVerdict] = summary.comparison.cases
    let sections: [[String]] = [
      summary.table(of: cases)?.terminalLines(width: width, color: color) ?? [],
      [summary.legend?.text, summary.trace].compactMap(\.self).flatMap {
        TextMetrics.terminal.wrap($0.printable, to: Double(min(width, 100))).map {
          Emphasis.muted.paint($0, color: color)
        }
      },
      lines(
        cases.flatMap(\.lines) + summary.warnings
          + summary.errors),
      lines([summary.headline]),
    ]
    return sections.filter { !$0.isEmpty }.map { $0.joined(separator: "\n") }.joined(separator: "\n\n") + "\n"
  }

  /// Leaves out cases, the least serious first, until the text fits in a comment.
  private static func markdown(_ summary: GateSummary) -> String {
    var shown: Int = min(summary.comparison.cases.count, 2000)
    var text: String = markdown(summary, showing: shown)
    while text.utf8.count > markdownBytes, shown > 0 {
      shown = shown * 3 / 4
      text = markdown(summary, showing: shown)
    }
    return text
  }

  private static func markdown(_ summary: GateSummary, showing shown: Int) -> String {
    func clipped(_ text: String) -> String {
      text.utf8.count > 1000 ? String(decoding: text.utf8.prefix(1000), as: UTF8.self) + "…" : text
    }
    func item(_ text: String, depth: Int = 0) -> String {
      String(repeating: "  ", count: depth) + "- " + clipped(text).markdownLine
    }
    func items(of judged: CaseVerdict) -> [String] {
      guard let note = judged.note else { return [] }
      let causes: [String] = judged.causes.flatMap { cause in
        [item(cause.heading, depth: 1)] + cause.lines(isAligned: false).map { item($0, depth: 2) }
      }
      return [item(note.text)] + judged.reasons.dropFirst().map { item($0, depth: 1) } + causes
        + judged.causeNotes.map { item($0, depth: 1) }
    }
    func list(_ items: [String]) -> String? { items.isEmpty ? nil : items.joined(separator: "\n") }
    let cases: [CaseVerdict] = Array(summary.comparison.cases.prefix(shown))
    let hidden: Int = summary.comparison.cases.count - shown
    let blocks: [String?] = [
      "### LayoutBench", "**\(clipped(summary.headline.text).markdownEscaped)**",
      list(summary.errors.prefix(5).map { item($0.text) } + cases.flatMap(items)),
      summary.table(of: cases.filter { $0.verdict != .unchanged })?.markdown,
      summary.table(of: cases.filter { $0.verdict == .unchanged }).map {
        "<details><summary>Unchanged</summary>\n\n\($0.markdown)\n\n</details>"
      },
      hidden > 0 ? "Left out for length: \(Format.count(hidden, "case")). `--format json` has all." : nil,
      list(summary.warnings.prefix(5).map { item($0.text) }), summary.legend?.text.markdownEscaped,
      summary.trace.map { clipped($0).markdownLine },
    ]
    return blocks.compactMap(\.self).joined(separator: "\n\n") + "\n"
  }
}
