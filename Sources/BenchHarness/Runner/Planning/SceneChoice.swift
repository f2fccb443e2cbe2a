import BenchResults
import BenchScenes
import BenchSupport
import LayoutEngine

/// One scene that the options ask for. It is made only when its turn comes, since scenes can be large.
package struct SceneChoice {
  package enum Source {
    case generator(Generator)
    case interaction(Interaction)
    case file(Scene)
  }

  static let defaultWidth: Float = 390

  package let source: Source
  /// Set for a benchmark, which has its own widths and phases.
  package var benchmark: BenchmarkPart?
  package var title: String
  /// The group of scenes that reports show it in.
  package var suite: String
  package var importCounts: ImportCounts?
  var cells: Int?
  package var depth: Int?
  package var seed: UInt64
  var direction: Direction?
  package var width: Float?

  package init(source: Source, cells: Int?, depth: Int?, seed: UInt64, direction: Direction?, width: Float?) {
    self.source = source
    self.title = ""
    self.suite =
      switch source {
      case .generator: "feeds"
      case .interaction: Interaction.suiteName
      case .file: "files"
      }
    self.cells = cells
    self.depth = depth
    self.seed = seed
    self.direction = direction
    self.width = width
  }

  package var name: String {
    switch source {
    case .generator(let generator): generator.name
    case .interaction(let interaction): interaction.name
    case .file(let scene): scene.name
    }
  }

  /// A result with nothing measured yet.
  var emptyResult: SceneResult {
    var result: SceneResult = SceneResult(name: name, title: title)
    result.depth = depth
    result.suite = suite
    result.importCounts = importCounts
    return result
  }

  package func width(of scene: Scene) -> Float { width ?? scene.preferredWidth ?? Self.defaultWidth }

  /// `progress` gets the share that is done.
  package func makeScene(progress: (Double) -> Void = { _ in }) throws -> Scene {
    switch source {
    case .generator(let generator):
      var options: GeneratorOptions = GeneratorOptions()
      options.cells = cells ?? options.cells
      options.depth = depth
      options.seed = seed
      options.direction = direction ?? .ltr
      options.width = width ?? Self.defaultWidth
      return try generator.make(options, progress: progress)
    case .interaction(let interaction):
      return try interaction.makeScene(nodes: cells, seed: seed, direction: direction ?? .ltr)
    case .file(let file):
      var scene: Scene = try cells.map { try Self.repeating(file, upTo: $0, progress: progress) } ?? file
      scene.direction = direction ?? file.direction
      return scene
    }
  }

  /// Throws what `makeScene()` would throw for a scene past a limit, but makes as little of the scene as it can.
  func checkLimits() throws {
    switch source {
    case .file(let file):
      try cells.map { try Self.checkLimits(ofRepeating: file, upTo: $0) }
    case .interaction: try cells.map(Interaction.checkLimit)
    case .generator:
      // The first cells predict the number of nodes: one cell very roughly, and a thousand within a few percent.
      let wanted: Int = cells ?? GeneratorOptions().cells
      for (count, margin) in [(1, 20.0), (1000, 1.2), (wanted, 1)] {
        var smaller: SceneChoice = self
        smaller.cells = min(count, wanted)
        let sample: Scene = try smaller.makeScene()
        let predicted: Double = Double(sample.nodes.count) / Double(sample.cellCount) * Double(wanted)
        if count >= wanted || margin * predicted <= Double(Limits.nodes) { return }
      }
    }
  }

  private static func checkLimits(ofRepeating file: Scene, upTo count: Int) throws {
    guard file.trace == nil || count == 1 else {
      throw UserError(
        "\(file.name) has steps, which change its one cell, so it cannot be repeated. Leave out --cells.")
    }
    func total(_ size: (Range<Int>) -> Int) -> Int {
      count / file.cellCount * size(0..<file.cellCount) + size(0..<count % file.cellCount)
    }
    let nodes: Int = total { file.nodeRange(ofCells: $0).count }
    guard nodes <= Limits.nodes else {
      throw UserError(
        "\(count) cells of \(file.name) are \(nodes) nodes, past the limit of \(Limits.nodes). Use fewer cells."
      )
    }
    let textBytes: Int = total(file.textBytes(ofCells:))
    guard textBytes <= Content.byteLimit else {
      throw UserError(
        "\(count) cells of \(file.name) hold \(textBytes >> 20) MB of text, past the limit of "
          + "\(Content.byteLimit >> 20) MB. Use fewer cells.")
    }
  }

  private static func repeating(_ file: Scene, upTo count: Int, progress: (Double) -> Void) throws -> Scene {
    try checkLimits(ofRepeating: file, upTo: count)
    let cells: [Element] = (0..<min(count, file.cellCount)).map(file.element(ofCell:))
    var scene: Scene = Scene(name: file.name)
    (scene.preferredWidth, scene.trace) = (file.preferredWidth, file.trace)
    scene.sections = file.sections.fitted(toCells: count)
    for index in 0..<count {
      if index % 1024 == 0 { progress(Double(index) / Double(count)) }
      if index == cells.count { scene.reserveRoom(toGrowBy: Double(count) / Double(index)) }
      scene.append(cells[index % cells.count])
    }
    return scene
  }
}

extension SceneChoice {
  /// A scene from a file has no motions, even if a generator wrote the file.
  package var motions: [Motion] {
    if case .generator(let generator) = source { generator.motions } else { [] }
  }

  /// The phases of a run that names none. A trace has its own changes, so it gets none that are made up.
  package var defaultPhases: [Phase] {
    if case .interaction = source { return [.replay] }
    if hasTrace { return Phase.partsOfTotal + [.total, .replay] }
    return benchmark?.phases ?? Phase.standard + (hasSections ? [.scroll] : []) + motions.map(Phase.init)
  }

  package func has(_ phase: Phase) -> Bool {
    phase == .scroll && benchmark == nil || hasTrace && Phase.standard.contains(phase)
      || defaultPhases.contains(phase)
  }

  /// Whether the scene has steps to replay.
  package var hasTrace: Bool {
    switch source {
    case .generator: false
    case .interaction: true
    case .file(let scene): scene.trace?.steps.isEmpty == false
    }
  }

  private var hasSections: Bool {
    switch source {
    case .generator(let generator): generator.makesSections
    case .interaction: false
    case .file(let scene): !scene.sections.isEmpty
    }
  }
}
