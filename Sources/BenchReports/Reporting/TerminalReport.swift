import BenchResults
import BenchSupport

/// The report that a run ends with: the answer and one table or, if it is verbose, every figure after them.
package struct TerminalReport {
  /// The width for output that does not go to a terminal.
  package static let defaultWidth: Int = 100
  /// The short report has no more notes on single cases than this.
  private static let mostCaseNotes: Int = 8

  private let answer: Answer
  private let data: ReportData
  private let page: TerminalLines

  package static func text(for run: RunResults, width: Int = defaultWidth, color: Bool, isVerbose: Bool)
    -> String
  {
    text(for: ReportData([run]), width: width, color: color, isVerbose: isVerbose)
  }

  /// No line is longer than `width` columns.
  static func text(for data: ReportData, width: Int, color: Bool, isVerbose: Bool) -> String {
    let report: TerminalReport = TerminalReport(
      answer: Answer(data), data: data, page: TerminalLines(width: width, color: color))
    return TerminalLines.text(of: report.opening + (isVerbose ? report.details : report.ending))
  }

  private var opening: [[String]] {
    let title: [String] = [data.title, answer.opening.sentence].compactMap(\.self)
    return [
      page.lines(title.map { Note($0, emphasis: .strong) } + answer.warnings),
      page.lines(answer.findings.map { Note("\($0.headline). \($0.evidence)") }),
      page.lines(answer.table) + page.indented([Note(answer.caption, emphasis: .muted)]),
      page.lines(answer.notes),
    ]
  }

  /// What the short report cannot leave out: the steps of replays, why cases are not ranked, and what threads gave.
  private var ending: [[String]] {
    let notes: [Note] = answer.collect(Self.caseNotes)
    let hidden: Int = notes.count - Self.mostCaseNotes
    let more: String =
      "--verbose gives " + (hidden > 0 ? "\(Format.count(hidden, "more note")), and " : "")
      + "every scene's phases, threads and counts."
    let scenes: [SceneSummary] = answer.parts[0].scenes
    return [
      page.lines(scenes.stepTable), page.lines(scenes.count == 1 ? scenes[0].changeTable : nil),
      page.lines(notes.prefix(Self.mostCaseNotes) + answer.collect(Self.threadNotes)),
      page.lines([data.wholeTrace.text, more].map { Note($0, emphasis: .muted) }),
    ]
  }

  private var details: [[String]] {
    var sections: [[String]] = []
    for part in answer.parts {
      sections += part.scenes.map(section)
      if Set(part.run.scenes.map(\.suiteName)).count > 1 {
        let suites: SuiteSummary = SuiteSummary(part.data)
        sections.append(
          page.lines([Note(suites.caption)]) + page.lines(suites.table) + page.indented(suites.notes))
      }
      if part.run.scenes.count > 1, let standings = part.standings {
        let title: Note = Note(
          "Over \(part.sceneCount), with \(part.data.conditions.phrase)", emphasis: .strong)
        sections.append(page.lines([title]) + page.lines(standings))
      }
    }
    if !data.run.timedPhases.isEmpty {
      let legend: Note = Note(Explanations.legend(for: data.run), emphasis: .muted)
      sections.append(page.lines([legend] + answer.collect(\.engineNotes)))
    }
    return sections + [page.lines([Note(data.wholeTrace.text, emphasis: .muted)])]
  }

  private func section(of scene: SceneSummary) -> [String] {
    page.lines([Note("\(scene.scene.title): \(scene.facts)", emphasis: .strong)])
      + page.indented([Note(scene.verdict)]) + page.lines(scene.mainTable?.joined(with: scene.phaseTable))
      + page.lines(scene.scrollTable) + page.lines([scene].stepTable) + page.lines(scene.changeTable)
      + page.indented(scene.notes)
  }

  /// The notes on the ranked phase. Scenes with the same note share it, and faults come first.
  private static func caseNotes(of part: RunSummary) -> [Note] {
    let all: [(scene: String, note: Note)] = part.scenes.flatMap { own in
      var scene: SceneResult = own.scene
      for index in scene.cases.indices { scene.cases[index].phases.removeAll { $0.phase != own.phase } }
      return SceneSummary(scene, in: part.data).notes.map { (scene.title.brief, $0) }
    }
    let groups: [String: [(scene: String, note: Note)]] = Dictionary(grouping: all, by: \.note.text)
    let notes: [Note] = all.map(\.note.text).uniqued().compactMap { groups[$0] }.map { same in
      Note(
        "On \(Format.list(same.map(\.scene), limit: 3)), \(same[0].note.text)",
        emphasis: same[0].note.emphasis)
    }
    return [Emphasis.bad, .warning, .muted].flatMap { emphasis in notes.filter { $0.emphasis == emphasis } }
  }

  private static func threadNotes(of part: RunSummary) -> [Note] {
    let steps: [Scaling.Step] = part.scenes.flatMap { own in
      own.ranking.ranked.flatMap { own.scaling(of: $0.engine).steps }
    }.filter { $0.status == .ok && $0.speedUp != nil }
    guard let threads = steps.map(\.threads).max() else { return [] }
    let gains: [Double] = steps.filter { $0.threads == threads }.compactMap { $0.speedUp?.value }
    return [Note("\(threads) threads give \(Format.span(gains.min() ?? 1, gains.max() ?? 1))× the speed.")]
  }
}
