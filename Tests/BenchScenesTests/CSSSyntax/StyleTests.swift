import BenchSupport
import LayoutEngine
import Testing

struct StyleTests {
  @Test(
    arguments: [
      ("1", [1, 1, 1, 1]), ("1px 2px", [1, 2, 1, 2]), ("1 2 3", [1, 2, 3, 2]),
      (" 1px  2 3PX 4 ", [1, 2, 3, 4]),
    ] as [(String, [Float])])
  func sidesGoClockwiseAndRepeatTheOppositeOne(value: String, sides: [Float]) throws {
    let read = try style(#""margin": "\#(value)", "padding": "\#(value)", "border-width": "\#(value)""#)
    #expect([read.border.top, read.border.right, read.border.bottom, read.border.left] == sides)
    #expect(
      [read.margin.top, read.margin.right, read.margin.bottom, read.margin.left] == sides.map { .points($0) })
    #expect(read.padding == read.margin)
  }

  @Test(
    arguments: [
      ("2", 2, 1, .fraction(0)), ("2 3", 2, 3, .fraction(0)), ("2 3 0", 2, 3, .points(0)),
      ("2 40px", 2, 1, .points(40)),
      ("50% 2 0", 2, 0, .fraction(0.5)), ("40px", 1, 1, .points(40)), ("None", 0, 0, .auto),
      ("auto", 1, 1, .auto),
      ("initial", 0, 1, .auto), ("0 0 content", 0, 0, .content),
    ] as [(String, Float, Float, FlexStyle.Length)])
  func flexExpandsAsInABrowser(value: String, grow: Float, shrink: Float, basis: FlexStyle.Length) throws {
    let read = try style(#""flex": "\#(value)""#)
    #expect(read.flexGrow == grow && read.flexShrink == shrink && read.flexBasis == basis)
  }

  @Test func theLaterOfAShorthandAndItsLonghandWins() throws {
    let late = try style(#""column-gap": 1, "gap": "2px 3px", "flex-grow": 4, "flex": 5"#)
    #expect(late.columnGap == .points(3) && late.flexGrow == 5)
    let early = try style(#""flex": 5, "flex-grow": 4, "gap": "2px 3px", "column-gap": 1"#)
    #expect(early.columnGap == .points(1) && early.rowGap == .points(2) && early.flexGrow == 4)
  }

  @Test func readsRatiosKeywordsAndNegativeOffsets() throws {
    let read = try style(
      #""Aspect-Ratio": "16 / 9", "FLEX-WRAP": "Wrap-Reverse", "left": "-10%", "margin": "0 auto", "display": "none""#
    )
    #expect(read.aspectRatio == Float(16) / 9 && read.flexWrap == .wrapReverse && read.display == .hidden)
    #expect(read.inset.left == .fraction(-0.1) && read.margin.right == .auto)
  }

  @Test func aHugeMaximumMeansNoLimit() throws {
    #expect(try style(#""max-height": "4e19px""#).maxHeight == .points(Limits.magnitude))
  }
}
