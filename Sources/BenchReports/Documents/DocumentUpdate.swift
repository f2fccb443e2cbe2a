import BenchResults
import BenchSupport
import Foundation

/// What some Markdown files and their charts must contain to match the results. Nothing is written until
/// `write()`, so an error in any document leaves all of them unchanged.
package struct DocumentUpdate {
  /// Reads results files and folders. For an empty list it returns the results that the command was given.
  package typealias ResultsReader = (_ paths: [String]) throws -> [RunResults]

  /// Each chart comes before its document, so a document never links to a chart that could not be written.
  private var files: [(path: String, data: Data)] = []
  package private(set) var warnings: [String] = []

  /// `options` apply to every marker that does not give its own. `given` are the paths that the command was given.
  package init(
    paths: [String], options: ReportOptions = ReportOptions(), given: [String] = [], results: ResultsReader
  ) throws {
    var runs: [[String]: [RunResults]] = [:]
    for path in paths.uniqued() {
      try add(document: path, options: options, given: given) { sources in
        let found: [RunResults] = try runs[sources] ?? results(sources)
        runs[sources] = found
        return found
      }
    }
  }

  /// The files that are missing or have other content. Line endings are ignored, since Git may convert them.
  package var stalePaths: [String] {
    func plain(_ data: Data) -> [UInt8] { data.filter { $0 != UInt8(ascii: "\r") } }
    return files.filter { FileLocation($0.path).contents.map(plain) != plain($0.data) }.map(\.path)
  }

  /// Writes the stale files, and returns their paths.
  package func write() throws -> [String] {
    let stale: [String] = stalePaths
    for file in files where stale.contains(file.path) { try AtomicFile.write(file.data, to: file.path) }
    return stale
  }

  private mutating func add(
    document path: String, options: ReportOptions, given: [String], results: ResultsReader
  ) throws {
    try Self.refuseFolder(path, advice: "Give --update a Markdown file.")
    let data: Data = try Data(contentsOfUsersFile: path, advice: "Give a Markdown file.")
    let folder: String = (path as NSString).deletingLastPathComponent
    do {
      let document: MarkedDocument = try MarkedDocument(data)
      guard !document.regions.isEmpty else {
        let examples: String? = document.exampleLines.first.map {
          ": the marker on line \($0) is in code, so it is an example"
        }
        throw UserError("no region is marked\(examples ?? ""). Put \(Marker.example), in a UTF-8 file.")
      }
      if let warning = document.warning { warnings.append("in '\(path)', \(warning)") }
      let updated: Data = try document.replacingRegions { region in
        do {
          let request: RegionRequest = try RegionRequest(region.request)
          let sources: [String] = request.results.map { Self.path($0, from: folder) }
          let own: ReportOptions = try request.options(over: options)
          let text: String
          if request.part != .flame,
            let sheet = try Sheet.reading(sources.isEmpty ? given : sources, options: own)
          {
            text = try content(for: request, folder: folder, sheet: sheet)
          } else {
            text = try content(for: request, folder: folder) {
              try ReportData(results(sources), options: own)
            }
          }
          let earlier: UnsealedText = UnsealedText(
            part: request.part, hasTitle: own.title != nil, replacement: text
          ) { address in
            let path: String = Self.path(address.removingPercentEncoding ?? address, from: folder)
            return (try? ReportFile.refuseReplacingOthers(at: path, advice: "")) == nil
          }
          try RegionContent.refuseAuthorsText(in: region, earlier: earlier)
          return RegionContent.sealed(text)
        } catch let error as UserError {
          throw UserError("line \(region.line): \(error)")
        }
      }
      files.append((path, updated))
    } catch let error as UserError {
      throw UserError("in '\(path)', \(error) Nothing was changed.")
    }
  }

  /// `data` reads the results, which a flame graph does not need.
  private mutating func content(for request: RegionRequest, folder: String, data: () throws -> ReportData)
    throws
    -> String
  {
    func table(_ part: (MarkdownReport) throws -> String) throws -> String {
      let report: MarkdownReport = MarkdownReport(try data())
      return report.standalone(try part(report))
    }
    switch request.part {
    case .summary: return try table(\.summary)
    case .times: return try table(\.times)
    case .winners: return try table(\.winners)
    case .support: return try table(\.support)
    case .notes: return MarkdownReport(try data()).notes
    case .machine: return MarkdownReport(try data()).machine
    case .suites: return try table(\.suites)
    case .leads: return try table { try $0.leads }
    case .scene:
      let data: ReportData = try data()
      let report: MarkdownReport = MarkdownReport(data)
      guard report.sceneTitles.contains(request.subject) else {
        throw UserError.unknown("scene", request.subject, known: report.sceneTitles)
      }
      let runs: [RunResults] = data.parts.map(\.run)
      return report.standalone(
        report.scene(titled: request.subject), trace: Trace(runs, scene: request.subject))
    case .chart: return try addCharts(from: ChartCatalogue(data()), for: request, folder: folder)
    case .page:
      return try add(Picture(pageOf: data(), width: request.width), for: request, folder: folder)
    case .flame:
      let profile: Profile = try Profile(path: Self.path(request.subject, from: folder))
      return try add(Picture(profile), for: request, folder: folder)
    }
  }

  private mutating func content(for request: RegionRequest, folder: String, sheet: Sheet) throws -> String {
    switch request.part {
    case .summary: sheet.summary
    case .chart: try addCharts(from: ChartCatalogue(sheet), for: request, folder: folder)
    default: throw UserError("scores and baselines give only 'summary' and 'chart', not '\(request.part)'.")
    }
  }

  private mutating func addCharts(from catalogue: ChartCatalogue, for request: RegionRequest, folder: String)
    throws
    -> String
  {
    let charts: [Chart] = try catalogue.charts(matching: request.subject)
    if request.file != nil, charts.count > 1 {
      throw UserError(
        "file= names one chart, and '\(request.subject)' gives \(charts.count). Name one of them.")
    }
    return try charts.map { try add(Picture($0, width: request.width), for: request, folder: folder) }
      .joined(separator: "\n\n")
  }

  /// Adds the picture's file, and returns the Markdown that shows it.
  private mutating func add(_ picture: Picture, for request: RegionRequest, folder: String) throws -> String {
    let relative: String = (request.folder as NSString).appendingPathComponent(
      request.fileName(of: picture.name))
    let path: String = Self.path(relative, from: folder)
    let data: Data = Data(picture.svg.utf8)
    try Self.refuseFolder(path, advice: "Give the chart another name with file=.")
    try ReportFile.refuseReplacingOthers(at: path, advice: "Give the chart another name with file=.")
    let place: FileLocation = FileLocation(path)
    if let twin = files.first(where: { FileLocation($0.path).isSameFile(as: place) }) {
      guard twin.data == data else {
        throw UserError(
          "an earlier marker saves another chart as '\(path)'. Give this one its own file=NAME.svg.")
      }
    } else {
      files.append((path, data))
    }
    let address: String? = relative.addingPercentEncoding(
      withAllowedCharacters: .alphanumerics.union(["/", ".", "-", "_"]))
    return "![\(picture.title.markdownEscaped)](\(address ?? relative))"
  }

  private static func path(_ path: String, from folder: String) -> String {
    path.hasPrefix("/") ? path : (folder as NSString).appendingPathComponent(path)
  }

  private static func refuseFolder(_ path: String, advice: String) throws {
    if FileLocation(path).type == .typeDirectory {
      throw UserError("'\(path)' is a folder. \(advice)")
    }
  }
}
