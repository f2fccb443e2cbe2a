import Foundation
import LayoutScene
import Reporting
import Results

/// `report`: renders saved results.
enum ReportCommand {
  private static let format: Option = Option("format", "FORMAT", help: "terminal (default), csv or html")
  private static let output: Option = Option(
    "output", "PATH", help: "Write to a file instead of standard output")

  static let command: Command = Command(
    name: "report", summary: "Turn saved results into a report", operands: "RESULTS.json...",
    options: [format, output], example: "report results.json --format html --output report.html"
  ) { arguments, _ in
    guard !arguments.operands.isEmpty else {
      throw UserError("name a results file, as 'run --output' writes it.")
    }
    let runs: [RunResults] = try arguments.operands.map(ResultsFile.read)
    let path: String? = arguments.value(of: output)
    let text: String =
      switch try arguments.choice(of: format, among: ["terminal", "csv", "html"], name: \.self) {
      case "csv": CSVReport.text(for: runs)
      case "html": HTMLReport.page(for: runs)
      default:
        runs.map { TerminalReport.text(for: $0, color: path == nil && Console.usesColor) }.joined(
          separator: "\n")
      }
    try Console.deliver(Data(text.utf8), to: path)
    return .success
  }
}
