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

  /// `options` apply to every marker that does not give its own.
  package init(paths: [String], options: ReportOptions = ReportOptions(), results: ResultsReader) throws {
    var runs: [[String]: [RunResults]] = [:]
    for path in paths.uniqued() {
      try add(document: path, options: options) { sources in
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

  private mutating func add(document path: String, options: ReportOptions, results: ResultsReader) throws {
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
          let text: String = try content(for: request, folder: folder) {
            let runs: [RunResults] = try results(request.results.map { Self.path($0, from: folder) })
            return try ReportData(runs, options: request.options(over: options))
          }
          let earlier: UnsealedText = UnsealedText(
            part: request.part, hasTitle: try request.options(over: options).title != nil, replacement: text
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
    func table(_ part: (MarkdownReport) -> String) throws -> String {
      let report: MarkdownReport = MarkdownReport(try data())
      return report.standalone(part(report))
    }
    switch request.part {
    case .summary: return try table(\.summary)
    case .times: return try table(\.times)
    case .winners: return try table(\.winners)
    case .support: return try table(\.support)
    case .notes: return MarkdownReport(try data()).notes
    case .machine: return MarkdownReport(try data()).machine
    case .suites:
      let data: ReportData = try data()
      let report: MarkdownReport = MarkdownReport(data)
      return report.standalone(report.suites, trace: SuiteSummary(data).trace)
    case .scene:
      let data: ReportData = try data()
      let report: MarkdownReport = MarkdownReport(data)
      guard let scene = report.run.scenes.first(where: { $0.scene.title == request.subject }) else {
        throw UserError.unknown("scene", request.subject, known: data.run.scenes.map(\.title))
      }
      return report.standalone(MarkdownReport.scene(scene), trace: Trace([data.run], scene: request.subject))
    case .chart:
      let charts: [Chart] = try ChartCatalogue(data()).charts(matching: request.subject)
      if request.file != nil, charts.count > 1 {
        throw UserError(
          "file= names one chart, and '\(request.subject)' gives \(charts.count). Name one of them.")
      }
      return try charts.map { try add(Picture($0, width: request.width), for: request, folder: folder) }
        .joined(separator: "\n\n")
    case .page:
      return try add(Picture(pageOf: data(), width: request.width), for: request, folder: folder)
    case .flame:
      let profile: Profile = try Profile(path: Self.path(request.subject, from: folder))
      return try add(Picture(profile), for: request, folder: folder)
    }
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
