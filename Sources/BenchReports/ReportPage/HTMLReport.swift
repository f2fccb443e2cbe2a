import BenchResults
import BenchSupport

/// One web page that loads nothing from the network. It opens with the answer, and all detail is folded below that.
package struct HTMLReport {
  private let summary: RunSummary
  private let charts: [Chart]
  /// The `id` of each scene's section.
  private let anchors: [String]

  /// `runs` is not empty.
  package static func page(for runs: [RunResults]) -> String { page(for: ReportData(runs)) }

  static func page(for data: ReportData) -> String { HTMLReport(data).page }

  /// The page is about the last run. Earlier runs add the charts of change over time.
  init(_ data: ReportData) {
    summary = RunSummary(data)
    charts = ChartCatalogue(data).charts
    anchors = data.run.scenes.enumerated().map { "scene-\($0 + 1)-\($1.title.slug)" }
  }

  var title: String { summary.data.title ?? "LayoutBench: \(summary.headline)" }

  /// What a window of this width shows when the page opens, as an SVG image. The image holds the page's own markup
  /// and styles, so the reader's browser draws it, and making it needs none.
  func firstScreen(width: Double?) -> String {
    let size: String = "width=\"\(Format.plain(width ?? 1232))\" height=\"844\""
    return """
      <svg xmlns="http://www.w3.org/2000/svg" \(size) viewBox="0 0 \(Format.plain(width ?? 1232)) 844" role="img">
      <title>\(title.markupEscaped)</title>
      <style>\(Self.styles.replacing("<", with: "&lt;"))</style>
      <rect class="f-paper" \(size)/>
      <foreignObject \(size)><body xmlns="http://www.w3.org/1999/xhtml">
      \(body(fillsFolds: false))
      </body></foreignObject>
      <rect class="s-grid" fill="none" stroke-width="2" \(size)/>
      </svg>

      """
  }

  private static let styles: String = "\(PageStyles.text)\n\(SVG.styles)"

  private var page: String {
    """
    <!doctype html>
    <html lang="en">
    <head>
    <meta charset="utf-8">
    <meta name="viewport" content="width=device-width,initial-scale=1">
    <meta http-equiv="Content-Security-Policy" content="default-src 'none'; img-src data:; style-src 'unsafe-inline'; script-src 'unsafe-inline'">
    <link rel="icon" href="data:,">
    <title>\(title.markupEscaped)</title>
    <style>
    \(Self.styles)
    </style>
    </head>
    <body>
    \(body(fillsFolds: true))
    <script>
    \(String(decoding: PackageResources.page_js, as: UTF8.self))
    </script>
    </body>
    </html>

    """
  }

  /// It is also well-formed XML, which `firstScreen` needs.
  private func body(fillsFolds: Bool) -> String {
    let details: [(title: String, hint: String, body: String)] = [
      ("Growth", "Time against the size of a scene", Markup.figures(charts(of: [.cells, .depth]))),
      ("Change", "This run beside earlier ones", change),
      ("Times", "Every engine on every scene, and the winner of each phase", times),
      ("All cases", "Every figure, in tables that can be sorted", cases),
      ("Support", "What each engine got right, and what it declares", support),
      ("Method", "How the figures were made, and on which machine", method),
    ].filter { !$0.body.isEmpty }
    let links: [String] = (["Scenes"] + details.map(\.title)).map { "<a href=\"#\($0.slug)\">\($0)</a>" }
    let folds: [String] = details.map {
      Markup.fold(id: $0.title.slug, title: $0.title, hint: $0.hint, body: fillsFolds ? $0.body : "")
    }
    let scenes: [String] = zip(summary.scenes, anchors).map {
      Markup.fold(id: $1, title: $0.scene.title, hint: $0.verdict, body: fillsFolds ? section(of: $0) : "")
    }
    return """
      <nav aria-label="Sections"><b>LayoutBench</b> \(links.joined(separator: " "))</nav>
      <main>
      \(answer)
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

  /// The first screen: which engine wins, by how much, whether it is right, and where the figures come from.
  private var answer: String {
    let lead: String = summary.data.title == nil ? "" : "<b>\(summary.headline.markupEscaped).</b> "
    return """
      <header>
      <h1>\((summary.data.title ?? summary.headline).markupEscaped)</h1>
      <p class="lead">\(lead)\(summary.evidence.markupEscaped)</p>
      \(Markup.list(summary.warnings + summary.failures))
      <div class="answer">
      <div>\(charts(of: [.overall]).map(Markup.figure).joined())
      \(summary.sceneWinners(anchors: anchors).html(label: "The fastest engine on each scene"))</div>
      <div>\(charts(of: [.suites]).map(Markup.figure).joined())</div>
      </div>
      <div class="fine">\(Markup.list(summary.engineNotes))<p>\(Trace([summary.run]).text.markupEscaped)</p></div>
      </header>
      """
  }

  private func section(of own: SceneSummary) -> String {
    let title: String = own.scene.title
    let tables: [String?] = [
      own.mainTable.map { Markup.titled("Figures for \(own.phase)", $0) },
      own.phaseTable.map { Markup.titled("Other phases", $0) },
      own.scrollTable.map { Markup.titled("Frames of a scroll", $0) },
    ]
    let figures: [String] = charts.filter { $0.scene == title && $0.kind != .trend }.map(Markup.narrowFigure)
    return """
      <p class="muted">\(own.facts.sentence.markupEscaped)</p>
      \(Markup.list(own.notes))
      <div class="thirds">\(figures.joined(separator: "\n"))</div>
      \(tables.compactMap(\.self).joined())
      <div class="fine"><p>\(Explanations.legend(for: summary.run).markupEscaped)</p>
      <p>\(Trace([summary.run], scene: title).text.markupEscaped)</p></div>
      """
  }

  private var change: String {
    let data: ReportData = summary.data
    guard data.runs.count > 1 else { return "" }
    let rows: [[Table.Cell]] = data.runs.map { run in
      [run.label, run.environment.date, run.environment.processor, RunSummary(data.only(run)).headline].map {
        Table.Cell($0)
      }
    }
    let table: Table = Table(
      columns: ["run", "date", "machine", "outcome"].map(Table.Column.text), rows: rows)
    let figures: String = Markup.figures(charts(of: [.compare, .trend]))
    return "<p>The rest of this page is about the last of \(data.runs.count) runs."
      + (figures.isEmpty ? " No earlier run timed one of its scenes with the same engine." : "")
      + "</p>\n\(figures)\n\(table.html(label: "Runs"))"
  }

  private var times: String {
    Markup.titled("Time for \(summary.phase)", summary.times)
      + (summary.phaseWinners.map { Markup.titled("The fastest engine in each phase", $0) } ?? "")
  }

  private var cases: String {
    "<p class=\"muted\">Select a column's heading to sort by it. \(Explanations.marks)</p>\n"
      + Markup.titled("Times", summary.caseTimes, isSortable: true)
      + Markup.titled("Other figures for \(summary.phase)", summary.caseMetrics, isSortable: true)
  }

  private var support: String {
    Markup.titled("What each engine got right", summary.statuses)
      + Markup.titled("What each engine declares", summary.features)
  }

  private var method: String {
    Markup.list(MethodDescription.steps(of: summary.run).map { Note($0) })
      + Markup.titled("Phases", MethodDescription.phases(of: summary.run))
      + Markup.titled("Engines", summary.engines)
      + Markup.titled("Machine and settings", MethodDescription.settings(of: summary.run))
  }

  private func charts(of kinds: [Chart.Kind]) -> [Chart] { charts.filter { kinds.contains($0.kind) } }
}
