import BenchHarness
import BenchPlatform
import BenchResults
import BenchSupport
import BenchWorker
import Foundation
import LayoutEngine

/// `hunt`: searches random trees for an engine's wrong frames or cliffs, or shrinks a scene on which it fails.
struct HuntCommand {
  private enum Goal: String, CaseIterable {
    case mismatch, cliff
  }

  /// One try of a search, which gives one finding at most.
  private struct Trial {
    var trees: Int = 0
    var traces: Int = 0
    let search: () throws -> Finding?
  }

  private static let goal: Option = Option(
    "for", "mismatch|cliff", help: "Wrong or stale frames, crashes and hangs (default), or runaway cost")
  private static let limit: Option = Option("seconds", "N", help: "How long to search (default: 60)")
  private static let seed: Option = Option(
    "seed", "N", help: "The same seed tries the same trees in order (default: 1)")
  private static let family: Option = Option("family", "core|flexbox", help: "Only cells of this family")
  private static let without: Option = Option(
    "without", "A,B", help: "Leave out properties or features, as in margin,align-items:baseline,css.grid")
  private static let keepGoing: Option = Option(
    "keep-going", help: "Go on after a finding, and group the findings by cause")
  private static let referee: Option = Option(
    "referee", "reference|fresh|chromium", help: "Whose frames are right; fresh finds stale frames only")
  private static let timeout: Option = Option(
    "timeout", "SECONDS", help: "When an iteration counts as hung (default: 2)")
  private static let shrinkLimit: Option = Option(
    "shrink-seconds", "N", help: "How long to shrink one finding (default: 120)")
  private static let output: Option = Option(
    "output", "FOLDER", help: "Where to save findings (default: here)")
  private static let shrink: Option = Option(
    "shrink", "FILE|NAME", help: "Shrink this failing scene or trace instead of searching")
  private static let width: Option = Option(
    Option.width.name, "W", help: "With --shrink, the width (default: the scene's own, or 390)")
  private static let cells: Option = Option(
    Option.cells.name, "N", help: "With --shrink, how many cells, or an interaction's nodes")
  private static let replay: Option = Option(
    "replay", "FILE", help: "Try a saved finding instead of searching")
  private static let steps: Option = Option(
    "steps", "W,WxH", help: "With a saved finding, the viewport of each step")

  static let command: Command = Command(
    name: "hunt", summary: "Search for trees on which an engine is wrong or runaway slow, and shrink them",
    options: [
      .oneEngine, goal, limit, seed, family, without, keepGoing, referee, .plugin, .text, timeout,
      shrinkLimit, output, shrink,
      width, cells, replay, steps,
    ],
    example: "hunt --engine flex --for cliff --seconds 300"
  ) { arguments, builtIn in try HuntCommand(arguments, builtIn: builtIn).run() }

  private let arguments: Arguments
  private let engine: EngineRecord
  private let goal: Goal
  private let seed: UInt64
  private let usesFixedText: Bool
  private let exclusions: Exclusions
  private let mismatches: MismatchHunt
  private let cliffs: CliffHunt
  private let progress: ProgressLine = ProgressLine()

  private init(_ arguments: Arguments, builtIn: [any Engine]) throws {
    let selection: EngineSelection = try EngineSelection(arguments, builtIn: builtIn)
    let registered: RegisteredEngine = try selection.single(arguments)
    let tested: EngineUnderTest = EngineUnderTest(
      engine: registered, text: selection.text, timeout: selection.timeout ?? 2)
    let secondsToShrink: Double =
      try arguments.positiveNumber(of: Self.shrinkLimit, upTo: 604_800, unit: "s") ?? 120
    self.arguments = arguments
    engine = registered.record
    usesFixedText = selection.text.plugin == nil
    goal = try arguments.choice(of: Self.goal, among: Goal.allCases, name: \.rawValue) ?? .mismatch
    seed = UInt64(try arguments.integer(of: Self.seed, in: 0...Int.max) ?? 1)
    exclusions = try Exclusions(arguments.list(of: Self.without) ?? [])
    mismatches = MismatchHunt(
      engineUnderTest: tested, standard: try Self.standard(arguments, text: selection.text),
      secondsToShrink: secondsToShrink)
    cliffs = CliffHunt(engineUnderTest: tested, secondsToShrink: secondsToShrink)
  }

  private func run() throws -> ExitCode {
    defer { progress.clear() }
    switch (arguments.value(of: Self.replay), arguments.value(of: Self.shrink)) {
    case (nil, let word?): return try shrink(word)
    case _ where arguments.has(Self.width):
      throw UserError("--width is for --shrink. With --replay, use --steps.")
    case _ where arguments.has(Self.cells): throw UserError("--cells is for --shrink.")
    case (let path?, nil): return try replay(path)
    case (nil, nil): return try search()
    default: throw UserError("give either --replay or --shrink.")
    }
  }

  private func replay(_ path: String) throws -> ExitCode {
    let scene: Scene = try Scene(contentsOf: path)
    let finding: Finding? =
      if goal == .cliff {
        try cliffs.examine(Pattern(cell: scene.element(ofCell: 0)))
      } else if let trace = try trace(of: scene, width: scene.preferredWidth ?? 390) {
        try mismatches.examine(trace)
      } else {
        try mismatches.examine(FuzzCase(scene: scene, viewports: viewports(of: scene)))
      }
    try Console.print(
      finding?.story ?? "\(engine.name) shows no \(goal) on \(path).\(hint(for: scene))".printable)
    return finding == nil ? .success : .engineFault
  }

