import Basics
import Charts
import Foundation
import Hunting
import LayoutEngine
import Platform
import Results
import Runner
import SceneFiles
import Terminal
import TextFormatting
import UserFiles
import WireProtocol

/// `hunt`: searches random trees for an engine's wrong frames or cliffs.
enum HuntCommand {
  private enum Goal: String, CaseIterable {
    case mismatch, cliff
  }

  private static let goal: Option = Option(
    "for", "mismatch|cliff", help: "Wrong or stale frames, crashes and hangs (default), or runaway cost")
  private static let limit: Option = Option("seconds", "N", help: "How long to search (default: 60)")
  private static let seed: Option = Option(
    "seed", "N", help: "The same seed tries the same trees in order (default: 1)")
  private static let family: Option = Option("family", "core|flexbox", help: "Only cells of this family")
  private static let referee: Option = Option(
    "referee", "reference|fresh|chromium", help: "Whose frames are right; fresh finds stale frames only")
  private static let timeout: Option = Option(
    "timeout", "SECONDS", help: "When a life counts as hung (default: 2)")
  private static let output: Option = Option(
    "output", "FOLDER", help: "Where to save a finding (default: here)")
  private static let replay: Option = Option(
    "replay", "FILE", help: "Try a saved finding instead of searching")
  private static let steps: Option = Option(
    "steps", "W,WxH", help: "With --replay, the viewport of each step")

  static let command: Command = Command(
    name: "hunt", summary: "Search for trees on which an engine is wrong, stale or runaway slow",
    options: [
      .oneEngine, goal, limit, seed, family, referee, .plugin, .text, timeout, output, replay, steps,
    ],
    example: "hunt --engine flex --for cliff --seconds 300", run: run)

  private static func run(_ arguments: Arguments, builtIn: [any Engine]) throws -> ExitCode {
    let engineSelection: EngineSelection = try EngineSelection(arguments, builtIn: builtIn)
    let engine: RegisteredEngine = try engineSelection.single(arguments)
    let engineUnderTest: EngineUnderTest = EngineUnderTest(
      engine: engine, text: engineSelection.text, timeout: engineSelection.timeout ?? 2)
    let goal: Goal = try arguments.choice(of: goal, among: Goal.allCases, name: \.rawValue) ?? .mismatch
    let mismatches: MismatchHunt = MismatchHunt(
      engineUnderTest: engineUnderTest, standard: try standard(arguments, text: engineSelection.text))
    let cliffs: CliffHunt = CliffHunt(engineUnderTest: engineUnderTest)

    if let path = arguments.value(of: replay) {
      let scene: Scene = try SceneFile.read(path: path)
      let finding: Finding? =
        switch goal {
        case .mismatch: try mismatches.examine(FuzzCase(scene: scene, viewports: viewports(arguments)))
        case .cliff: try cliffs.examine(Pattern(cell: scene.element(ofCell: 0)))
        }
      try Console.print(finding.map(story) ?? "\(engine.record.name) shows no \(goal) on \(path).".printable)
      return finding == nil ? .success : .engineFault
    }

    let source: TreeSource = try TreeSource(
      for: engine.record,
      family: try arguments.choice(of: family, among: TreeSource.Family.allCases, name: \.rawValue))
    let seed: UInt64 = UInt64(try arguments.integer(of: seed, in: 0...Int.max) ?? 1)
    let allowed: Double = try arguments.positiveNumber(of: limit, upTo: 604_800, unit: "s") ?? 60
    let stem: String =
      "\(arguments.value(of: output).map { $0 + "/" } ?? "")\(engine.record.name.slug)-\(goal)-\(seed)"
    try OutputPath.checkWritable(stem + ".json")
    let progress: ProgressLine = ProgressLine()
    let start: Int = now()
    var trees: Int = 0
    for round in 0... {
      guard round == 0 || seconds(since: start) < allowed else { break }
      progress.show(
        seconds(since: start) / allowed, subject: "hunting", activity: Format.count(trees, "tree"))
      let shrinking: () -> Void = { progress.show(0, subject: "found one; shrinking", activity: "") }
      let finding: Finding?
      switch goal {
      case .mismatch:
        let fuzzCase: FuzzCase = FuzzCase(round: round, seed: seed, source: source)
        trees += fuzzCase.histories.count
        finding = try mismatches.search(fuzzCase, whenShrinking: shrinking)
      case .cliff:
        trees += 1
        finding = try cliffs.search(
          Pattern(round: round, seed: seed, source: source), whenShrinking: shrinking)
      }
      guard let finding else { continue }
      progress.clear()
      try save(finding, as: stem, engine: engine.record, arguments: arguments)
      return .engineFault
    }
    progress.clear()
    try Console.print(
      "\(engine.record.name) shows no \(goal) on \(Format.count(trees, "tree")), from seed \(seed)."
        .printable)
    return .success
  }

  private static func standard(_ arguments: Arguments, text: TextChoice) throws -> MismatchHunt.Standard {
    switch try arguments.choice(of: referee, among: ["reference", "fresh", "chromium"], name: \.self) {
    case "fresh": .fresh
    case "chromium": try Suite.browser(arguments, text: text).map(MismatchHunt.Standard.browser) ?? .reference
    default: .reference
    }
  }

  /// Unlike other lists, this one may repeat an item.
  private static func viewports(_ arguments: Arguments) throws -> [Viewport] {
    try (arguments.value(of: steps) ?? "390").split(separator: ",", omittingEmptySubsequences: false).map {
      word in
      guard let viewport = Viewport(text: word.trimmingCharacters(in: .whitespaces)) else {
        throw UserError(
          "--steps takes widths, each with an optional height, as in 390,320x200; not '\(word)'.")
      }
      return viewport
    }
  }

  private static func story(of finding: Finding) -> String {
    ([finding.headline] + finding.details.map { "  " + $0 }).map(\.printable).joined(separator: "\n")
  }

  private static func save(_ finding: Finding, as stem: String, engine: EngineRecord, arguments: Arguments)
    throws
  {
    var lines: [String] = [story(of: finding), "Scene: \(stem).json".printable]
    try AtomicFile.write(SceneFile.json(for: finding.scene), to: stem + ".json")
    let charts: [Chart] = ChartCatalogue([
      RunResults(environment: .current(), settings: Settings(), engines: [engine], scenes: [finding.picture])
    ]).charts
    if let chart = charts.first(where: { $0.kind == .mismatch })
      ?? charts.first(where: { $0.kind == .drawing })
    {
      try AtomicFile.write(Data(chart.svg.utf8), to: stem + ".svg")
      lines.append("Drawing: \(stem).svg".printable)
    }
    var words: [String] = [CommandLine.arguments[0], "hunt", "--replay", stem + ".json"]
    if !finding.viewports.isEmpty {
      words += ["--steps", finding.viewports.map(\.text).joined(separator: ",")]
    }
    words += arguments.words(of: [.engine, goal, referee, .plugin, .text, timeout])
    try Console.print((lines + ["Reproduce: " + words.shellCommand]).joined(separator: "\n"))
  }
}
