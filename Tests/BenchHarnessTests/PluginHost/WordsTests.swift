import BenchSupport
import BenchTestSupport
import LayoutEngine
import Testing

@testable import BenchScenes
@testable import BenchWorker

@Suite struct WordsTests {
  @Test func aPluginThatWrapsTheWordsGetsTheMeasurersHeights() throws {
    let engine = try TestPlugin.withDirectory {
      try Plugin.load(path: TestPlugin.build("wrapping.c", in: $0)).engines[0]
    }
    var random = SeededRandom(seed: 1)
    var imported = Text("")
    let words = (0..<9).map { (index: Int) -> MeasuredWords.Word in
      let size = Float(8 + index)
      return MeasuredWords.Word(width: 3 * size, space: 4, above: size, below: 3, startsLine: index == 6)
    }
    imported.measured = MeasuredWords(words)
    let others: [Content] = [.text(imported), .fixed(Size(width: 70, height: 30)), .text(Text("a\n\n  b"))]
    let texts = (0..<100).compactMap { _ in RandomTrees().element(.text, using: &random).content }
    let scene = Scene(name: "texts", cells: (texts + others).map { Element(.flex, content: $0) })
    let measurer = TextMeasurer(scene: scene)
    for width: Float in [0, 48, 100, 390] {
      let frames = engine.play(Script(scene: scene, steps: [Script.Step(viewport: Viewport(width: width))]))[
        0]
      let heights = scene.nodes.compactMap(\.content).map { measurer.size(of: $0, width: width).height }
      #expect(frames.count == heights.count && zip(frames, heights).allSatisfy { abs($0.height - $1) < 0.01 })
    }
  }

  @Test func askingForWordsIsOneMeasurement() {
    let scene = Scene(name: "text", cells: [Element(.text, content: .text(Text("one three", maxLines: 2)))])
    let measurer = TextMeasurer(scene: scene)
    var widths: [Float] = []
    let maxLines = measurer.forEachWord(of: ContentID(rawValue: 0)) { widths += [$0.spaceBefore, $0.width] }
    #expect(widths == [0, 24, 8, 40] && maxLines == 2 && measurer.callCount == 1)
  }
}
