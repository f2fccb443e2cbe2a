import BenchSupport
import Foundation

/// The forms that a report can take.
package enum ReportFormat: String, CaseIterable, Sendable {
  case terminal, html, markdown, svg, png, csv, json, google, bencher
  case githubAction = "github-action"

  /// The format that a file's extension stands for.
  package init?(ofFile path: String) {
    let ending: String = (path as NSString).pathExtension.lowercased()
    self.init(rawValue: ending == "md" ? "markdown" : ending)
  }

  /// The report, or `nil` for the image formats, which come from a `ChartCatalogue`. `width` and `color` are for
  /// `terminal`. The formats for programs have every phase, whichever `data` ranks.
  package func text(
    for data: ReportData, width: Int = TerminalReport.defaultWidth, color: Bool = false,
    isVerbose: Bool = false
  ) throws -> String? {
    switch self {
    case .svg, .png: nil
    case .terminal: TerminalReport.text(for: data, width: width, color: color, isVerbose: isVerbose)
    case .html: HTMLReport.page(for: data)
    case .markdown: MarkdownReport(data).text
    case .csv: CSVReport.text(for: data)
    case .json: try JSONReport(data).jsonText()
    case .google: try exports(of: data).google.jsonText()
    case .bencher: try exports(of: data).bencher.jsonText()
    case .githubAction: try exports(of: data).githubAction.jsonText()
    }
  }

  /// The failed cases that this format leaves out, because it has no way to mark them.
  package func warnings(for data: ReportData) -> [String] {
    guard [.google, .bencher, .githubAction].contains(self) else { return [] }
    return Answer(data).collect(\.failures).map { "left out, \($0.text)" }
  }

  private func exports(of data: ReportData) throws -> Exports {
    guard data.allRuns.count == Set(data.allRuns.map(Conditions.init)).count else {
      throw UserError(
        "the \(rawValue) format holds one run, and \(data.allRuns.count) were given. Give one results file.")
    }
    return Exports(data)
  }
}
