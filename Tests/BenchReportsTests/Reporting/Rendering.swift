import BenchResults
import BenchTestSupport
import Foundation
import FoundationXML

@testable import BenchReports

/// Every text report and every chart of some runs, by name.
func everyReport(of runs: [RunResults], options: ReportOptions = ReportOptions()) throws -> [String: String] {
  let data = try ReportData(runs, options: options)
  var reports: [String: String] = [:]
  for format in ReportFormat.allCases {
    reports[format.rawValue] = try format.text(
      for: format == .html ? data : data.only(data.run), isVerbose: true)
  }
  reports["short"] = try ReportFormat.terminal.text(for: data)
  for chart in ChartCatalogue(data).charts { reports["\(chart.name).svg"] = chart.svg }
  return reports
}

func text(_ format: ReportFormat, of run: RunResults) throws -> String {
  try format.text(for: ReportData([run]), isVerbose: true) ?? ""
}

func isWellFormed(_ svg: String) -> Bool { (try? XMLDocument(xmlString: svg)) != nil }

extension String {

  /// Whether a number that is not one was printed.
  var hasNonNumber: Bool {
    ["nan", "NaN", "\"inf", ">inf", " inf ", "-inf", "–inf", ",inf", "inf×", "inf%"].contains(where: has)
  }

  /// With runs of spaces and line breaks as one space.
  var squeezed: String { split(whereSeparator: \.isWhitespace).joined(separator: " ") }
}

/// A results file as each released version wrote it.
let fixtures = packageRoot.appendingPathComponent("Tests/Fixtures")
