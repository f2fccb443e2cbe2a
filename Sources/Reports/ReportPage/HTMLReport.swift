import Charts
import Graphics
import Results
import Summaries
import TextFormatting

/// One page that loads nothing from the network.
package struct HTMLReport {
  /// A phone's screen, and a third of the page on a desk.
  private static let narrow: Double = 380
  /// Half the page on a desk.
  private static let wide: Double = 584

  private let runs: [RunResults]
  private let summary: RunSummary
  private let charts: [Chart]

  /// The page is about the last run. Earlier ones add base against head and the trend. `runs` is not empty.
  package static func page(for runs: [RunResults], phase: Phase? = nil) -> String {
    HTMLReport(
      runs: runs, summary: RunSummary(runs[runs.count - 1], phase: phase),
      charts: ChartCatalogue(runs, phase: phase).charts
    ).page
  }

  private var page: String {
    let sections: [(title: String, body: String)] = [
      ("Scenes", scenes), ("Growth", figures(of: [.cells, .depth])), ("Change", change), ("All cases", cases),
      ("Support", support), ("Method", method),
    ].filter { !$0.body.isEmpty }
    return """
      <!doctype html>
      <html lang="en">
      <head>
      <meta charset="utf-8">
      <meta name="viewport" content="width=device-width,initial-scale=1">
      <meta http-equiv="Content-Security-Policy" content="default-src 'none'; img-src data:; style-src 'unsafe-inline'; script-src 'unsafe-inline'">
      <link rel="icon" href="data:,">
      <title>LayoutBench: \(summary.headline.markupEscaped)</title>
      <style>
      \(PageAssets.styles)
      \(SVG.styles)
      </style>
      </head>
      <body>
      <nav aria-label="Sections"><b>LayoutBench</b>\(sections.map { "<a href=\"#\($0.title.slug)\">\($0.title)</a>" }.joined())</nav>
      <main>
      \(answer)
      \(sections.map { "<section id=\"\($0.title.slug)\">\n<h2>\($0.title)</h2>\n\($0.body)\n</section>" }.joined(separator: "\n"))
      </main>
      <script>
      \(PageAssets.script)
      </script>
      </body>
      </html>

      """
  }

  /// The first screen: which engine wins for what, by how much, and how sure that is.
  private var answer: String {
    let byPhase: String =
      summary.phaseWinners.map {
        "<h2>By phase, over all scenes</h2>\($0.html(label: "Winners by phase"))"
      } ?? ""
    return """
      <header>
      <h1>\(summary.headline.markupEscaped)</h1>
      <p class="lead">\(summary.evidence.markupEscaped)</p>
      \(list(summary.warnings + summary.failures))
      <div class="answer">
      <div>\(charts.filter { $0.kind == .overall }.map(responsiveFigure).joined())
      <h2>Time for \(summary.phase)</h2>\(summary.times.html(label: "Time by scene and engine"))</div>
      <div><h2>By scene, on \(summary.phase)</h2>\(summary.sceneWinners.html(label: "Winners by scene"))
      \(byPhase)</div>
      </div>
      <div class="fine">\(list(summary.engineNotes))<p>\(summary.run.provenance.markupEscaped)</p></div>
      </header>
      """
  }

  private var scenes: String {
    let byScene: [String?: [Chart]] = Dictionary(grouping: charts, by: \.scene)
    let articles: [String] = summary.scenes.map { own in
      let title: String = own.scene.title
      let tables: [String?] = [
        own.mainTable?.html(label: "Results on \(title)"), own.phaseTable?.html(label: "Phases on \(title)"),
        own.scrollTable?.html(label: "Frames of a scroll on \(title)"),
      ]
      let figures: [String] = (byScene[title] ?? []).map {
        "<figure>\(SVG.inline($0.draw(Self.narrow)))</figure>"
      }
      return """
        <article>
        <h3>\(title.markupEscaped) <small>\(own.facts.markupEscaped)</small></h3>
        <p>\(own.verdict.markupEscaped)</p>
        <div class="thirds">\(figures.joined(separator: "\n"))</div>
        \(tables.compactMap { $0 }.joined(separator: "\n"))
        \(list(own.notes))
        </article>
        """
    }
    return articles.isEmpty
      ? "" : articles.joined(separator: "\n") + "\n<p class=\"muted\">\(Wording.legend.markupEscaped)</p>"
  }

  private var change: String {
    guard runs.count > 1 else { return "" }
    let rows: [[Table.Cell]] = runs.map { run in
      [
        run.label, run.environment.date, run.environment.processor,
        RunSummary(run, phase: summary.phase).headline,
      ].map { Table.Cell($0) }
    }
    let table: Table = Table(
      columns: ["run", "date", "machine", "outcome"].map(Table.Column.text), rows: rows)
    let figures: String = figures(of: [.compare, .trend])
    return "<p>The rest of this page is about the last of \(runs.count) runs."
      + (figures.isEmpty ? " No earlier run timed one of its scenes with the same engine." : "")
      + "</p>\n\(figures)\n\(table.html(label: "Runs"))"
  }

  private var cases: String {
    "<p class=\"muted\">The table scrolls, and a column's heading sorts it. ? marks a time that nothing checked, ! a time for wrong frames, "
      + "and † an edit done by rebuilding cells.</p>\n\(summary.cases.html(label: "All cases", isSortable: true))"
  }

  private var support: String {
    """
    <h3>What each engine got right</h3>
    \(summary.statuses.html(label: "Status by scene and engine"))
    <h3>What each engine declares</h3>
    \(summary.features.html(label: "Features by engine"))
    """
  }

  private var method: String {
    """
    \(list(Method.steps(of: summary.run).map { Note($0) }))
    <h3>Phases</h3>
    \(Method.phases(of: summary.run).html(label: "Phases"))
    <h3>Engines</h3>
    \(summary.engines.html(label: "Engines"))
    <h3>Machine and settings</h3>
    \(Method.settings(of: summary.run).html(label: "Machine and settings"))
    """
  }

  private func figures(of kinds: [Chart.Kind]) -> String {
    let figures: [String] = charts.filter { kinds.contains($0.kind) }.map(responsiveFigure)
    return figures.isEmpty ? "" : "<div class=\"halves\">\(figures.joined(separator: "\n"))</div>"
  }

  /// Drawn twice, because a wide chart scaled down to a phone cannot be read.
  private func responsiveFigure(_ chart: Chart) -> String {
    "<figure class=\"wide\">\(SVG.inline(chart.draw(Self.wide)))</figure>"
      + "<figure class=\"narrow\">\(SVG.inline(chart.draw(Self.narrow)))</figure>"
  }

  private func list(_ notes: [Note]) -> String {
    notes.isEmpty
      ? ""
      : "<ul>\(notes.map { "<li class=\"\($0.emphasis)\">\($0.text.markupEscaped)</li>" }.joined(separator: "\n"))</ul>"
  }
}
