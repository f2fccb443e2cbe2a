import Foundation
import FoundationXML
import Results
import TestSupport

@testable import Charts
@testable import Graphics
@testable import Reporting

/// Every text report and every chart of some runs, by name.
func everyReport(of runs: [RunResults]) throws -> [String: String] {
  var reports: [String: String] = [:]
  for format in ReportFormat.allCases {
    reports[format.rawValue] = try format.text(for: format == .html ? runs : runs.suffix(1))
  }
  for chart in ChartCatalogue(runs).charts { reports["\(chart.name).svg"] = chart.svg }
  return reports
}

func text(_ format: ReportFormat, of run: RunResults) throws -> String { try format.text(for: [run]) ?? "" }

func chart(_ name: String, of runs: [RunResults]) throws -> Canvas {
  try ChartCatalogue(runs).charts(matching: name)[0].standalone
}

func isWellFormed(_ svg: String) -> Bool { (try? XMLDocument(xmlString: svg)) != nil }

extension String {
  /// Searches bytes, which is much faster in a debug build than searching characters.
  func has(_ other: String) -> Bool { strstr(self, other) != nil }

  /// Whether a number that is not one was printed.
  var hasNonNumber: Bool {
    ["nan", "NaN", "\"inf", ">inf", " inf ", "-inf", "–inf", ",inf", "inf×", "inf%"].contains(where: has)
  }

  /// With runs of spaces and line breaks as one space.
  var squeezed: String { split(whereSeparator: \.isWhitespace).joined(separator: " ") }
}

/// A results file as each released version wrote it.
let fixtures = packageRoot.appendingPathComponent("Tests/Reports/ReportingTests/Fixtures")
