import BenchSupport
import BenchTestSupport
import FlexEngine
import LayoutEngine
import Testing

@testable import BenchScenes

@Suite struct FlexboxTests {
  @Test(arguments: ["flex-apps", "css-apps"], [true, false])
  func recordedCasesGetTheirFrames(name: String, usesFastPaths: Bool) throws {
    let path = packageRoot.appendingPathComponent("Tests/Cases/\(name)").path
    let expected = try FramesFile.read(path: path + ".frames.json")
    let differing = differingCells(
      of: try SceneFile.read(path: path + ".scene.json"), in: Viewport(width: expected.width),
      from: expected.cells, usesFastPaths: usesFastPaths)
    #expect(differing == [])
  }

  @Test(arguments: Rule.all) func theRuleHolds(rule: Rule) {
    #expect(frames(of: rule.cell).last?.text == rule.frame)
  }

  /// §9.8. Chromium agrees only when the row has a height of its own, so this is no `Rule`.
  @Test(arguments: ["height: 24px", ""])
  func aStretchedHeightIsDefiniteDespiteARatio(rowStyle: String) {
    let item = Element.css(
      "align-items: start; aspect-ratio: 4; width: 40px", .css("height: 24px"), .css("min-height: 75%"))
    #expect(frames(of: .css("", .css(rowStyle, item))).last?.height == 18)
  }

  /// §4.5. Here too, Chromium agrees only when the root has a height of its own.
  @Test(arguments: ["height: 40px", ""])
  func aStretchedHeightRaisesAMinimumThroughARatio(rootStyle: String) {
    let item = Element.css("aspect-ratio: 4; flex-basis: 20px; width: 90px")
    let cell = Element.css(rootStyle, .css("", .css("", item)), .css("height: 40px"))
    #expect(frames(of: cell)[2].width == 90)
  }

  @Test func theViewportGivesItsHeightOnlyToARootWithoutOne() {
    let viewport = Viewport(width: 100, height: 80)
    #expect(frames(of: .css(), in: viewport)[0].height == 80)
    #expect(frames(of: .css("max-height: 60px"), in: viewport)[0].height == 60)
    #expect(frames(of: .css("height: 30px"), in: viewport)[0].height == 30)
    #expect(frames(of: .css("height: 50%"), in: viewport)[0].height == 40)
  }

  @Test(arguments: RandomFlexTrees.Variety.allCases)
  func editsAndResizesMatchAFreshLayout(variety: RandomFlexTrees.Variety) {
    let trees = RandomFlexTrees(variety)
    #expect(Conformance.faultAgainstFreshLayout(FlexEngine(), makeCell: trees.cell(using:)) == nil)
  }

  @Test func extremeNumbersGiveFiniteFrames() {
    var random = SeededRandom(seed: 1)
    let lengths: [FlexStyle.Length] = [
      .points(0), .points(Limits.magnitude), .fraction(Limits.magnitude / 100),
    ]
    let numbers: [Float] = [0, 1e-7, Limits.magnitude]
    for _ in 0..<300 {
      var cell = RandomCSSTrees(.everyProperty).cell(using: &random)
      cell.updateEach { element in
        for length in [
          \FlexStyle.width, \.height, \.minWidth, \.maxHeight, \.flexBasis, \.padding.left, \.margin.top,
          \.rowGap,
        ]
        where random.chance(0.2) {
          element.style?[keyPath: length] = random.pick(lengths)
        }
        for number in [\FlexStyle.flexGrow, \.flexShrink, \.aspectRatio] where random.chance(0.3) {
          element.style?[keyPath: number] = random.pick(numbers)
        }
      }
      let numbers = frames(of: cell, in: Viewport(width: random.pick([0, Limits.magnitude]))).flatMap(
        \.numbers)
      #expect(numbers.allSatisfy { $0.isFinite })
    }
  }

  /// A solver that doubles its work every few levels would never finish.
  @Test(.timeLimit(.minutes(2)), arguments: 0..<40 as Range<UInt64>)
  func anyPatternOfNestingFinishes(seed: UInt64) {
    var random = SeededRandom(seed: seed)
    let cell = NestingPattern(using: &random).cell(levels: 150)
    #expect(frames(of: cell, in: Viewport(width: 100_000)).flatMap(\.numbers).allSatisfy { $0.isFinite })
  }
}
