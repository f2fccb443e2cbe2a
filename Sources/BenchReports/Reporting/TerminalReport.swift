import BenchResults
import BenchSupport

/// The report that a run ends with.
package struct TerminalReport {
  /// The width for output that does not go to a terminal.
  package static let defaultWidth: Int = 100
  /// Running text is wrapped here even in a wider terminal, because longer lines are hard to read.
  private static let widestText: Int = 120
  private static let indent: String = "  "

  private let summary: RunSummary
  private let width: Int
  private let color: Bool

  package static func text(for run: RunResults, width: Int = defaultWidth, color: Bool) -> String {
    text(for: ReportData([run]), width: width, color: color)
  }

  /// No line is longer than `width` columns.
  static func text(for data: ReportData, width: Int, color: Bool) -> String {
    let report: TerminalReport = TerminalReport(summary: RunSummary(data), width: width, color: color)
    return report.sections.filter { !$0.isEmpty }.map { $0.joined(separator: "\n") }.joined(separator: "\n\n")
      + "\n"
  }

  /// The answer comes last, because that is what a terminal shows when the command ends.
  private var sections: [[String]] {
    let run: RunResults = summary.run
    let title: [Note] = summary.data.title.map { [Note($0, emphasis: .strong)] } ?? []
    var sections: [[String]] = [lines(title + [Note(Trace([run]).text, emphasis: .muted)] + summary.warnings)]
    sections += summary.scenes.map(section)
    if !run.timedPhases.isEmpty {
      sections.append(lines([Note(Explanations.legend(for: run), emphasis: .muted)] + summary.engineNotes))
    }
    if Set(run.scenes.map(\.suiteName)).count > 1 {
      let suites: SuiteSummary = SuiteSummary(summary.data)
      sections.append(
        lines([Note(suites.caption)]) + lines(suites.table) + lines(suites.notes, indent: Self.indent))
    }
    let verdict: Note = Note("\(summary.headline). \(summary.evidence)", emphasis: .strong)
    let overall: [String] = run.scenes.count == 1 ? [] : lines([verdict]) + lines(summary.standings)
    return sections + [overall + lines(summary.omissions, indent: Self.indent)]
  }

  private func section(of scene: SceneSummary) -> [String] {
    lines([Note("\(scene.scene.title): \(scene.facts)", emphasis: .strong)])
      + lines([Note(scene.verdict)], indent: Self.indent)
      + lines(scene.mainTable?.joined(with: scene.phaseTable))
      + lines(scene.scrollTable) + lines(scene.notes, indent: Self.indent)
  }

  /// Each note is wrapped, and its later lines are indented further.
  private func lines(_ notes: [Note], indent: String = "") -> [String] {
    let room: Double = Double(min(width, Self.widestText) - Self.indent.count - indent.count)
    return notes.flatMap { note in
      TextMetrics.terminal.wrap(note.text.printable, to: room).enumerated().map {
        indent + ($0.offset > 0 ? Self.indent : "") + note.emphasis.paint($0.element, color: color)
      }
    }
  }

  private func lines(_ table: Table?) -> [String] {
    table?.terminalLines(width: width - Self.indent.count, color: color).map { Self.indent + $0 } ?? []
  }
}
