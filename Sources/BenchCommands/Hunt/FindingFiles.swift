import BenchHarness
import BenchPlatform
import BenchReports
import BenchResults
import BenchScenes
import BenchSupport
import Foundation

/// Saves a finding as a scene, a drawing and a page, and tells the user about it.
struct FindingFiles {
  private typealias File = (label: String, path: String, data: Data?)

  /// The files' path without a number and an extension.
  private let stem: String
  private let engine: EngineRecord
  /// The options that `hunt --replay` needs to see the finding again.
  private let replayOptions: [String]
  /// A browser knows no other text measurer.
  private let usesFixedText: Bool

  /// Throws at once if the files cannot be written, rather than after the search.
  init(stem: String, engine: EngineRecord, replayOptions: [String], usesFixedText: Bool) throws {
    try AtomicFile.checkWritable(stem + ".json")
    self.stem = stem
    self.engine = engine
    self.replayOptions = replayOptions
    self.usesFixedText = usesFixedText
  }

  /// Saves under the first of `stem`, `stem-2` and so on at which no file is lost, and returns that name.
  @discardableResult
  func save(_ finding: Finding) throws -> String {
    let drawing: String? = drawing(of: finding)
    var number: Int = 1
    while true {
      let name: String = number == 1 ? stem : "\(stem)-\(number)"
      let (files, command): ([File], String) = files(of: finding, drawing: drawing, stem: name)
      number += 1
      guard
        files.allSatisfy({
          FileLocation($0.path).type == nil || FileLocation($0.path).contents ?? Data() == $0.data
        })
      else { continue }
      var lines: [String] = [finding.story]
      for case (let label, let path, let data?) in files {
        try AtomicFile.write(data, to: path)
        lines.append("\(label): \(path)".printable)
      }
      try Console.print((lines + ["Reproduce: " + command]).joined(separator: "\n"))
      return name
    }
  }

  /// Also returns the command that shows the finding again.
  private func files(of finding: Finding, drawing: String?, stem: String) -> ([File], String) {
    let steps: [String] =
      finding.viewports.isEmpty ? [] : ["--steps", finding.viewports.map(\.text).joined(separator: ",")]
    func command(_ program: String, _ file: String, _ options: [String] = []) -> String {
      ([program, "hunt", "--replay", file] + steps + replayOptions + options).shellCommand
    }
    let (given, source): (String, String) = (stem + ".json", stem + ".source.json")
    let replayed: String = finding.untranslated == nil ? given : source
    // The page goes to other people, whose paths are different, and who have only the scene that it shows. Where that
    // is a translation, its right frames take a browser. A cliff, which has no viewports, is grown from its source.
    let asksBrowser: Bool =
      finding.untranslated != nil && !replayOptions.contains(where: { $0.hasPrefix("--referee") })
    let pageCommand: String =
      asksBrowser && usesFixedText && !finding.viewports.isEmpty
      ? command("layoutbench", given.lastPathPart, ["--referee", "chromium"])
      : command("layoutbench", (asksBrowser ? source : given).lastPathPart)
    let page: String = finding.page(drawing: drawing, engineVersion: engine.version, command: pageCommand)
    let files: [File] = [
      ("Scene", given, SceneFile.json(for: finding.scene)),
      ("Translated from", source, finding.untranslated.map(SceneFile.json(for:))),
      ("Page", stem + ".html", Data(page.utf8)),
      ("Drawing", stem + ".svg", drawing.map { Data($0.utf8) }),
    ]
    return (files, command(CommandLine.arguments[0], replayed))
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
