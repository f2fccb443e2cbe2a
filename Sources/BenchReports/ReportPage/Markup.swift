import BenchSupport

/// The pieces of HTML that the page is made of. Every text is escaped here.
enum Markup {
  /// The widths at which charts are drawn. The style sheet gives a chart at least this much room on any screen of
  /// 390 pixels or more, so its text is never scaled down.
  private static let narrow: Double = 348
  private static let wide: Double = 560

  static let styles: String = "\(PageStyles.text)\n\(SVG.styles)"

  /// A whole page that loads nothing from the network. `body` is HTML.
  static func page(title: String, body: String) -> String {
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
    \(styles)
    </style>
    </head>
    <body>
    \(body)
    <script>
    \(String(decoding: PackageResources.page_js, as: UTF8.self))
    </script>
    </body>
    </html>

    """
  }

  /// A section that is closed until the reader opens it or follows a link to it. `body` is HTML.
  static func fold(id: String, title: String, hint: String, body: String) -> String {
    """
    <details id="\(id)"><summary><h3>\(title.markupEscaped)</h3> <span>\(hint.markupEscaped)</span></summary>
    \(body)
    </details>
    """
  }

  static func titled(_ title: String, _ table: Table, isSortable: Bool = false) -> String {
    "<h4>\(title.markupEscaped)</h4>\n\(table.html(label: title, isSortable: isSortable))\n"
  }

  static func list(_ notes: [Note]) -> String {
    let items: [String] = notes.map { "<li class=\"\($0.emphasis)\">\($0.text.markupEscaped)</li>" }
    return items.isEmpty ? "" : "<ul>\(items.joined(separator: "\n"))</ul>"
  }

  /// Charts in two columns, or an empty string if there are none.
  static func figures(_ charts: [Chart]) -> String {
    charts.isEmpty ? "" : "<div class=\"halves\">\(charts.map(figure).joined(separator: "\n"))</div>"
  }

  /// The chart twice, of which the style sheet shows one. A wide chart scaled down to a phone could not be read.
  static func figure(_ chart: Chart) -> String {
    "<figure class=\"wide\">\(SVG.inline(chart.draw(wide)))</figure>"
      + "<figure class=\"narrow\">\(SVG.inline(chart.draw(narrow)))</figure>"
  }

  /// A chart for a phone's screen, or for a third of the page on a larger one.
  static func narrowFigure(_ chart: Chart) -> String { "<figure>\(SVG.inline(chart.draw(narrow)))</figure>" }
}
