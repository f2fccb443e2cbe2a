import Results
import Summaries
import TextFormatting

/// The report that a run ends with.
package enum TerminalReport {
  private static let width: Int = 100

  package static func text(for run: RunResults, phase: Phase? = nil, color: Bool) -> String {
    let summary: RunSummary = RunSummary(run, phase: phase)
    func lines(_ notes: [Note], indent: String = "") -> [String] {
      notes.flatMap { note in
        TextMetrics.terminal.wrap(note.text.printable, to: Double(width - 2 - indent.count)).enumerated().map
        {
          indent + ($0.offset > 0 ? "  " : "") + note.emphasis.paint($0.element, color: color)
        }
      }
    }
    func lines(_ table: Table?) -> [String] {
      table?.terminalLines(width: width - 2, color: color).map { "  \($0)" } ?? []
    }
    var sections: [[String]] = [lines([Note(run.provenance, emphasis: .muted)] + summary.warnings)]
    for scene in summary.scenes {
      let heading: [String] = lines([Note("\(scene.scene.title): \(scene.facts)", emphasis: .strong)])
      let verdict: [String] = lines([Note(scene.verdict)], indent: "  ")
      let tables: [String] = lines(scene.mainTable?.joined(with: scene.phaseTable)) + lines(scene.scrollTable)
      sections.append(heading + verdict + tables + lines(scene.notes, indent: "  "))
    }
    if !run.timedPhases.isEmpty {
      sections.append(lines([Note(Wording.legend, emphasis: .muted)] + summary.engineNotes))
    }
    if run.scenes.count != 1 {
      sections.append(lines([Note(summary.verdict, emphasis: .strong)]) + lines(summary.standingsTable))
    }
    return sections.map { $0.joined(separator: "\n") }.joined(separator: "\n\n") + "\n"
  }
}
