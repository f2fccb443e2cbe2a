import FlexLibrary
import Testing

@Suite struct FlexBuilderTests {
  private func taggedFrames(of root: FlexTree.NodeID, in tree: FlexTree, _ direction: Direction = .ltr)
    -> [String]
  {
    tree.layout(root, in: Viewport(width: 100), direction: direction)
    var frames: [Int: Frame] = [:]
    tree.forEachTaggedFrame(from: root) { frames[$0] = $1 }
    for (tag, frame) in frames {
      #expect(tree.node(tagged: tag, in: root).map(tree.frameInRoot(of:)) == frame)
    }
    return frames.sorted { $0.key < $1.key }.map(\.value.text)
  }

  @Test(arguments: [false, true]) func branchesAndLoopsMakeChildrenInOrder(isWide: Bool) {
    func chip(_ tag: Int) -> some FlexNode { Box(width: 10, height: 5).tag(tag) }
    let tree = FlexTree()
    let root = tree.build {
      Column(gap: 1) {
        if isWide { Box(width: 50, height: 5).tag(0) } else { Row {}.height(5).width(20).tag(0) }
        if !isWide { Box().display(.hidden) }
        Row(gap: 2, justify: .end) {
          for tag in 1...2 { Box(width: 10, height: 5).tag(tag) }
          [3].map(chip)
          Leaf(FlexContent { _ in Size(width: 4, height: 5) }).tag(4)
        }
      }.padding(3)
    }
    #expect(
      taggedFrames(of: root, in: tree) == [
        "[3, 3, \(isWide ? 50 : 20), 5]", "[57, 9, 10, 5]", "[69, 9, 10, 5]", "[81, 9, 10, 5]",
        "[93, 9, 4, 5]",
      ])
    #expect(tree.node(tagged: 9, in: root) == nil && tree.tag(of: root) == nil)
  }

  @Test func modifiersAndLiteralsSetTheProperties() {
    var style = FlexStyle()
    (style.width, style.height, style.maxWidth) = (40, 2.5, .fraction(0.5))
    (style.padding, style.border, style.flexGrow) = (12, 1, 2)
    #expect(
      FlexStyle().size(width: 40, height: 2.5).maxWidth(.percent(50)).padding(12).border(1).grow(2) == style)
    #expect(style.padding.left == .points(12) && FlexStyle { $0.width = 40 }.width == .points(40))
  }

  @Test func leadingAndTrailingFollowTheDirectionOfEachNode() {
    let tree = FlexTree()
    let icon = FlexStyle().size(width: 10, height: 10).margin(leading: 5)
    let root = tree.build {
      Row {
        Box(icon) {}.tag(0)
        Box(width: 4, height: 4).absolute(top: 0, trailing: 1).tag(1)
        Box(icon) {}.styled { $0.direction = .ltr }.tag(2)
      }.padding(leading: 20)
    }
    let leftToRight = ["[25, 0, 10, 10]", "[95, 0, 4, 4]", "[40, 0, 10, 10]"]
    #expect(taggedFrames(of: root, in: tree) == leftToRight)
    #expect(taggedFrames(of: root, in: tree, .rtl) == ["[65, 0, 10, 10]", "[1, 0, 4, 4]", "[55, 0, 10, 10]"])
    #expect(tree.style(of: tree.children(of: root)[0]) == icon)
    #expect(taggedFrames(of: root, in: tree) == leftToRight)
  }
}
