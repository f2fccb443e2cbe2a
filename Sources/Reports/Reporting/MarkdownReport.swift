import Summaries
import TextFormatting

/// The whole report as Markdown, and the parts of it that a document can hold.
package struct MarkdownReport {
  package let run: RunSummary

  package init(run: RunSummary) {
    self.run = run
  }

  package var text: String {
    let scenes: [String?] = run.scenes.flatMap { ["## \($0.scene.title.markdownEscaped)", Self.scene($0)] }
    return Self.blocks(["# LayoutBench", summary, times] + scenes + ["## Notes", notes, machine]) + "\n"
  }

  package var summary: String {
    Self.blocks([
      "**\(run.headline.markdownLine).** \(run.evidence.markdownEscaped)",
      Self.list(run.warnings + run.failures),
      run.standingsTable?.markdown,
    ])
  }

  package var times: String {
    let caption: String =
      "Time for \(run.phase) at \(Format.count(run.run.baseThreads, "thread")); the fastest are bold."
    return Self.blocks([caption, run.times.markdown])
  }

  package var winners: String { Self.blocks([run.sceneWinners.markdown, run.phaseWinners?.markdown]) }

  package var support: String { Self.blocks([run.statuses.markdown, run.features.markdown]) }

  package var notes: String { Self.blocks([Wording.legend.markdownEscaped, Self.list(run.engineNotes)]) }

  package var machine: String { "Measured on: \(run.run.provenance.markdownEscaped)" }

  package static func scene(_ scene: SceneSummary) -> String {
    blocks([
      "\(scene.facts.markdownEscaped). \(scene.verdict.markdownEscaped)", scene.mainTable?.markdown,
      scene.phaseTable?.markdown, scene.scrollTable?.markdown,
      list(scene.notes),
    ])
  }

  private static func list(_ notes: [Note]) -> String? {
    notes.isEmpty ? nil : notes.map { "- \($0.text.markdownLine)" }.joined(separator: "\n")
  }

  private static func blocks(_ blocks: [String?]) -> String {
    blocks.compactMap { $0 }.joined(separator: "\n\n")
  }
}
