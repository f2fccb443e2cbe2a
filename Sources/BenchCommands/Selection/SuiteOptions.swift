import BenchHarness
import BenchPlatform
import BenchResults
import BenchScenes
import BenchSupport
import BenchWorker
import LayoutEngine

extension Option {
  static let threads: Option = Option(
    "threads", "1,2", help: "The thread counts (default: 1, 2 and all cores, within any CPU quota)")
  static let phase: Option = Option(
    "phase", "A,B", help: "The phases to time (default: each scene's own; see 'list')")
  static let frames: Option = Option(
    "frames", "FILE", help: "The right frames of the one scene's first layout, as 'frames' prints them")
  static let referee: Option = Option(
    "referee", "chromium|reference",
    help: "Have a browser check every cell, or none (default: CSS cells, if Chromium is installed)")
  static let allowMismatch: Option = Option(
    "allow-mismatch",
    help: "Time engines whose frames differ too, and mark them; a gate passes crashes that the base has too")
  static let allowDebug: Option = Option("allow-debug", help: "Time a debug build, and mark its results")
}

/// Reads a suite from the selection options, which every command that measures shares.
extension Suite {
  static let selectionOptions: [Option] =
    SceneSelection.options + EngineSelection.options + [
      .threads, .phase, .frames, .referee, .allowMismatch, .allowDebug,
    ]

  init(_ arguments: Arguments, builtIn: [any Engine], defaultThreads: [Int], addsPeers: Bool = false) throws {
    var settings: Settings = Settings()
    let threads: [Int]? = try arguments.integers(of: .threads, in: 1...Limits.threads)
    settings.threads = (threads ?? defaultThreads).sorted()
    if let names = try arguments.list(of: .phase) {
      let chosen: [Phase] = try names.map { try Phase.allCases.named($0, as: "phase", by: \.rawValue) }
      settings.phases = Phase.allCases.filter(chosen.contains)
    }
    settings.measuringMethod = .current
    settings.allowsMismatch = arguments.has(.allowMismatch)

    let engineSelection: EngineSelection = try EngineSelection(
      arguments, builtIn: builtIn, addsPeers: addsPeers)
    let sceneSelection: BenchmarkSelection = try BenchmarkSelection(
      arguments, engines: engineSelection.engines)
    settings.seed = sceneSelection.seed
    settings.textSystem = engineSelection.text.name
    settings.textSummary = engineSelection.text.summary
    let scenes: [SceneChoice] = sceneSelection.choices
    if arguments.has(.phase) {
      try scenes.check(phases: settings.phases)
    } else {
      settings.phases = Phase.allCases.filter(scenes.flatMap(\.defaultPhases).contains)
    }
    let engines: [RegisteredEngine] = engineSelection.engines.filter { engine in
      scenes.contains { engine.takesPart(in: $0.benchmark) }
    }
    if engines.isEmpty, let idle = engineSelection.engines.first {
      throw UserError(
        "\(idle.record.name) does not lay out \(scenes[0].title). 'list' shows what each one does.")
    }
    self.init(
      scenes: scenes, options: RunOptions(engines: engines, settings: settings),
      choseThreads: threads != nil, chosePhases: arguments.has(.phase))
    options.text = engineSelection.text
    options.timeout = engineSelection.timeout
    options.referees.browser = try Self.browser(arguments, text: engineSelection.text)
    options.referees.usesChromiumForCSS = !arguments.has(.referee)
    if let path = arguments.value(of: .frames) { try useFramesFile(at: path) }
    guard !Machine.isDebugBuild || arguments.has(.allowDebug) else {
      throw UserError(
        "this is a debug build, whose times mean nothing. Build with '-c release', or pass --allow-debug.")
    }
  }

  static func browser(_ arguments: Arguments, text: TextChoice) throws -> (any Referee)? {
    guard try arguments.choice(of: .referee, among: ["chromium", "reference"], name: \.self) == "chromium"
    else { return nil }
    guard text.plugin == nil else {
      throw UserError("--referee chromium knows only the fixed text measurer. Leave out --text \(text.name).")
    }
    return try ChromiumReferee()
  }

  private mutating func useFramesFile(at path: String) throws {
    guard scenes.count == 1 else { throw UserError("--frames is for one scene. Name it with --scene.") }
    let file: FramesFile = try FramesFile.read(path: path)
    if let width = scenes[0].width, width != file.width {
      throw UserError("\(path) holds frames at width \(file.width), not \(width). Leave out --width.")
    }
    scenes[0].width = file.width
    let scene: Scene = try scenes[0].makeScene()
    // With --cells a file's cells repeat, and their frames with them.
    var ownCells: Int = scene.cellCount
    if case .file(let original) = scenes[0].source { ownCells = original.cellCount }
    guard file.cells.count == ownCells || file.cells.count == scene.cellCount else {
      throw UserError("\(path) has frames for \(file.cells.count) cells, but \(scene.name) has \(ownCells).")
    }
    for cell in 0..<min(scene.cellCount, file.cells.count)
    where file.cells[cell].count != scene.nodeRange(ofCell: cell).count {
      throw UserError(
        "\(path): cells[\(cell)] has \(file.cells[cell].count) frames, but that cell has \(scene.nodeRange(ofCell: cell).count) nodes."
      )
    }
    options.referees.framesFile = file
  }
}
