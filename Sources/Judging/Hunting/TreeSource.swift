import Basics
import LayoutEngine
import Results
import Workloads

/// Random cells that an engine says it can lay out.
package struct TreeSource {
  /// The two families of cells, which never mix.
  package enum Family: String, CaseIterable, Sendable {
    case core, flexbox
  }

  let features: Set<Feature>
  private let families: [Family]

  /// Without `family`, it takes turns among those that the engine supports.
  package init(for engine: EngineRecord, family: Family?) throws {
    let features: Set<Feature> = Set(engine.features.map(Feature.init))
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

  /// The maker of cells for one round of a hunt.
  func maker(round: Int, maximumDepth: Int) -> (inout SeededRandom) -> Element {
    guard families[round % families.count] == .core else {
      var trees: RandomFlexTrees = RandomFlexTrees(
        round / families.count % 2 == 0 ? .appLike : .everyProperty)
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
