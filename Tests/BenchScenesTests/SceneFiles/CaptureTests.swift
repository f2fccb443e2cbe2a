import BenchTestSupport
import LayoutEngine
import Testing

struct CaptureTests {
  static func capture(_ children: String, direction: String = "ltr") -> String {
    """
    {"layout-inputs": {"available-width": 400, "available-height": 800, "owner-direction": "\(direction)"},
     "tree": {"config": {"errata": "all"}, "node": null, "children": [\(children)], "style": {
       "min-width": \(px(360)), "max-width": \(px(360)), "min-height": \(px(600)), "max-height": \(px(600))}}}
    """
  }

  static func px(_ value: Float) -> String { #"{"unit": "px", "value": \#(value)}"# }

  static func measured(_ width: Float, offered: Float) -> String {
    """
    "node": {"measure-funcs": [{"width": null, "output-width": 1, "output-height": 1},
                               {"width": \(offered), "output-width": \(width), "output-height": 20}]}
    """
  }

  private let whole = #"{"unit": "pct", "value": 100}"#

  /// The styles of the root's descendants, in pre-order.
  private func styles(_ children: String, direction: String = "ltr") throws -> [FlexStyle] {
    try scene(Self.capture(children, direction: direction)).cells[0].all.dropFirst().compactMap(\.style)
  }

  @Test func thePinnedWidthBecomesTheScenesSoThatAResizeMovesTheRoot() throws {
    let read = try scene(Self.capture(""))
    let root = try #require(read.cells[0].style)
    #expect(read.preferredWidth == 360 && read.name == "test")
    #expect(
      root.width == .auto && root.minWidth == .points(0) && root.maxWidth == .auto
        && root.height == .points(600))
  }

  @Test func yogasDefaultsAreSpelledOut() throws {
    let read = try styles(#"{"style": null}, {"config": {"use-web-defaults": true}}"#)
    #expect(read[0].flexDirection == .column && read[0].flexShrink == 0 && read[0].alignContent == .flexStart)
    #expect(read[0].minWidth == .points(0) && read[0].minHeight == .points(0))
    #expect(read[1] == read[0], "The writer leaves out Yoga's defaults, never the web's.")
  }

  @Test func aSizeKeywordIsAutomatic() throws {
    let keyword = #"{"unit": "pct", "value": null}"#
    let read = try styles(#"{"style": {"flex": 1, "width": \#(keyword), "flex-basis": \#(keyword)}}"#)
    #expect(read[0].width == .auto && read[0].flexBasis == .auto)
  }

  @Test func onlyErrataThatSayNoneTurnAutomaticMinimumSizesOn() throws {
    let read = try styles(
      #"{"config": {"errata": "none"}}, {"config": {"errata": "classic"}}, {"config": {}}"#)
    #expect(read.map(\.minWidth) == [.auto, .points(0), .points(0)])
  }

  @Test func flexGrowsFromNothingWhenPositiveAndShrinksWhenNegative() throws {
    let read = try styles(
      #"{"style": {"flex": 2}}, {"style": {"flex": -3}}, {"style": {"flex": 2, "flex-grow": 5}}"#)
    #expect(read.map(\.flexGrow) == [2, 0, 5] && read.map(\.flexShrink) == [0, 3, 0])
    #expect(read.map(\.flexBasis) == [.points(0), .auto, .points(0)])
  }

  @Test func theMoreSpecificEdgeWinsInEitherDirection() throws {
    let node = """
      {"style": {"margin-all": \(Self.px(1)), "margin-horizontal": \(Self.px(2)), "margin-left": \(Self.px(3)),
                 "margin-start": "auto", "margin-top": "undefined"}}
      """
    #expect(
      try styles(node)[0].margin == .init(top: .points(1), right: .points(2), bottom: .points(1), left: .auto)
    )
    #expect(
      try styles(node, direction: "rtl")[0].margin
        == .init(top: .points(1), right: .auto, bottom: .points(1), left: .points(3)))
  }

  @Test func aLeafKeepsItsLastMeasuredSize() throws {
    let leaf = try scene(Self.capture("{\(Self.measured(55.5, offered: 300))}")).cells[0][1]
    #expect(leaf.content == .fixed(Size(width: 55.5, height: 20)))
  }

  @Test func alongAScrollViewFlexAndPercentagesAreSizedByContent() throws {
    let read = try styles(
      """
      {"style": {"overflow": "scroll", "flex": 1}, "children": [
        {"children": [{"style": {"flex": 1}}, {"style": {"height": \(whole)}}]}]}
      """)
    #expect(read[0].flexBasis == .points(0))
    #expect(read[2].flexBasis == .auto && read[3].height == .auto)
  }

  @Test func aWholeHeightMakesItsHuggingAncestorsTakeTheRoom() throws {
    let read = try styles(#"{"children": [{"children": [{"style": {"height": \#(whole)}}]}]}"#)
    #expect(read.map(\.height) == [.fraction(1), .fraction(1), .fraction(1)])
  }

  @Test(arguments: [("all", FlexStyle.Length.fraction(1)), ("none", .auto), ("classic", .auto)])
  func aGrowingChildMakesItsRowTakeTheRoomOnlyUnderTheErratum(errata: String, width: FlexStyle.Length) throws
  {
    let row = """
      {"config": {"errata": "\(errata)"}, "style": {"flex-direction": "row", "align-self": "center"},
       "children": [{"style": {"flex": 1}}]}
      """
    #expect(try styles(row)[0].width == width)
  }

  @Test func wideContentIsCappedAtTheRoom() throws {
    let leaves = [Float(300), 40].map {
      #"{"style": {"align-self": "center"}, \#(Self.measured($0, offered: 360))}"#
    }
    #expect(try styles(leaves.joined(separator: ",")).map(\.maxWidth) == [.fraction(1), .auto])
  }

  @Test func aFaultIsNamedWithItsPlace() {
    #expect(
      refusal { try styles(#"{"style": {"width": {"unit": "em", "value": 1}}}"#) }
        .hasPrefix("test.json: tree.children[0].style.width.unit: unknown value 'em'"))
    #expect(refusal { try scene(#"{"tree": {}}"#) }.contains("a Yoga capture needs \"layout-inputs\""))
  }
}
