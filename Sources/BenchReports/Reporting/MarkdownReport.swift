import BenchResults
import BenchSupport

/// The whole report as Markdown, and the parts of it that a document's markers can ask for.
struct MarkdownReport {
  let run: RunSummary

  init(_ data: ReportData) { run = RunSummary(data) }

  var text: String {
    let hasSuites: Bool = Set(run.run.scenes.map(\.suiteName)).count > 1
    let scenes: [String?] = run.scenes.flatMap { ["## \($0.scene.title.markdownEscaped)", Self.scene($0)] }
    let title: String = "# \((run.data.title ?? "LayoutBench").markdownEscaped)"
    return Self.blocks(
      [title, summary, hasSuites ? suites : nil, times] + scenes + ["## Notes", notes, machine]) + "\n"
  }

  /// A part with the user's title above it and its trace below, so that it can be judged wherever it stands.
  func standalone(_ part: String, trace: Trace? = nil) -> String {
    Self.blocks([
      run.data.title.map { "**\($0.split(separator: " ").joined(separator: " ").markdownEscaped)**" }, part,
      "<sub>\((trace ?? Trace([run.run])).text.markdownEscaped)</sub>",
    ])
  }

  var summary: String {
    Self.blocks([
      "**\(run.headline.markdownLine).** \(run.evidence.markdownEscaped)",
      Self.list(run.warnings + run.failures + run.omissions), run.standings?.markdown,
    ])
  }

  var times: String {
    let reference: String = run.data.reference.map { ", and speed compared with \($0.markdownEscaped)" } ?? ""
    let caption: String =
      "Time for \(run.phase) at \(Format.count(run.run.baseThreads, "thread"))\(reference); the fastest are bold."
    return Self.blocks([caption, run.times.markdown])
  }

  var suites: String {
    let suites: SuiteSummary = SuiteSummary(run.data)
    return Self.blocks([suites.caption.markdownEscaped, suites.table.markdown, Self.list(suites.notes)])
  }

  var winners: String { Self.blocks([run.sceneWinners().markdown, run.phaseWinners?.markdown]) }

  var support: String { Self.blocks([run.statuses.markdown, run.features.markdown]) }

  var notes: String {
    Self.blocks([Explanations.legend(for: run.run).markdownEscaped, Self.list(run.engineNotes)])
  }

  var machine: String {
    let trace: Trace = Trace([run.run])
    let sentences: [String] = ["Measured on: \(trace.machine.sentence)"] + trace.sentences.dropLast()
    return sentences.joined(separator: " ").markdownEscaped
  }

  static func scene(_ scene: SceneSummary) -> String {
    blocks([
      "\(scene.facts.markdownEscaped). \(scene.verdict.markdownEscaped)", scene.mainTable?.markdown,
      scene.phaseTable?.markdown, scene.scrollTable?.markdown, list(scene.notes),
    ])
  }

  private static func list(_ notes: [Note]) -> String? {
    notes.isEmpty ? nil : notes.map { "- \($0.text.markdownLine)" }.joined(separator: "\n")
  }

  private static func blocks(_ blocks: [String?]) -> String {
    blocks.compactMap(\.self).joined(separator: "\n\n")
  }
}
