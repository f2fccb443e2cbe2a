import BenchScenes
import BenchSupport
import Foundation
import LayoutEngine

extension Scene {
  /// A scene with one cell for each tree.
  public init(cells: [TestNode], direction: Direction = .ltr) {
    self.init(name: "test", direction: direction, cells: cells.map(\.element))
  }

  /// Reads the text of a scene file.
  public init(json: String) throws { self = try SceneFile.decode(Data(json.utf8), name: "test") }

  /// Reads a scene file, such as a finding of `layoutbench hunt`.
  public init(contentsOfFile path: String) throws { self = try SceneFile.read(path: path) }

  /// One of the scenes that `layoutbench list` names, such as `social` or `nested`.
  public static func generated(
    _ name: String, cells: Int = 20, depth: Int? = nil, seed: UInt64 = 1, direction: Direction = .ltr
  ) throws -> Scene {
    guard let generator = Generator.all.first(where: { $0.name == name }) else {
      throw UserError.unknown("scene", name, known: Generator.all.map(\.name))
    }
    return try generator.make(GeneratorOptions(cells: cells, depth: depth, seed: seed, direction: direction))
  }

  /// Random cells that need only `features`, made to reach the corners of the rules. They are of the core kinds if
  /// the features include `kind.box` or `kind.text`, and CSS boxes otherwise.
  public static func random(
    using features: Set<Feature>, cells: Int = 20, seed: UInt64 = 1, direction: Direction = .ltr
  ) -> Scene {
    var core: RandomTrees = RandomTrees(
      containers: RandomTrees.allContainers.filter { features.contains(.kind($0)) })
    core.leaves.removeAll { !features.contains(.kind($0)) }
    core.usesAspect = features.contains(.aspect)
    let css: RandomCSSTrees = RandomCSSTrees(using: features)
    var random: SeededRandom = SeededRandom(seed: seed)
    return Scene(
      name: "random \(seed)", direction: direction,
      cells: (0..<cells).map { _ in core.leaves.isEmpty ? css.cell(using: &random) : core.cell(using: &random)
      })
  }

  /// A random CSS cell that needs only `features`, with steps that make every kind of change to it.
  public static func randomTrace(using features: Set<Feature>, steps: Int = 12, seed: UInt64 = 1) -> Scene {
    var traces: RandomTraces = RandomTraces(makeCell: RandomCSSTrees(using: features).cell)
    traces.stepCount = max(0, steps)
    var random: SeededRandom = SeededRandom(seed: seed)
    return traces.scene(using: &random)
  }
}

extension RandomCSSTrees {
  fileprivate init(using features: Set<Feature>) {
    self.init(features: Set(CSSFeature.allCases.filter { features.contains(.css($0)) }))
  }
}

extension TextMeasurer {
  /// The default measurer for a scene's texts, for a test that calls an engine directly.
  public static func fixed(for scene: Scene) -> TextMeasurer { TextMeasurer(scene: scene) }
}
