import BenchHarness
import BenchPlatform
import BenchReports
import BenchResults
import BenchScenes
import BenchSupport
import Foundation
import LayoutEngine

/// `check`: scores engines by the cells whose frames they get right. It times nothing.
enum CheckCommand {
  private static let format: Option = Option(
    "format", "text|json|junit", help: "How to write the scores (default: text)")
  private static let output: Option = Option(
    "output", "FILE", help: "Write them to a file too; .json and .xml choose the format")
  private static let expected: Option = Option(
    "expected", "FILE", help: "Fail only on cells that this file of expected failures does not list")
  private static let updateExpected: Option = Option(
    "update-expected", help: "Write this run's failures to that file")
  private static let exportSuite: Option = Option(
    "export-suite", "FOLDER", help: "Only write the conformance suite, as scene and frames files")

  static let command: Command = Command(
    name: "check", summary: "Score the engines' frames on scenes, or on the conformance suite",
    options: Suite.selectionOptions + [record, format, output, expected, updateExpected, exportSuite],
    example: "check --plugin mine.so --engine mine --expected failures.json", run: run)

  private static func run(_ arguments: Arguments, builtIn: [any Engine]) throws -> ExitCode {
    if let folder = arguments.value(of: exportSuite) { return try export(to: folder) }
    let chosenFormat: ScoreFormat? = try arguments.choice(
      of: format, among: ScoreFormat.allCases, name: \.rawValue)
    try arguments.value(of: output).map(AtomicFile.checkWritable)
    var failures: ExpectedFailures? = try expectedFailures(arguments)
    // Nothing is timed, so a debug build will do.
    var suite: Suite = try Suite(
      arguments.replacing(.allowDebug, with: [""]), builtIn: builtIn, defaultThreads: [1])
    if !arguments.has(.engine) { suite.options.engines.removeAll(where: \.record.isFloor) }
    if arguments.has(record), try !recordFrames(of: suite, arguments, builtIn: builtIn) {
      return .engineFault
    }
    var scores: [EngineScore] = try score(
      [.scene, .suite].contains(where: arguments.has) || suite.scenes[0].benchmark != nil
        ? suite.scenes.map { ($0, suite.options) } : conformanceSuite(suite, arguments), of: suite)

    if arguments.has(updateExpected), let path = arguments.value(of: expected) {
      // The file is read again under a lock, because another check may have updated it since this one began.
      try FileLock.holding(folderOf: path) {
        failures = try expectedFailures(arguments)
        failures?.update(from: scores)
        try failures.map { try AtomicFile.write($0.json(), to: path) }
      }
      Console.note("Expected failures: \(path)")
    }
    failures?.mark(&scores)
    try deliver(scores, as: chosenFormat, to: arguments.value(of: output))
    return outcome(of: scores, excusesWrongFrames: arguments.has(.allowMismatch))
  }

  private static func expectedFailures(_ arguments: Arguments) throws -> ExpectedFailures? {
    guard let path = arguments.value(of: expected) else {
      guard !arguments.has(updateExpected) else {
        throw UserError("--update-expected needs \(expected.usage).")
      }
      return nil
    }
    guard arguments.has(updateExpected) else { return try ExpectedFailures.read(path: path) }
    try AtomicFile.checkWritable(path)
    return FileManager.default.fileExists(atPath: path)
      ? try ExpectedFailures.read(path: path) : ExpectedFailures()
  }

  /// Each set of the built-in suite, with its stored frames as a referee.
  private static func conformanceSuite(_ suite: Suite, _ arguments: Arguments) throws -> [(
    SceneChoice, RunOptions
  )] {
    let changesFrames: [Option] =
      [.cells, .depth, .seed, .width, .direction, .frames] + (suite.options.text.plugin == nil ? [] : [.text])
    if let option = changesFrames.first(where: arguments.has) {
      throw UserError("--\(option.name) does not apply to the conformance suite. Name a scene with --scene.")
    }
    return ConformanceSet.all.map { set in
      var choice: SceneChoice = SceneChoice(
        source: .file(set.scene), cells: nil, depth: nil, seed: ConformanceSet.seed, direction: nil,
        width: nil)
      choice.title = set.name
      var options: RunOptions = suite.options
      if !set.isCSS { options.referees.browser = nil }
      options.referees.usesChromiumForCSS = true
      return (choice, options)
    }
  }

  private static func score(_ scenes: [(SceneChoice, RunOptions)], of suite: Suite) throws -> [EngineScore] {
    let progress: ProgressLine = ProgressLine()
    defer { progress.clear() }
    var scores: [EngineScore] = suite.options.engines.map { EngineScore(name: $0.record.name) }
    for (number, (choice, options)) in scenes.enumerated() {
      let done: Double = Double(number) / Double(scenes.count)
      progress.show(done, subject: "checking", activity: choice.title)
      let scorer: SceneScorer = try SceneScorer(
        name: choice.title, plan: suite.plan(for: choice), options: options)
      for (index, engine) in options.engines.enumerated() where engine.takesPart(in: choice.benchmark) {
        let score: SceneScore = try scorer.score(engine) {
          progress.show(
            done, subject: "checking",
            activity: "\(choice.title), \(engine.record.name), step \($0 + 1) of \($1)")
        }
        scores[index].scenes.append(score)
      }
    }
    return scores
  }

  /// With a file, the terminal still gets the text, so that a CI log shows why a check failed.
  private static func deliver(_ scores: [EngineScore], as format: ScoreFormat?, to path: String?) throws {
    if let path {
      let byExtension: ScoreFormat? = ["json": .json, "xml": .junit][
        URL(fileURLWithPath: path).pathExtension.lowercased()]
      try AtomicFile.write((format ?? byExtension ?? .text).data(for: scores), to: path)
    }
    let shown: ScoreFormat = path == nil ? format ?? .text : .text
    try Console.deliver(
      shown.data(for: scores, width: Console.width ?? 110, color: Console.usesColor), to: nil)
    if shown != .text, scores.contains(where: { $0.tally[.unchecked] > 0 }) {
      Console.warn(
        "no referee knows the frames of some cells. Install Chromium for --referee chromium, or give --frames."
      )
    }
  }

  private static func outcome(of scores: [EngineScore], excusesWrongFrames: Bool) -> ExitCode {
    let cells: [CellScore] = scores.flatMap(\.cells)
    if cells.contains(where: {
      $0.fails && (!excusesWrongFrames || $0.outcome != .wrong || $0.isFailureOfWorker)
    }) {
      return .engineFault
    }
    guard scores.allSatisfy({ $0.tally.judged == 0 }) else { return .success }
    Console.note("error: no cell was judged, since each is unsupported or unchecked.")
    return .nothingCompared
  }

  private static func export(to folder: String) throws -> ExitCode {
    for set in ConformanceSet.all {
      try AtomicFile.write(SceneFile.json(for: set.scene), to: "\(folder)/\(set.name).scene.json")
      try set.frames.map { try AtomicFile.write($0.json(), to: "\(folder)/\(set.name).frames.json") }
    }
    try Console.print(
      "Wrote \(ConformanceSet.all.count) scenes to \(folder), with Chromium's frames for those of CSS boxes.")
    return .success
  }
}