  private func shrink(_ word: String) throws -> ExitCode {
    let asScene: Arguments = arguments.replacing(.scene, with: [word])
    let choice: SceneChoice = try SceneSelection(asScene).single(asScene)
    let given: Scene = try choice.makeScene()
    let scene: Scene = given.preparedForShrinking(leavingOut: exclusions)
    let files: FindingFiles = try files(
      named: URL(fileURLWithPath: word).deletingPathExtension().lastPathComponent + "-shrunk")
    let finding: Finding? =
      if goal == .cliff {
        try cliffs.search(Pattern(cell: scene.element(ofCell: 0)), whenShrinking: showShrinking)
      } else if let trace = try trace(of: given, width: choice.width(of: given)),
        let found = try mismatches.search(trace, whenShrinking: showShrinking)
      {
        found
      } else if arguments.has(Self.steps) {
        try mismatches.search(
          FuzzCase(scene: scene, viewports: viewports(of: scene)), whenShrinking: showShrinking)
      } else {
        try mismatches.search(
          IterationPlan(scene: scene, width: choice.width(of: scene), phases: Phase.standard, seed: seed),
          whenShrinking: showShrinking)
      }
    progress.clear()
    guard let finding else {
      try Console.print(
        "\(engine.name) shows no \(goal) on \(word), so there is nothing to shrink.\(hint(for: scene))"
          .printable)
      return .success
    }
    try files.save(finding)
    return .engineFault
  }

  private func search() throws -> ExitCode {
    let source: TreeSource = try TreeSource(
      for: engine,
      family: try arguments.choice(of: Self.family, among: TreeSource.Family.allCases, name: \.rawValue),
      leavingOut: exclusions)
    let allowed: Double = try arguments.positiveNumber(of: Self.limit, upTo: 604_800, unit: "s") ?? 60
    var groups: FindingGroups = FindingGroups(files: try files(named: "\(engine.name.slug)-\(goal)-\(seed)"))
    let start: Int = now()
    var (trees, traces): (Int, Int) = (0, 0)
    for trial in (0...).lazy.flatMap({ trials(ofRound: $0, in: source) }) {
      guard trees == 0 || seconds(since: start) < allowed else { break }
      progress.show(
        seconds(since: start) / allowed, subject: "hunting", activity: Format.count(trees, "tree"))
      (trees, traces) = (trees + trial.trees, traces + trial.traces)
      guard let finding = try trial.search() else { continue }
      progress.clear()
      try groups.add(finding)
      guard arguments.has(Self.keepGoing) else { return .engineFault }
    }
    progress.clear()
    let extent: String =
      Format.count(trees, "tree") + (traces > 0 ? " and \(Format.count(traces, "trace"))" : "")
      + ", from seed \(seed)"
    try Console.print(groups.summary(of: extent) ?? "\(engine.name) shows no \(goal) on \(extent).".printable)
    return groups.isEmpty ? .success : .engineFault
  }

  private func trials(ofRound round: Int, in source: TreeSource) -> [Trial] {
    guard goal == .mismatch else {
      let pattern: Pattern = Pattern(round: round, seed: seed, source: source)
      return [Trial(trees: 1) { try cliffs.search(pattern, whenShrinking: showShrinking) }]
    }
    let cells: FuzzCase = FuzzCase(round: round, seed: seed, source: source)
    return [
      Trial(trees: cells.histories.count) { try mismatches.search(cells, whenShrinking: showShrinking) }
    ]
      + TraceCase.all(ofRound: round, seed: seed, source: source).map { trace in
        Trial(traces: 1) { try mismatches.search(trace, whenShrinking: showShrinking) }
      }
  }

  private func trace(of scene: Scene, width: Float) throws -> TraceCase? {
    guard let trace = TraceCase(scene, width: width, leavingOut: exclusions) else { return nil }
    guard !arguments.has(Self.steps) else {
      throw UserError("\(scene.name) has steps of its own, which give its widths. Leave out --steps.")
    }
    return trace
  }

  /// What to add when a scene shows no fault, but was not fully checked.
  private func hint(for scene: Scene) -> String {
    let isUnchecked: Bool =
      goal == .mismatch && !arguments.has(Self.referee) && scene.nodes.contains { $0.kind == .flex }
    return isUnchecked ? " Its CSS cells were only checked for stale frames; add --referee chromium." : ""
  }

  private func showShrinking() { progress.show(0, subject: "found one; shrinking", activity: "") }

  private func files(named name: String) throws -> FindingFiles {
    try FindingFiles(
      stem: (arguments.value(of: Self.output).map { $0 + "/" } ?? "") + name, engine: engine,
      replayOptions: arguments.words(of: [.engine, Self.goal, Self.referee, .plugin, .text, Self.timeout]),
      usesFixedText: usesFixedText)
  }

  private static func standard(_ arguments: Arguments, text: TextChoice) throws -> MismatchHunt.Standard {
    switch try arguments.choice(of: referee, among: ["reference", "fresh", "chromium"], name: \.self) {
    case "fresh": .fresh
    case "chromium": try Suite.browser(arguments, text: text).map(MismatchHunt.Standard.browser) ?? .reference
    default: .reference
    }
  }

  /// Unlike other lists, `--steps` may repeat an item.
  private func viewports(of scene: Scene) throws -> [Viewport] {
    guard let list = arguments.value(of: Self.steps) else {
      return [Viewport(width: scene.preferredWidth ?? 390)]
    }
    return try list.split(separator: ",", omittingEmptySubsequences: false).map { word in
      guard let viewport = Viewport(text: word.trimmingCharacters(in: .whitespaces)) else {
        throw UserError(
          "--steps takes widths, each with an optional height, as in 390,320x200; not '\(word)'.")
      }
      return viewport
    }
  }
}
