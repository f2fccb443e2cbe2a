import BenchScenes
import BenchSupport
import BenchTestSupport
import LayoutEngine
import Testing

struct MeasuredWordsTests {
  private static let leaf = """
    {kind: 'flex', lineHeight: 20, baseline: 15, space: 5,
     words: [30, 40, {width: 10, space: 0, above: 25}, 'break', 'break', 50]}
    """

  @Test(
    arguments: [(.infinity, 85, 70), (85, 85, 70), (80, 80, 90), (60, 60, 90), (45, 45, 110)]
      as [(Float, Float, Float)])
  func wrapsGreedilyAndEachLineIsAsTallAsItsWordsNeed(offered: Float, width: Float, height: Float) throws {
    let measurer = TextMeasurer(scene: try scene("{cells: [\(Self.leaf)]}"))
    let content = ContentID(rawValue: 0)
    #expect(measurer.size(of: content, width: offered) == Size(width: width, height: height))
    #expect(measurer.minContentWidth(of: content) == 50 && measurer.baseline(of: content) == 25)
  }

  @Test func maxLinesCapsTheHeight() throws {
    let read = try scene("{cells: [{kind: 'flex', lineHeight: 20, maxLines: 2, words: [30, 30, 30]}]}")
    #expect(TextMeasurer(scene: read).size(of: ContentID(rawValue: 0), width: 30).height == 40)
  }

  @Test func editedWordsSurviveARoundTrip() throws {
    var random = SeededRandom(seed: 1)
    let original = try cell(Self.leaf)
    let cells = [original] + (0..<20).map { _ in Variation.editingLeaf(of: original, using: &random).result }
    #expect(cells.dropFirst().allSatisfy { $0.text?.measured != original.text?.measured })
    #expect(try scene(Scene(name: "words", cells: cells).json).cells == cells)
  }

  @Test(arguments: [
    ("words: [1]", "needs \"lineHeight\""), ("lineHeight: 9, words: ['a']", "words[0]: found \"a\""),
    ("text: 'a', space: 1", "this key needs \"words\""), ("lineHeight: 9, words: [], text: 'a'", "Keep one"),
  ])
  func badWordsAreExplained(keys: String, message: String) {
    #expect(refusal { try cell("{kind: 'flex', \(keys)}") }.contains(message))
  }
}
