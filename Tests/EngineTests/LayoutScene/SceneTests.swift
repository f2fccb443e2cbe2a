import BenchSupport
import LayoutEngine
import Testing

@Suite struct SceneTests {
  @Test func aCellComesBackAsItWasAdded() {
    var target = Element(.text, content: .text(Text("hi")))
    target.id = "target"
    var layer = Element(.box)
    layer.tie = Element.TieReference(target: "target", x: 1, y: 0)
    let cell = Element(.overlay, children: [Element(.row, children: [Element(.box), target]), layer])
    let scene = Scene(name: "", cells: [Element(.flex), cell])
    #expect(scene.element(ofCell: 1) == cell)
    #expect(scene.children(of: 1) == [2, 5])
    #expect(scene.tie(of: scene.nodes[5])?.target == 4)
  }

  @Test func aSeedGivesThePublishedSplitMixSequence() {
    var random = SeededRandom(seed: 0)
    #expect([random.next(), random.next()] == [0xE220_A839_7B1D_CDAF, 0x6E78_9E6A_A1B9_65F4])
  }

  @Test func aSlipGetsASuggestionAndAStrangerDoesNot() {
    #expect(
      UserError.unknown("key", "widht", known: ["height", "width"]).description.contains("mean 'width'"))
    #expect(!UserError.unknown("key", "colour", known: ["height", "width"]).description.contains("mean"))
  }
}
