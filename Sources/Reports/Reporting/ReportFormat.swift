import Basics
import Foundation
import ReportPage
import Results
import Summaries

/// The forms that a report can take.
package enum ReportFormat: String, CaseIterable, Sendable {
  case terminal, html, markdown, svg, png, csv, json, google, bencher
  case githubAction = "github-action"

  /// The format that a file's extension stands for.
  package init?(ofFile path: String) {
    let ending: String = (path as NSString).pathExtension.lowercased()
    self.init(rawValue: ending == "md" ? "markdown" : ending)
  }

  /// The report, or `nil` for the formats that are charts, which come from a `ChartCatalogue`.
  ///
  /// `runs` is not empty. `phase` takes the place of the headline phase; formats for programs have every phase.
  package func text(for runs: [RunResults], phase: Phase? = nil, color: Bool = false) throws -> String? {
    switch self {
    case .svg, .png: nil
    case .terminal:
      runs.map { TerminalReport.text(for: $0, phase: phase, color: color) }.joined(separator: "\n")
    case .html: HTMLReport.page(for: runs, phase: phase)
    case .markdown:
      runs.map { MarkdownReport(run: RunSummary($0, phase: phase)).text }.joined(separator: "\n")
    case .csv: CSVReport.text(for: runs)
    case .json: try JSONReport(runs).jsonText()
    case .google: try exports(of: runs).google.jsonText()
    case .bencher: try exports(of: runs).bencher.jsonText()
    case .githubAction: try exports(of: runs).githubAction.jsonText()
    }
  }

  /// What the format cannot say itself.
  package func warnings(for runs: [RunResults]) -> [String] {
    guard [.google, .bencher, .githubAction].contains(self) else { return [] }
    return runs.flatMap { RunSummary($0).failures }.map { "left out, \($0.text)" }
  }

  private func exports(of runs: [RunResults]) throws -> Exports {
    guard runs.count == 1 else {
      throw UserError(
        "the \(rawValue) format holds one run, and \(runs.count) were given. Give one results file.")
    }
    return Exports(runs[0])
  }
}
