import BenchResults
import BenchSupport
import Foundation

/// A report on figures that noise cannot move: the scores that `check` wrote, or the counts of a baseline.
package struct Sheet {
  let title: String?
  let headline: String
  /// Never empty.
  let tables: [(title: String, table: Table)]
  /// Never empty.
  let charts: [Chart]
  /// Where the figures came from.
  let footer: String

  /// The sheet of some files of one kind, or `nil` unless the first is a file of scores or a baseline.
  package static func reading(_ paths: [String], options: ReportOptions) throws -> Sheet? {
    struct Header: Decodable { let format: String }
    // Only a regular file can be read a second time.
    guard let data = paths.first.flatMap({ FileLocation($0).contents }),
      let format = try? JSONDecoder().decode(Header.self, from: data).format
    else { return nil }
    switch format {
    case ScoresFile.formatName: return try Sheet(paths.map(ScoresFile.read), options: options)
    case Baseline.formatName: return try Sheet(paths.map(Baseline.read), options: options)
    default: return nil
    }
  }

  /// The report, or `nil` for the image formats.
  package func text(as format: ReportFormat, width: Int, color: Bool) throws -> String? {
    switch format {
    case .svg, .png: return nil
    case .terminal:
      let page: TerminalLines = TerminalLines(width: width, color: color)
      let opening: [Note] = [title, headline.sentence].compactMap(\.self).map { Note($0, emphasis: .strong) }
      return TerminalLines.text(
        of: [page.lines(opening)] + tables.map { page.lines([Note($0.title)]) + page.lines($0.table) }
          + [page.lines([Note(footer, emphasis: .muted)])])
    case .markdown: return "# \((title ?? "LayoutBench").markdownEscaped)\n\n\(markdown(of: tables))\n"
    case .html:
      return Markup.page(
        title: title ?? "LayoutBench: \(headline)",
        body: """
          <nav aria-label="Sections"><b>LayoutBench</b></nav>
          <main><h1>\((title ?? headline).markupEscaped)</h1>
          \(Markup.figures(charts))
          \(tables.map { Markup.titled($0.title, $0.table, isSortable: true) }.joined())
          <p class="fine">\(footer.markupEscaped)</p></main>
          """)
    default:
      throw UserError(
        "scores and baselines have no times to export as \(format.rawValue). Use html, markdown or svg.")
    }
  }

  /// The headline and the first table, for a document.
  var summary: String { markdown(of: Array(tables.prefix(1))) }

  private func markdown(of tables: [(title: String, table: Table)]) -> String {
    MarkdownReport.blocks(
      ["**\(headline.markdownEscaped).**"]
        + tables.flatMap { [$0.title.sentence.markdownLine, $0.table.markdown] }
        + ["<sub>\(footer.markdownEscaped)</sub>"])
  }
}

extension ReportOptions {
  /// The chosen ones among `known` engines, in the chosen order.
  func engines(among known: [String]) throws -> [String] {
    try engines.map { try ReportData.resolve($0, as: "engine", among: known) } ?? known
  }

  /// The `known` scenes that are chosen and not skipped.
  func scenes(among known: [String]) throws -> [String] {
    let chosen: [String] = try scenes.map { try ReportData.resolve($0, as: "scene", among: known) } ?? known
    let skipped: [String] = try ReportData.resolve(skippedScenes ?? [], as: "scene", among: known)
    return chosen.filter { !skipped.contains($0) }
  }
}
