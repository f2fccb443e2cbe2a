import Basics
import Charts
import Documents
import Foundation
import Reporting
import Results
import Terminal
import TextFormatting
import UserFiles

/// `report`: renders saved results, or keeps documents in step with them.
enum ReportCommand {
  private static let format: Option = Option(
    "format", "FORMAT",
    help:
      "\(Format.list(ReportFormat.allCases.map(\.rawValue))); by default as --output's extension says, or else terminal"
  )
  private static let output: Option = Option(
    "output", "PATH",
    help: "Write to a file instead of standard output; for svg and png also a folder, which gets every chart")
  private static let chart: Option = Option(
    "chart", "A,B",
    help:
      "For svg and png, charts by name, as in ranking-social, or by kind: \(Chart.Kind.allCases.map(\.rawValue).joined(separator: ", "))"
  )
  private static let phase: Option = Option(
    "phase", "PHASE", help: "The phase to rank and chart (default: total)")
  private static let update: Option = Option(
    "update", "FILE.md", help: "Rewrite the marked regions of a Markdown file, and its charts")
  private static let check: Option = Option(
    "check", help: "With --update, write nothing, and exit with 2 if anything is stale")

  static let command: Command = Command(
    name: "report", summary: "Turn saved results into a report, charts or an export",
    operands: "RESULTS.json|FOLDER...",
    options: [format, output, chart, phase, update, check],
    example: "report results.json --format html --output report.html"
  ) { arguments, _ in
    if arguments.has(update) { return try updateDocuments(arguments) }
    guard !arguments.has(check) else {
      throw UserError("--check needs a document: report RESULTS.json --update FILE.md --check.")
    }
    try render(arguments)
    return .success
  }

  private static func render(_ arguments: Arguments) throws {
    let path: String? = arguments.value(of: output)
    let chosen: ReportFormat =
      try arguments.choice(of: format, among: ReportFormat.allCases, name: \.rawValue) ?? path.flatMap(
        ReportFormat.init(ofFile:)) ?? .terminal
    let headline: Phase? = try arguments.choice(of: phase, among: Phase.allCases, name: \.rawValue)
    if arguments.has(chart), chosen != .svg, chosen != .png {
      throw UserError("--chart needs --format svg or --format png.")
    }
    let inputs: ReportInputs = try ReportInputs(arguments.operands)
    try path.map(inputs.refuseOverwriting)
    try inputs.runs.last?.requireTimes(of: headline)
    if let text = try chosen.text(for: inputs.runs, phase: headline, color: path == nil && Console.usesColor)
    {
      chosen.warnings(for: inputs.runs).forEach(Console.warn)
      return try Console.deliver(Data(text.utf8), to: path)
    }
    let catalogue: ChartCatalogue = ChartCatalogue(inputs.runs, phase: headline)
    let selected: [Chart]? = try arguments.list(of: chart)?.flatMap(catalogue.charts(matching:))
    let converter: PNGConverter? = chosen == .png ? try PNGConverter() : nil
    func encode(_ chart: Chart) throws -> Data { try converter?.png(of: chart) ?? Data(chart.svg.utf8) }
    guard let folder = path, isFolder(folder) else {
      if chosen == .png, path == nil, isatty(STDOUT_FILENO) == 1 {
        throw UserError("a PNG is not text. Add --output FILE.png.")
      }
      return try Console.deliver(encode(only(selected) ?? catalogue.lead), to: path)
    }
    for own in selected ?? catalogue.charts {
      let file: String = (folder as NSString).appendingPathComponent("\(own.name).\(chosen.rawValue)")
      try AtomicFile.write(encode(own), to: file)
      Console.note("Chart: \(file.printable)")
    }
  }

  /// A path that does not exist yet is a folder unless it is named like an image.
  private static func isFolder(_ path: String) -> Bool {
    var isDirectory: ObjCBool = false
    if FileManager.default.fileExists(atPath: path, isDirectory: &isDirectory) {
      return isDirectory.boolValue
    }
    return path.hasSuffix("/") || ![.svg, .png].contains(ReportFormat(ofFile: path))
  }

  private static func only(_ charts: [Chart]?) throws -> Chart? {
    guard let names = charts?.map(\.name).uniqued(), names.count > 1 else { return charts?.first }
    throw UserError(
      "one file holds one chart, and --chart selects \(Format.list(names, limit: 12)). Name one, or give --output a folder."
    )
  }

  private static func updateDocuments(_ arguments: Arguments) throws -> ExitCode {
    if let other = [format, output, chart, phase].first(where: arguments.has) {
      throw UserError("--update takes no --\(other.name): the document's markers say what to write.")
    }
    let runs: [RunResults] = try ReportInputs(arguments.operands).runs
    let updates: [DocumentUpdate] = try arguments.values(of: update).map {
      try DocumentUpdate(path: $0, runs: runs)
    }
    guard arguments.has(check) else {
      for own in updates {
        for path in try own.write() { Console.note("Updated: \(path.printable)") }
      }
      return .success
    }
    let stale: [String] = updates.flatMap(\.stalePaths).uniqued()
    for path in stale { try Console.print("stale: \(path.printable)") }
    Console.note(
      stale.isEmpty ? "Up to date." : "These do not match the results. Run the same command without --check.")
    return stale.isEmpty ? .success : .regression
  }
}
