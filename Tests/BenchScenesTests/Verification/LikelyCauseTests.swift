import BenchSupport
import LayoutEngine
import Testing

@testable import BenchScenes

@Suite struct LikelyCauseTests {
  /// An engine's fault is imitated by laying out a cell in which one box has another size.
  @Test func aBoxOfTheWrongSizeIsNamedAndNotWhatFollowedIt() {
    var random = SeededRandom(seed: 1)
    var trees = RandomTrees(containers: [.row, .column, .flow])
    trees.usesAspect = false
    var (tried, named, firstToDiffer) = (0, 0, 0)
    while tried < 300 {
      let cell = trees.cell(using: &random)
      let position = random.int(in: 0...cell.nodeCount - 1)
      let side: WritableKeyPath<Node, Node.Sizing> = tried % 2 == 0 ? \.width : \.height
      guard position > 0, case .points(let length) = cell[position].node[keyPath: side] else { continue }
      var faulty = cell
      faulty[position].node[keyPath: side] = .points(length + 9)
      let scene = Scene(name: "pair", cells: [cell, faulty])
      let frames = Reference().frames(ofCells: [0, 1], in: scene, viewport: Viewport(width: 390))
      guard frames[0] != frames[1] else { continue }
      tried += 1
      named += scene.likelyCause(inCell: 0, expected: frames[0], actual: frames[1]) == position ? 1 : 0
      firstToDiffer += frames[0].indices.first { frames[0][$0] != frames[1][$0] } == position ? 1 : 0
    }
    #expect(named >= 294 && firstToDiffer < 200, "\(named) named; \(firstToDiffer) were the first to differ")
  }

  @Test func aStretchedFlexItemIsPassedOverForTheSiblingThatGrew() {
    var tall = FlexStyle()
    tall.height = .points(20)
    let scene = Scene(
      name: "row",
      cells: [
        Element(.flex, children: [Element(.flex), Element(.flex, children: [Element(.flex, style: tall)])])
      ])
    func frames(_ height: Float) -> [Frame] {
      Array(repeating: Frame(x: 0, y: 0, width: 0, height: height), count: 4)
    }
    #expect(scene.likelyCause(inCell: 0, expected: frames(20), actual: frames(25)) == 3)
    #expect(scene.likelyCause(inCell: 0, expected: frames(20), actual: frames(20)) == nil)
  }

  @Test func aWrongGapNamesTheFirstChildThatMoved() {
    var column = Element(.column, children: [Element(.box), Element(.box), Element(.box)])
    let tight = column
    column.node.spacing = 5
    let scene = Scene(name: "pair", cells: [column, tight])
    let frames = Reference().frames(ofCells: [0, 1], in: scene, viewport: Viewport(width: 100))
    #expect(scene.likelyCause(inCell: 0, expected: frames[0], actual: frames[1]) == 2)
  }
}
