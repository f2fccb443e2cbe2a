import BenchHarness
import BenchPlatform
import BenchReports
import BenchResults
import BenchSupport
import Foundation

extension Option {
  static let verbose: Option = Option(
    "verbose", help: "In the terminal, give every scene's tables after the answer")
}

/// `report`: renders saved results, or updates the documents that show them.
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
  private static let engine: Option = Option("engine", "A,B", help: "Show only these engines, in this order")
  private static let scene: Option = Option(
    "scene", "A,B", help: "Show only these scenes, by title, name or suite; may be repeated")
  private static let skipScene: Option = Option(
    "skip-scene", "A,B", help: "Leave out these scenes, and say so; may be repeated")
  private static let text: Option = Option(
    "text", "A,B", help: "Show only these text measurers, in this order")
  private static let reference: Option = Option(
    "reference", "ENGINE", help: "Compare the other engines with this one (default: the fastest)")
  private static let title: Option = Option("title", "TEXT", help: "A title for the report or its charts")
  private static let width: Option = Option(
    "width", "PIXELS", help: "For svg and png, the width of a chart (default: 720; 360 suits a phone)")
  private static let update: Option = Option(
    "update", "FILE.md", help: "Rewrite the marked regions of a Markdown file, and its charts")
  private static let check: Option = Option(
    "check", help: "With --update, write nothing, and exit with 2 if anything is stale")

  static let command: Command = Command(
    name: "report", summary: "Turn saved results, scores or a baseline into a report, charts or an export",
    operands: "RESULTS.json|FOLDER...",
    options: [
      format, output, engine, scene, skipScene, text, reference, title, phase, chart, width, .verbose, update,
      check,
    ],
    example: "report results.json --format html --output report.html"
  ) { arguments, _ in
    if arguments.has(update) { return try updateDocuments(arguments) }
    guard !arguments.has(check) else {
      throw UserError("--check needs a document: report RESULTS.json --update FILE.md --check.")
    }
    try render(arguments)
    return .success
  }

  private static func options(_ arguments: Arguments) throws -> ReportOptions {
    func names(_ option: Option) -> [String]? { arguments.has(option) ? arguments.values(of: option) : nil }
    var options: ReportOptions = ReportOptions()
    options.phase = try arguments.choice(of: phase, among: Phase.allCases, name: \.rawValue)
    options.engines = names(engine)
    options.scenes = names(scene)
    options.texts = names(text)
    options.skippedScenes = names(skipScene)
    options.reference = arguments.value(of: reference)
    options.title = arguments.value(of: title)
    return options
  }

  private static func render(_ arguments: Arguments) throws {
    let path: String? = arguments.value(of: output)
    let chosen: ReportFormat =
      try arguments.choice(of: format, among: ReportFormat.allCases, name: \.rawValue) ?? path.flatMap(
        ReportFormat.init(ofFile:)) ?? .terminal
    if let option = [chart, width].first(where: arguments.has), chosen != .svg, chosen != .png {
      throw UserError("--\(option.name) needs --format svg or --format png.")
    }
    let columns: Int = (path == nil ? Console.width : nil) ?? TerminalReport.defaultWidth
    let color: Bool = path == nil && Console.usesColor
    if let sheet = try Sheet.reading(arguments.operands, options: options(arguments)) {
      try path.map(refuseReplacing)
      guard let text = try sheet.text(as: chosen, width: columns, color: color) else {
        return try renderCharts(ChartCatalogue(sheet), as: chosen, to: path, arguments)
      }
      return try Console.deliver(Data(text.utf8), to: path)
    }
    let inputs: ReportInputs = try ReportInputs(arguments.operands)
    try path.map(inputs.refuseOverwriting)
    try path.map(refuseReplacing)
    let data: ReportData = try ReportData(inputs.runs, options: options(arguments))
    guard
      let text = try chosen.text(for: data, width: columns, color: color, isVerbose: arguments.has(.verbose))
    else {
      return try renderCharts(ChartCatalogue(data), as: chosen, to: path, arguments)
    }
    chosen.warnings(for: data).forEach(Console.warn)
    try Console.deliver(Data(text.utf8), to: path)
  }

  private static func refuseReplacing(_ path: String) throws {
    try ReportFile.refuseReplacingOthers(at: path, advice: "Give --output another path, or delete the file.")
  }

  private static func renderCharts(
    _ catalogue: ChartCatalogue, as chosen: ReportFormat, to path: String?, _ arguments: Arguments
  ) throws {
    let pixels: Double? = try arguments.integer(of: width, in: Chart.widths).map(Double.init)
    let selected: [Chart]? = try arguments.list(of: chart)?.flatMap(catalogue.charts(matching:))
    let converter: PNGConverter? = chosen == .png ? try PNGConverter() : nil
    func encode(_ chart: Chart) throws -> Data {
      let svg: Data = Data(SVG.document(chart.standalone(width: pixels)).utf8)
      return try converter?.png(of: svg) ?? svg
    }
    guard let folder = path, isFolder(folder) else {
      if chosen == .png, path == nil, isatty(STDOUT_FILENO) == 1 {
        throw UserError("a PNG is not text. Add --output FILE.png.")
      }
      return try Console.deliver(encode(only(selected) ?? catalogue.lead), to: path)
    }
    let files: [(chart: Chart, path: String)] = (selected ?? catalogue.charts).map {
      ($0, (folder as NSString).appendingPathComponent("\($0.name).\(chosen.rawValue)"))
    }
    try files.map(\.path).forEach(refuseReplacing)
    for (own, file) in files {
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
    if let other = [format, output, chart, width].first(where: arguments.has) {
      throw UserError("--update takes no --\(other.name): the document's markers say what to write.")
    }
    // Results that are named must be sound even if no marker uses them. Without any, each marker names its own.
    let hasRuns: Bool =
      try !arguments.operands.isEmpty && Sheet.reading(arguments.operands, options: options(arguments)) == nil
    let given: [RunResults]? = hasRuns ? try ReportInputs(arguments.operands).runs : nil
    let documents: DocumentUpdate = try DocumentUpdate(
      paths: arguments.values(of: update), options: options(arguments), given: arguments.operands
    ) {
      try ($0.isEmpty ? given : nil) ?? ReportInputs($0).runs
    }
    documents.warnings.forEach(Console.warn)
    guard arguments.has(check) else {
      for path in try documents.write() { Console.note("Updated: \(path.printable)") }
      return .success
    }
    let stale: [String] = documents.stalePaths
    for path in stale { try Console.print("stale: \(path.printable)") }
    Console.note(
      stale.isEmpty ? "Up to date." : "These do not match the results. Run the same command without --check.")
    return stale.isEmpty ? .success : .regression
  }
}
