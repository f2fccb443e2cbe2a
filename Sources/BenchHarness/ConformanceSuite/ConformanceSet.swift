import BenchScenes
import BenchSupport
import LayoutEngine

/// One scene of the built-in conformance suite, which `check` runs when no scene is named.
///
/// The cells are random, and shallow so that a wrong one points at few features. They are generated from a seed
/// each time. For CSS boxes the right frames are Chromium's, in `StoredFrames`; the reference judges the rest.
package struct ConformanceSet: Sendable {
  static let width: Float = 390
  /// The seed of the resizes and edits whose frames are stored.
  package static let seed: UInt64 = 1

  package static let all: [ConformanceSet] = [
    ConformanceSet("stacks", core: [.row, .column], usesAspect: false),
    ConformanceSet("core", core: RandomTrees.coreContainers),
    ConformanceSet("core-rtl", core: RandomTrees.coreContainers, direction: .rtl),
    ConformanceSet("custom", core: RandomTrees.allContainers),
    ConformanceSet("flexbox", .appLike, css: []),
    ConformanceSet("flexbox-rtl", .appLike, css: [], direction: .rtl),
    ConformanceSet("flexbox-values", .everyProperty, css: []),
    ConformanceSet("block", .appLike, css: [.block], needing: .block),
    ConformanceSet("grid", .appLike, css: [.grid], needing: .grid),
    ConformanceSet("css", .appLike, css: Set(CSSFeature.allCases)),
    ConformanceSet("css-values", .everyProperty, css: Set(CSSFeature.allCases)),
  ]

  private static let cellCount: Int = 100
  private static let levels: Int = 3

  package let name: String
  package let isCSS: Bool
  private let direction: Direction
  private let makeCell: @Sendable (inout SeededRandom) -> Element

  private init(
    _ name: String, core containers: [Node.Kind], usesAspect: Bool = true, direction: Direction = .ltr
  ) {
    var trees: RandomTrees = RandomTrees(containers: containers)
    (trees.usesAspect, trees.maximumDepth) = (usesAspect, Self.levels)
    (self.name, self.isCSS, self.direction) = (name, false, direction)
    makeCell = { [trees] in trees.cell(using: &$0) }
  }

  /// With `needing`, every cell has a box of that `display`.
  private init(
    _ name: String, _ variety: RandomFlexTrees.Variety, css: Set<CSSFeature>,
    needing display: FlexStyle.Display? = nil,
    direction: Direction = .ltr
  ) {
    var trees: RandomCSSTrees = RandomCSSTrees(variety, features: css)
    trees.maximumDepth = Self.levels
    (self.name, self.isCSS, self.direction) = (name, true, direction)
    makeCell = { [trees] random in
      while true {
        let cell: Element = trees.cell(using: &random)
        if display == nil || (0..<cell.nodeCount).contains(where: { cell[$0].style?.display == display }) {
          return cell
        }
      }
    }
  }

  package var scene: Scene {
    // The seed comes from the name, so that adding a set changes no other.
    var random: SeededRandom = SeededRandom(seed: name.utf8.reduce(0) { $0 &* 31 &+ UInt64($1) })
    var scene: Scene = Scene(
      name: name, direction: direction, cells: (0..<Self.cellCount).map { _ in makeCell(&random) })
    scene.preferredWidth = Self.width
    return scene
  }

  /// Chromium's frames at `width`, for a set of CSS boxes.
  package var frames: FramesFile? {
    guard isCSS else { return nil }
    let script: Script = Script(scene: scene, steps: [Script.Step(viewport: Viewport(width: Self.width))])
    var stored: Expectation = Expectation(script: script)
    StoredFrames.fill(&stored)
    return FramesFile(width: Self.width, cells: script.firstStates.compactMap(stored.answer))
  }
}
