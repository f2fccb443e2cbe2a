import BenchHarness
import BenchPlatform
import BenchReports
import BenchResults
import BenchScenes
import BenchSupport
import Foundation

/// Saves a finding as a scene, a drawing and a page, and tells the user about it.
struct FindingFiles {
  /// The files' path without an extension.
  var stem: String
  private let engine: EngineRecord
  /// The options that `hunt --replay` needs to see the finding again.
  private let replayOptions: [String]

  /// Throws at once if the files cannot be written, rather than after the search.
  init(stem: String, engine: EngineRecord, replayOptions: [String]) throws {
    try AtomicFile.checkWritable(stem + ".json")
    self.stem = stem
    self.engine = engine
    self.replayOptions = replayOptions
  }

  func save(_ finding: Finding) throws {
    let steps: [String] =
      finding.viewports.isEmpty ? [] : ["--steps", finding.viewports.map(\.text).joined(separator: ",")]
    func command(_ program: String, _ stem: String) -> String {
      ([program, "hunt", "--replay", stem + ".json"] + steps + replayOptions).shellCommand
    }
    let drawing: String? = drawing(of: finding)
    // The page goes to other people, whose paths are different.
    let page: String = finding.page(
      drawing: drawing, engineVersion: engine.version,
      command: command("layoutbench", URL(fileURLWithPath: stem).lastPathComponent))
    let files: [(label: String, path: String, data: Data?)] = [
      ("Scene", stem + ".json", SceneFile.json(for: finding.scene)),
      ("Page", stem + ".html", Data(page.utf8)),
      ("Drawing", stem + ".svg", drawing.map { Data($0.utf8) }),
    ]
    var lines: [String] = [finding.story]
    for case (let label, let path, let data?) in files {
      try AtomicFile.write(data, to: path)
      lines.append("\(label): \(path)".printable)
    }
    try Console.print(
      (lines + ["Reproduce: " + command(CommandLine.arguments[0], stem)]).joined(separator: "\n"))
  }

  private func drawing(of finding: Finding) -> String? {
    let charts: [Chart] = ChartCatalogue([
      RunResults(environment: .current(), settings: Settings(), engines: [engine], scenes: [finding.picture])
    ]).charts
    return (charts.first { $0.kind == .mismatch } ?? charts.first { $0.kind == .drawing })?.svg
  }
}

extension Finding {
  /// The headline and the evidence, for a terminal.
  var story: String { ([headline] + details.map { "  " + $0 }).map(\.printable).joined(separator: "\n") }
}
