import BenchResults
import BenchScenes
import BenchSupport
import LayoutEngine

/// Makes random cells that need only the features that an engine names.
package struct TreeSource {
  /// The two families of cells, which never mix. `flexbox` stands for all CSS boxes, block and grid included.
  package enum Family: String, CaseIterable, Sendable {
    case core, flexbox
  }

  let features: Set<Feature>
  private let families: [Family]
  let exclusions: Exclusions

  /// Without `family`, it takes turns among those that the engine supports.
  package init(for engine: EngineRecord, family: Family?, leavingOut exclusions: Exclusions) throws {
    let features: Set<Feature> = engine.namedFeatures.inParts.subtracting(exclusions.features.inParts)
    self.exclusions = exclusions
    self.features = features
    families = (family.map { [$0] } ?? Family.allCases).filter {
      $0 == .flexbox
        ? features.contains(.kind(.flex)) : !features.isDisjoint(with: [.kind(.box), .kind(.text)])
    }
    guard !families.isEmpty else {
      throw UserError(
        "\(engine.name) supports no \(family.map { "\($0) " } ?? "")cells to hunt with. Choose another --family."
      )
    }
  }

  func family(ofRound round: Int) -> Family { families[round % families.count] }

  /// The function that makes the cells of one round of a hunt.
  func maker(round: Int, maximumDepth: Int) -> (inout SeededRandom) -> Element {
    let makeCell: (inout SeededRandom) -> Element = unrestrictedMaker(
      round: round, maximumDepth: maximumDepth)
    return { random in
      var cell: Element = makeCell(&random)
      exclusions.apply(to: &cell)
      return cell
    }
  }

  private func unrestrictedMaker(round: Int, maximumDepth: Int) -> (inout SeededRandom) -> Element {
    guard family(ofRound: round) == .core else {
      // The rounds take turns: app-like and every property, first as flexbox alone and then with all the CSS
      // that the engine names.
      let turn: Int = round / families.count
      let css: Set<CSSFeature> = Set(CSSFeature.allCases.filter { features.contains(.css($0)) })
      var trees: RandomCSSTrees = RandomCSSTrees(
        turn % 2 == 0 ? .appLike : .everyProperty, features: turn % 6 < 2 ? [] : css)
      trees.maximumDepth = maximumDepth
      return trees.cell(using:)
    }
    var trees: RandomTrees = RandomTrees(
      containers: RandomTrees.allContainers.filter { features.contains(.kind($0)) })
    trees.leaves.removeAll { !features.contains(.kind($0)) }
    trees.usesAspect = features.contains(.aspect)
    trees.maximumDepth = maximumDepth
    return trees.cell(using:)
  }
}
