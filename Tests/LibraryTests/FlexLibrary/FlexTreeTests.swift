import BenchScenes
import BenchSupport
import BenchTestSupport
import FlexEngine
import FlexLibrary
import LayoutEngine
import Testing

@Suite struct FlexTreeTests {
  private let viewport = Viewport(width: 100)

  private func sized(_ width: Float, _ height: Float) -> FlexStyle {
    var style = FlexStyle()
    (style.width, style.height) = (.points(width), .points(height))
    return style
  }

  @Test func theExampleOfRelease020StillRuns() throws {
    let tree = FlexTree()
    var iconStyle = FlexStyle()
    (iconStyle.width, iconStyle.height, iconStyle.flexShrink) = (.points(40), .points(40), 0)
    let icon = tree.makeNode(iconStyle)

    var textWidth: Float = 500
    let text = FlexContent(
      minContentWidth: { 60 },
      size: { width in Size(width: textWidth, height: 20 * max(1, (textWidth / width).rounded(.up))) })
    let label = tree.makeLeaf(content: text)

    var rowStyle = FlexStyle()
    (rowStyle.columnGap, rowStyle.alignItems) = (.points(8), .center)
    let row = tree.makeNode(rowStyle, children: [icon, label])
    tree.layout(row, in: Viewport(width: 248))
    let wrapped = tree.frame(of: label)  // 48, 0, 200 × 60

    textWidth = 90
    tree.markDirty(label)
    tree.layout(row, in: Viewport(width: 248))
    let short = tree.frame(of: label)  // 48, 10, 90 × 20

    #expect([wrapped.text, short.text] == ["[48, 0, 200, 60]", "[48, 10, 90, 20]"])
  }

  @Test(arguments: 0..<40 as Range<UInt64>) func aTreeGivesTheEnginesFrames(seed: UInt64) {
    var random = SeededRandom(seed: seed)
    let cell = RandomCSSTrees(.everyProperty).cell(using: &random)
    let scene = Scene(name: "test", cells: [cell])
    let measurer = TextMeasurer(scene: scene)
    let tree = FlexTree()
    var nodes: [FlexTree.NodeID] = []
    func make(_ index: Int) -> FlexTree.NodeID {
      let style = scene.style(of: scene.nodes[index])
      let content = scene.nodes[index].content.map { id in
        FlexContent(
          minContentWidth: { measurer.minContentWidth(of: id) }, baseline: { measurer.baseline(of: id) },
          size: { measurer.size(of: id, width: $0) })
      }
      let node = content.map { tree.makeLeaf(style, content: $0) } ?? tree.makeNode(style)
      nodes.append(node)
      for child in scene.children(of: index) { tree.insert(make(child), into: node) }
      return node
    }
    tree.layout(make(0), in: viewport)
    #expect(nodes.map(tree.frame(of:)) == frames(of: cell, in: viewport))
  }

  @Test func onlyALeafMarkedDirtyIsMeasuredAgain() {
    let tree = FlexTree()
    var asked: Set<Int> = []
    let leaves = (0..<6).map { number in
      tree.makeLeaf(
        content: FlexContent { _ in
          asked.insert(number)
          return Size(width: 10, height: 10)
        })
    }
    let root = tree.makeNode(children: leaves.map { tree.makeNode(children: [$0]) })
    tree.layout(root, in: viewport)
    asked = []
    tree.markDirty(leaves[4])
    tree.layout(root, in: viewport)
    #expect(asked == [4])
  }

  @Test func nodesCanBeMovedRestyledAndRemoved() {
    let tree = FlexTree()
    let boxes = [10, 20, 30].map { tree.makeNode(sized($0, 5)) }
    let root = tree.makeNode(children: boxes)
    func lefts(_ direction: Direction = .ltr) -> [Float] {
      tree.layout(root, in: viewport, direction: direction)
      return tree.children(of: root).map { tree.frame(of: $0).x }
    }
    #expect(lefts() == [0, 10, 30])
    #expect(lefts(.rtl) == [90, 70, 40])
    tree.detach(boxes[2])
    tree.insert(boxes[2], into: root, at: 0)
    #expect(lefts() == [0, 30, 40])
    tree.setStyle(sized(1, 5), of: boxes[2])
    #expect(tree.style(of: boxes[2]) == sized(1, 5))
    #expect(lefts() == [0, 1, 11])
    tree.remove(boxes[0])
    tree.insert(tree.makeNode(sized(7, 5)), into: root, at: 1)
    #expect(lefts() == [0, 1, 8])
  }

  @Test func aRemovedNodeIsRefusedEvenWhenItsPlaceIsReused() async {
    let result = await #expect(processExitsWith: .failure, observing: [\.standardErrorContent]) {
      let tree = FlexTree()
      let node = tree.makeNode()
      tree.remove(node)
      _ = tree.makeNode()
      tree.markDirty(node)
    }
    #expect(result.stopped(saying: "was removed"))
  }

  @Test func aNodeOfAnotherTreeIsRefused() async {
    let result = await #expect(processExitsWith: .failure, observing: [\.standardErrorContent]) {
      let (first, second) = (FlexTree(), FlexTree())
      _ = second.makeNode()
      second.markDirty(first.makeNode())
    }
    #expect(result.stopped(saying: "belongs to another FlexTree"))
  }

  @Test func aCallbackThatChangesItsTreeIsRefused() async {
    let result = await #expect(processExitsWith: .failure, observing: [\.standardErrorContent]) {
      let tree = FlexTree()
      let root = tree.makeNode()
      let content = FlexContent { _ in
        tree.remove(root)
        return .zero
      }
      tree.insert(tree.makeLeaf(content: content), into: root)
      tree.layout(root, in: Viewport(width: 100))
    }
    #expect(result.stopped(saying: "must not change or lay out its own FlexTree"))
  }

  @Test func nodesThatShareAStyleKeepItWhenOneChanges() {
    let tree = FlexTree()
    let root = tree.makeNode()
    let nodes = (0..<600).map { tree.makeNode(sized(Float($0 / 2), 1), appendingTo: root) }
    for index in stride(from: 0, to: 600, by: 3) { tree.setStyle(sized(1, Float(index)), of: nodes[index]) }
    #expect(tree.children(of: root) == nodes && tree.parent(of: nodes[7]) == root)
    let expected = (0..<600).map { (index: Int) -> FlexStyle in
      index.isMultiple(of: 3) ? sized(1, Float(index)) : sized(Float(index / 2), 1)
    }
    #expect(nodes.map(tree.style(of:)) == expected)
  }

  @Test func aCycleIsRefused() async {
    let result = await #expect(processExitsWith: .failure, observing: [\.standardErrorContent]) {
      let tree = FlexTree()
      let child = tree.makeNode()
      tree.insert(tree.makeNode(children: [child]), into: child)
    }
    #expect(result.stopped(saying: "cannot be put inside itself"))
  }
}
