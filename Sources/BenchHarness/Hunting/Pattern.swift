import BenchSupport
import LayoutEngine

/// A small tree from which larger ones are made, to see how an engine's cost grows. If it has a leaf with the id
/// `again`, each copy replaces that leaf of the previous one. Otherwise its children are repeated.
package struct Pattern: Equatable {
  static let holeID: String = "again"
  /// Enough for a quadratic pass to stand out from the cost of a node.
  private static let mostRepeatedNodes: Int = 8000

  var cell: Element

  package init(cell: Element) { self.cell = cell }

  /// The pattern of one round of a hunt, which depends on nothing but the seed and the round.
  package init(round: Int, seed: UInt64, source: TreeSource) {
    var seeds: SeededRandom = SeededRandom(seed: seed)
    var random: SeededRandom = SeededRandom(seed: seeds.next() &+ UInt64(round))
    cell = source.maker(round: round, maximumDepth: random.int(in: 2...4))(&random)
    let leaves: [Int] = cell.ownValues.enumerated().dropFirst().filter { $1.isLeaf }.map(\.offset)
    if !leaves.isEmpty, random.chance(0.75) { cell[random.pick(leaves)].id = Self.holeID }
    var labels: Labels = Labels()
    labels.complete(&cell)
  }

  /// The pre-order position of the leaf that the next copy replaces.
  var hole: Int? { Simplification.position(of: Self.holeID, in: cell).flatMap { $0 > 0 ? $0 : nil } }

  /// The numbers of copies to measure: doubling, up to the limit of levels or nodes.
  var sizes: [Int] {
    let most: Int =
      hole == nil
      ? Self.mostRepeatedNodes / cell.nodeCount : (Limits.levels - cell.depth) / max(1, cell.depth - 1)
    return cell.children.isEmpty ? [] : Array(sequence(first: 2) { $0 * 2 }.prefix { $0 <= most })
  }

  func grown(_ copies: Int) -> Element {
    var grown: Element = cell
    guard let hole else {
      grown.children = Array(repeatElement(cell.children, count: copies).joined())
      return grown
    }
    for _ in 1..<max(1, copies) {
      var outer: Element = cell
      outer[hole] = grown
      grown = outer
    }
    return grown
  }
}
