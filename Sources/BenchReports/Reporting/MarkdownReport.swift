import BenchResults
import BenchSupport

/// The whole report as Markdown, and the parts of it that a document's markers can ask for.
struct MarkdownReport {
  private let data: ReportData
  private let answer: Answer

  init(_ data: ReportData) {
    self.data = data
    answer = Answer(data)
  }

  var text: String {
    let hasSuites: Bool = Set(data.run.scenes.map(\.suiteName)).count > 1
    let standings: String = eachPart { part in part.standings.map { Self.named($0.markdown, part) } }
    let scenes: [String?] = sceneTitles.flatMap { ["## \($0.markdownEscaped)", scene(titled: $0)] }
    let title: String = "# \((data.title ?? "LayoutBench").markdownEscaped)"
    return Self.blocks(
      [title, summary, standings, hasSuites ? suites : nil, times] + scenes + ["## Notes", notes, machine])
      + "\n"
  }

  var sceneTitles: [String] { answer.parts.flatMap { $0.run.scenes.map(\.title) }.uniqued() }

  /// A part with the user's title above it and its trace below, so that it can be judged wherever it stands.
  func standalone(_ part: String, trace: Trace? = nil) -> String {
    Self.blocks([
      data.title.map { "**\($0.split(separator: " ").joined(separator: " ").markdownEscaped)**" }, part,
      "<sub>\((trace ?? data.wholeTrace).text.markdownEscaped)</sub>",
    ])
  }

  var summary: String {
    let findings: [String] = answer.findings.map {
      "- **\($0.headline.markdownEscaped).** \($0.evidence.markdownEscaped)"
    }
    return Self.blocks([
      "**\(answer.opening.markdownEscaped).**", findings.joined(separator: "\n"), answer.table.markdown,
      answer.caption.markdownEscaped, Self.list(answer.warnings + answer.notes),
    ])
  }

  var times: String {
    let reference: String = data.reference.map { ", and speed compared with \($0.markdownEscaped)" } ?? ""
    return eachPart { part in
      let caption: String =
        "Time for \(part.phase) at \(Format.count(part.run.baseThreads, "thread")) with "
        + "\(part.data.conditions.phrase.markdownEscaped)\(reference); the fastest are bold."
      return Self.blocks([
        caption, part.times.markdown, part.scenes.stepTable?.markdown,
        Self.list(part.data.selectionNotes.map { Note($0) }),
      ])
    }
  }

  var suites: String {
    eachPart { part in
      let suites: SuiteSummary = SuiteSummary(part.data)
      return Self.blocks([suites.caption.markdownEscaped, suites.table.markdown, Self.list(suites.notes)])
    }
  }

  var leads: String {
    get throws {
      let leads: LeadsSummary = try LeadsSummary(data)
      return Self.blocks([leads.caption.markdownEscaped, leads.table.markdown, Self.list(leads.notes)])
    }
  }

  var winners: String {
    eachPart { Self.named(Self.blocks([$0.sceneWinners().markdown, $0.phaseWinners?.markdown]), $0) }
  }

  var support: String {
    Self.blocks([eachPart { Self.named($0.statuses.markdown, $0) }, answer.parts[0].features.markdown])
  }

  var notes: String {
    Self.blocks([
      Explanations.legend(for: data.run).markdownEscaped, Self.list(answer.collect(\.engineNotes)),
    ])
  }

  var machine: String {
    let trace: Trace = data.wholeTrace
    let sentences: [String] = ["Measured on: \(trace.machine.sentence)"] + trace.sentences.dropLast()
    return sentences.joined(separator: " ").markdownEscaped
  }

  func scene(titled title: String) -> String {
    eachPart { $0.scenes.first { $0.scene.title == title }.map(Self.scene) }
  }

  private func eachPart(_ text: (RunSummary) -> String?) -> String { Self.blocks(answer.parts.map(text)) }

  private static func named(_ tables: String, _ part: RunSummary) -> String {
    blocks(["\(part.data.conditions.title.markdownEscaped):", tables])
  }

  private static func scene(_ scene: SceneSummary) -> String {
    blocks([
      "\(scene.facts.markdownEscaped). \(scene.verdict.markdownEscaped)", scene.mainTable?.markdown,
      scene.phaseTable?.markdown, scene.scrollTable?.markdown, [scene].stepTable?.markdown,
      scene.changeTable?.markdown, list(scene.notes),
    ])
  }

  static func list(_ notes: [Note]) -> String? {
    notes.isEmpty ? nil : notes.map { "- \($0.text.markdownLine)" }.joined(separator: "\n")
  }

  static func blocks(_ blocks: [String?]) -> String {
    blocks.compactMap(\.self).filter { !$0.isEmpty }.joined(separator: "\n\n")
  }
}
