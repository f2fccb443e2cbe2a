import BenchSupport
import BenchTestSupport
import FlexEngine
import LayoutEngine
import Testing

@testable import BenchScenes

@Suite struct ChangeTests {
  @Test(arguments: RandomFlexTrees.Variety.allCases)
  func editsAndResizesOfMixedTreesMatchTheGeneralAlgorithm(variety: RandomFlexTrees.Variety) {
    for seed: UInt64 in 0..<100 {
      var random = SeededRandom(seed: seed)
      var scripts = RandomScripts(makeCell: RandomCSSTrees(variety).cell(using:))
      scripts.direction = seed % 3 == 0 ? .rtl : .ltr
      let script = scripts.script(using: &random)
      let fault = Conformance.fault(of: FlexEngine(), on: script, referee: FreshTrees(usesFastPaths: false))
      #expect(fault == nil, "seed \(seed)")
    }
  }

  /// Only a container with many items logs its changes, and random trees have few.
  @Test(arguments: RandomFlexTrees.Variety.allCases)
  func changesInWideContainersMatchTheGeneralAlgorithm(variety: RandomFlexTrees.Variety) {
    for seed: UInt64 in 0..<40 {
      var random = SeededRandom(seed: seed)
      var scripts = RandomScripts { wideCell(variety, using: &$0) }
      scripts.cellCount = 1
      let script = scripts.script(using: &random)
      let fault = Conformance.fault(of: FlexEngine(), on: script, referee: FreshTrees(usesFastPaths: false))
      #expect(fault == nil, "seed \(seed)")
    }
  }

  @Test func aChangeThatKeepsTheSizeVisitsNoSibling() {
    let tree = FlexTree()
    var asked: [Int] = []
    var lastWidth: Float = 10
    let leaves = (0..<20).map { number in
      tree.makeLeaf(
        content: FlexContent(
          baseline: {
            asked.append(number)
            return 5
          }, size: { _ in Size(width: number == 19 ? lastWidth : 10, height: 10) }))
    }
    // Baselines are not cached, so the first leaf's callback runs whenever the row is laid out.
    var aligned = FlexStyle()
    aligned.alignSelf = .baseline
    tree.setStyle(aligned, of: leaves[0])
    let row = tree.makeNode(children: leaves)
    func baselinesAsked(afterMakingLastWidth width: Float) -> [Int] {
      (asked, lastWidth) = ([], width)
      tree.markDirty(leaves[19])
      tree.layout(row, in: Viewport(width: 1000))
      return asked
    }
    #expect(baselinesAsked(afterMakingLastWidth: 10) == [0])
    #expect(baselinesAsked(afterMakingLastWidth: 10) == [])
    #expect(baselinesAsked(afterMakingLastWidth: 30) == [0])
    #expect(tree.frame(of: leaves[19]).width == 30)
  }

  @Test func aTextThatStartsToWrapIsMeasuredOnce() {
    let tree = FlexTree()
    var (length, measurements): (Float, Int) = (50, 0)
    let text = tree.makeLeaf(
      FlexStyle().width(.maxContent).maxWidth(.percent(100)),
      content: FlexContent {
        measurements += 1
        return Size(width: length, height: 10 * max(1, (length / $0).rounded(.up)))
      })
    let column = tree.makeNode(FlexStyle().flexDirection(.column).alignItems(.start), children: [text])
    tree.layout(column, in: Viewport(width: 100))

    (length, measurements) = (250, 0)
    tree.markDirty(text)
    tree.layout(column, in: Viewport(width: 100))
    #expect(measurements == 1 && tree.frame(of: text).height == 30)
  }

  @Test(arguments: [nil, FlexStyle.Display.flex, .block, .grid])
  func norDoesItAfterResizes(wrapper: FlexStyle.Display?) {
    let tree = FlexTree()
    var (rowLayouts, length): (Int, Float) = (0, 500)
    var (flexible, aligned) = (FlexStyle(), FlexStyle())
    (flexible.flexGrow, flexible.flexBasis, flexible.minWidth) = (1, .points(0), .points(0))
    aligned.alignSelf = .baseline
    let counter = FlexContent(
      baseline: {
        rowLayouts += 1
        return 0
      }, size: { _ in Size(width: 0, height: 0) })
    let content = FlexContent(
      minContentWidth: { 20 }, size: { Size(width: length, height: 10 * max(1, (length / $0).rounded(.up))) })
    let text = tree.makeLeaf(flexible, content: content)
    flexible.display = wrapper ?? .flex
    let item = wrapper == nil ? text : tree.makeNode(flexible, children: [text])
    let others = [tree.makeLeaf(aligned, content: counter)] + (0..<8).map { _ in tree.makeNode() }
    let row = tree.makeNode(children: others + [item])
    for width: Float in [300, 100, 200] { tree.layout(row, in: Viewport(width: width)) }

    (rowLayouts, length) = (0, 550)
    tree.markDirty(text)
    tree.layout(row, in: Viewport(width: 200))
    #expect(rowLayouts == 0)
    tree.layout(row, in: Viewport(width: 100))
    #expect(tree.frame(of: row).height == 60)
  }

  @Test(arguments: RandomFlexTrees.Variety.allCases)
  func aTextThatKeepsItsSizeAtOneWidthIsRightAtTheOthers(variety: RandomFlexTrees.Variety) {
    for seed: UInt64 in 0..<150 {
      #expect(RewrappingTrial(variety: variety).firstWrongStep(seed: seed) == nil, "seed \(seed)")
    }
  }

  private func wideCell(_ variety: RandomFlexTrees.Variety, using random: inout SeededRandom) -> Element {
    var trees = RandomCSSTrees(variety)
    trees.maximumDepth = 2
    var cell = trees.cell(using: &random)
    cell.content = nil
    cell.children += (0..<16).map { _ in trees.cell(using: &random) }
    return cell
  }
}
