import Basics
import Charts
import Foundation
import Graphics
import Reporting
import Results
import Summaries
import UserFiles

/// What a Markdown file and its charts must hold to match some results. Making one writes nothing.
package struct DocumentUpdate {
  private let runs: [RunResults]
  private let folder: String
  /// The charts come before the document, which then never links to a chart that could not be written.
  private var files: [(path: String, data: Data)] = []

  /// `runs` is not empty.
  package init(path: String, runs: [RunResults]) throws {
    self.runs = runs
    folder = (path as NSString).deletingLastPathComponent
    let data: Data = try Data(contentsOfUsersFile: path, advice: "Give a Markdown file.")
    do {
      let document: MarkedDocument = try MarkedDocument(data)
      guard !document.regions.isEmpty else {
        throw UserError("no region is marked. Put \(MarkedDocument.example), in a UTF-8 file.")
      }
      let updated: Data = try document.replacingRegions { region in
        do {
          return try content(for: RegionRequest(region.request))
        } catch let error as UserError {
          throw UserError("line \(region.line): \(error)")
        }
      }
      files.append((path, updated))
    } catch let error as UserError {
      throw UserError("in '\(path)', \(error)")
    }
  }

  /// The files that are missing or hold something else. Git may have given a chart Windows line endings.
  package var stalePaths: [String] {
    func plain(_ data: Data) -> [UInt8] { data.filter { $0 != UInt8(ascii: "\r") } }
    return files.filter { FileManager.default.contents(atPath: $0.path).map(plain) != plain($0.data) }.map(
      \.path)
  }

  /// Writes the stale files, and returns their paths.
  package func write() throws -> [String] {
    let stale: [String] = stalePaths
    for file in files where stale.contains(file.path) { try AtomicFile.write(file.data, to: file.path) }
    return stale
  }

  private mutating func content(for request: RegionRequest) throws -> String {
    let run: RunResults = runs[runs.count - 1]
    try run.requireTimes(of: request.phase)
    let report: MarkdownReport = MarkdownReport(run: RunSummary(run, phase: request.phase))
    switch request.part {
    case .summary: return report.summary
    case .times: return report.times
    case .winners: return report.winners
    case .support: return report.support
    case .notes: return report.notes
    case .machine: return report.machine
    case .scene:
      guard let scene = report.run.scenes.first(where: { $0.scene.title == request.subject }) else {
        throw UserError.unknown("scene", request.subject, known: run.scenes.map(\.title))
      }
      return MarkdownReport.scene(scene)
    case .chart:
      let charts: [Chart] = try ChartCatalogue(runs, phase: request.phase).charts(matching: request.subject)
      return charts.map { link(to: $0, request) }.joined(separator: "\n\n")
    }
  }

  /// Also notes the chart's file.
  private mutating func link(to chart: Chart, _ request: RegionRequest) -> String {
    let name: String = chart.name + (request.phase.map { ".\($0)" } ?? "") + ".svg"
    let relative: String = (request.folder as NSString).appendingPathComponent(name)
    let path: String = (folder as NSString).appendingPathComponent(relative)
    let canvas: Canvas = chart.standalone
    if !files.contains(where: { $0.path == path }) { files.append((path, Data(SVG.document(canvas).utf8))) }
    let address: String =
      relative.addingPercentEncoding(withAllowedCharacters: .alphanumerics.union(["/", ".", "-", "_"]))
      ?? name
    return "![\(canvas.title.markdownEscaped)](\(address))"
  }
}
