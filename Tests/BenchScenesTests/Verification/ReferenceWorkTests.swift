import BenchTestSupport
import LayoutEngine
import Testing

@testable import BenchScenes

@Suite struct ReferenceWorkTests {
  /// A search of all columns would take 4,099 comparisons for each child.
  @Test(arguments: [1, 2, 9, 100, 4099]) func theShortestColumnIsFoundInLogarithmicWork(columns: Int) throws {
    let comparisons = ShortestColumns.comparisonsPerChild(
      columns: columns, make: { zero, _ in ColumnEnds(count: columns, end: zero) },
      findShortest: { $0.firstColumn(endingBy: $0.shortest) }, set: { $0.set($1, to: $2) })
    #expect(try #require(comparisons) <= 60)
  }

  @Test func aTextIsMeasuredTwiceHoweverManyAncestorsHugIt() {
    let label = Element(.text, content: .text(Text("of the")))
    let cell = (0..<50).reduce(label) { child, _ in Element(.column, children: [child]) }
    let scene = Scene(name: "deep", cells: [cell])
    let measurer = TextMeasurer(scene: scene)
    _ = ReferenceLayout.frames(ofCell: 0, in: scene, viewport: Viewport(width: 300), measurer: measurer)
    #expect(measurer.callCount == 2)
  }
}
