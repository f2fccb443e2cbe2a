import BenchResults
import BenchSupport

/// One web page that loads nothing from the network. It opens with the answer, and all detail is folded below that.
package struct HTMLReport {
  private let data: ReportData
  private let answer: Answer
  private let charts: [Chart]
  /// The title of each scene, and the `id` of its section.
  private let anchors: [(scene: String, id: String)]

  /// `runs` is not empty.
  package static func page(for runs: [RunResults]) -> String { page(for: ReportData(runs)) }

  static func page(for data: ReportData) -> String { HTMLReport(data).page }

  init(_ data: ReportData) {
    self.data = data
    answer = Answer(data)
    charts = ChartCatalogue(data).charts
    anchors = answer.parts.flatMap { $0.run.scenes.map(\.title) }.uniqued().enumerated().map {
      ($1, "scene-\($0 + 1)-\($1.slug)")
    }
  }

  var title: String { data.title ?? "LayoutBench: \(answer.opening)" }

  /// What a window of this width shows when the page opens, as an SVG image. The image holds the page's own markup
  /// and styles, so the reader's browser draws it, and making it needs none.
  func firstScreen(width: Double?) -> String {
    let size: String = "width=\"\(Format.plain(width ?? 1232))\" height=\"844\""
    return """
      <svg xmlns="http://www.w3.org/2000/svg" \(size) viewBox="0 0 \(Format.plain(width ?? 1232)) 844" role="img">
      <title>\(title.markupEscaped)</title>
      <style>\(Markup.styles.replacing("<", with: "&lt;"))</style>
      <rect class="f-paper" \(size)/>
      <foreignObject \(size)><body xmlns="http://www.w3.org/1999/xhtml">
      \(body(fillsFolds: false))
      </body></foreignObject>
      <rect class="s-grid" fill="none" stroke-width="2" \(size)/>
      </svg>

      """
  }

  private var page: String { Markup.page(title: title, body: body(fillsFolds: true)) }

  /// It is also well-formed XML, which `firstScreen` needs.
  private func body(fillsFolds: Bool) -> String {
    let details: [(title: String, hint: String, body: String)] = [
      ("Growth", "Time against the size of a scene", Markup.figures(charts(of: [.cells, .depth]))),
      ("Change", "This run beside earlier ones", change),
      ("Times", "Every engine on every scene, and the winner of each scene and phase", times),
      ("All cases", "Every figure, in tables that can be sorted", cases),
      ("Support", "What each engine got right, and what it declares", support),
      ("Method", "How the figures were made, and on which machine", method),
    ].filter { !$0.body.isEmpty }
    let links: [String] = (["Scenes"] + details.map(\.title)).map { "<a href=\"#\($0.slug)\">\($0)</a>" }
    let folds: [String] = details.map {
      Markup.fold(id: $0.title.slug, title: $0.title, hint: $0.hint, body: fillsFolds ? $0.body : "")
    }
    let scenes: [String] = anchors.map { title, id in
      let own: [SceneSummary] = answer.parts.compactMap { $0.scenes.first { $0.scene.title == title } }
      let hint: String = own.map { "\(Conditions(of: $0.run).title): \($0.verdict)" }.joined(separator: " ")
      return Markup.fold(id: id, title: title, hint: hint, body: fillsFolds ? own.map(section).joined() : "")
    }
    return """
      <nav aria-label="Sections"><b>LayoutBench</b> \(links.joined(separator: " "))</nav>
      <main>
      \(header)
      <section id="scenes">
      <h2>Scenes</h2>
      \(scenes.joined(separator: "\n"))
      </section>
      <section>
      <h2>Details</h2>
      \(folds.joined(separator: "\n"))
      </section>
      </main>
      """
  }

  /// The first screen has the answer. Below it is whether the engines are right, and where the figures come from.
  private var header: String {
    let lead: String =
      data.title == nil ? "" : "<p class=\"lead\">\(answer.opening.sentence.markupEscaped)</p>"
    // For one suite on which nothing failed, that chart would only repeat the overall one.
    let hasSuites: Bool =
      Set(data.run.scenes.map(\.suiteName)).count > 1 || !answer.collect(\.failures).isEmpty
    let frames: [Chart] = charts.filter { $0.kind == .frameTimes && ($0.scene == nil || anchors.count == 1) }
    return """
      <header>
      <h1>\((data.title ?? answer.opening).markupEscaped)</h1>\(lead)
      \(Markup.list(answer.warnings))
      <div class="answer">
      <div>\(answer.html)
      \(Markup.list(answer.notes))</div>
      <div>\(charts(of: [.overall]).map(Markup.figure).joined())</div>
      </div>
      \(Markup.figures(frames + (hasSuites ? charts(of: [.suites]) : [])))
      <div class="fine">\(Markup.list(answer.collect(\.engineNotes)))<p>\(data.wholeTrace.text.markupEscaped)</p></div>
      </header>
      """
  }

  private func section(of own: SceneSummary) -> String {
    let (title, conditions): (String, Conditions) = (own.scene.title, Conditions(of: own.run))
    let tables: [(title: String, table: Table?)] = [
      ("Figures for \(own.phase)", own.mainTable), ("Other phases", own.phaseTable),
      ("Frames of a scroll", own.scrollTable), ("Steps of the replay", [own].stepTable),
      ("Time by kind of change", own.changeTable),
    ]
    let figures: [String] = charts.filter {
      $0.scene == title && $0.conditions == conditions && $0.kind != .trend
    }
    .map(Markup.narrowFigure)
    let trace: Trace? = answer.parts.first { $0.data.conditions == conditions }?.data.trace(scene: title)
    return """
      <h4>\(conditions.title.markupEscaped)</h4>
      <p class="muted">\(own.facts.sentence.markupEscaped)</p>
      \(Markup.list(own.notes))
      <div class="thirds">\(figures.joined(separator: "\n"))</div>
      \(tables.compactMap { name, table in table.map { Markup.titled("\(name), with \(conditions.phrase)", $0) } }.joined())
      <div class="fine"><p>\(Explanations.legend(for: own.run).markupEscaped)</p>
      <p>\((trace?.text ?? "").markupEscaped)</p></div>
      """
  }

  private var change: String {
    guard data.runs.count > 1 else { return "" }
    let rows: [[Table.Cell]] = data.runs.map { run in
      [run.label, run.environment.date, run.environment.processor, RunSummary(data.only(run)).headline].map {
        Table.Cell($0)
      }
    }
    let table: Table = Table(
      columns: ["run", "date", "machine", "outcome"].map(Table.Column.text), rows: rows)
    let figures: String = Markup.figures(charts(of: [.compare, .trend]))
    return "<p>The rest of this page takes each scene from the last of \(data.runs.count) runs that has it."
      + (figures.isEmpty ? " No two runs timed a scene with the same engine." : "")
      + "</p>\n\(figures)\n\(Markup.titled("Runs with \(data.conditions.phrase)", table))"
  }

  private var times: String {
    let ids: [String: String] = Dictionary(anchors.map { ($0.scene, $0.id) }) { first, _ in first }
    let winners: String = eachPart("The fastest engine on each scene") { part in
      part.sceneWinners(anchors: part.run.scenes.map { ids[$0.title] ?? "" })
    }
    return eachPart("Time for \(answer.parts[0].phase)", \.times) + winners
      + eachPart("The fastest engine in each phase", \.phaseWinners)
  }

  private var cases: String {
    "<p class=\"muted\">Select a column's heading to sort by it.</p>\n"
      + eachPart("Times", isSortable: true, \.caseTimes)
      + eachPart("Other figures for \(answer.parts[0].phase)", isSortable: true, \.caseMetrics)
  }

  private var support: String {
    eachPart("What each engine got right", \.statuses)
      + Markup.titled("What each engine declares", answer.parts[0].features)
  }

  private var method: String {
    Markup.list(MethodDescription.steps(of: data.run).map { Note($0) })
      + Markup.titled("Phases", MethodDescription.phases(of: data.run))
      + Markup.titled("Engines", answer.parts[0].engines)
      + eachPart("Machine and settings") { MethodDescription.settings(of: $0.run) }
  }

  /// A table for each of the conditions, which its title names.
  private func eachPart(_ title: String, isSortable: Bool = false, _ table: (RunSummary) -> Table?) -> String
  {
    answer.parts.compactMap { part in
      table(part).map {
        Markup.titled("\(title), with \(part.data.conditions.phrase)", $0, isSortable: isSortable)
      }
    }.joined()
  }

  private func charts(of kinds: [Chart.Kind]) -> [Chart] { charts.filter { kinds.contains($0.kind) } }
}
