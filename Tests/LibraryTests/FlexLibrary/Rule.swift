import FlexEngine
import LayoutEngine
import Testing

/// One rule of CSS, as a cell and the frame that Chromium gives its last node at width 100.
/// A character is 5 wide and a line 10 high.
struct Rule: CustomTestStringConvertible {
  let testDescription: String
  let frame: String
  let cell: Element

  init(_ name: String, _ frame: String, _ cell: Element) {
    (testDescription, self.frame, self.cell) = (name, frame, cell)
  }

  static let all: [Rule] = flexing + percentages + ratios + alignment + outOfFlow + grids

  private static let flexing = [
    Rule(
      "an item does not shrink under its longest word", "[90, 0, 30, 20]",
      .css("", .css("width: 90px; flex-shrink: 0"), .css(text: "abcdef ab"))),
    Rule(
      "an item that clips does", "[90, 0, 10, 20]",
      .css("", .css("width: 90px; flex-shrink: 0"), .css("overflow: hidden", text: "abcdef ab"))),
    Rule(
      "what a maximum refuses goes to the others", "[10, 0, 90, 0]",
      .css("", .css("flex-grow: 1; max-width: 10px"), .css("flex-grow: 1"))),
    Rule(
      "a root takes the run's width even if it is absolute", "[0, 0, 100, 0]",
      .css("position: absolute", .css("flex-grow: 1"))),
    Rule("factors under 1 take only that share", "[0, 0, 25, 0]", .css("", .css("flex-grow: 0.25"))),
    Rule(
      "padding does not shrink", "[60, 0, 40, 0]",
      .css("", .css("width: 70px; padding-left: 40px"), .css("width: 60px"))),
    Rule(
      "a column that wraps is as wide as its lines", "[60, 0, 5, 0]",
      .css(
        "align-items: start",
        .css(
          "flex-direction: column; flex-wrap: wrap; height: 10px", .css("width: 30px; height: 10px"),
          .css("width: 30px; height: 10px")),
        .css("width: 5px"))),
    Rule(
      "a negative margin does not wrap a column of automatic height", "[0, 14, 10, 0]",
      .css(
        "align-items: start",
        .css(
          "flex-direction: column; flex-wrap: wrap", .css("width: 10px; height: 20px"),
          .css("margin-top: -6px")))),
    Rule("a root's margins come off its width", "[0, 0, 80, 0]", .css("margin: 10px")),
  ]

  private static let percentages = [
    Rule(
      "a stretched height is definite", "[0, 0, 0, 20]",
      .css("", .css("height: 40px"), .css("", .css("height: 50%")))),
    Rule("a minimum height is not", "[0, 0, 0, 0]", .css("min-height: 40px", .css("height: 50%"))),
    Rule("vertical padding is a share of the width", "[0, 0, 0, 10]", .css("", .css("padding-top: 10%"))),
    Rule(
      "a content box grows by its padding", "[0, 0, 60, 10]",
      .css("", .css("box-sizing: content-box; width: 50%; padding: 5px"))),
  ]

  private static let ratios = [
    Rule(
      "a stretched height gives the width", "[0, 0, 40, 20]", .css("height: 20px", .css("aspect-ratio: 2"))),
    Rule(
      "content outgrows a ratio", "[0, 0, 10, 30]",
      .css("align-items: start", .css("aspect-ratio: 1; width: 10px", text: "ab ab ab"))),
    Rule(
      "stretched content does not", "[0, 0, 10, 10]",
      .css("aspect-ratio: 1; width: 10px", .css(text: "ab ab ab"))),
    Rule(
      "a maximum height limits the width", "[0, 0, 20, 10]",
      .css("", .css("aspect-ratio: 2; max-height: 10px", text: "abcdefgh"))),
    Rule(
      "a percentage of no height leaves the ratio", "[0, 0, 10, 10]",
      .css("flex-direction: column", .css("aspect-ratio: 1; width: 10px; height: 50%", text: "ab ab ab"))),
  ]

  private static let alignment = [
    Rule(
      "baselines meet through containers", "[10, 7, 10, 10]",
      .css("align-items: baseline", .css("padding-top: 7px", .css(text: "ab")), .css(text: "ab"))),
    Rule(
      "a box without text offers its bottom edge", "[10, 22, 10, 10]",
      .css("align-items: baseline", .css("width: 10px; height: 30px"), .css(text: "ab"))),
    Rule(
      "wrap-reverse puts the last line on top", "[0, 0, 60, 10]",
      .css("flex-wrap: wrap-reverse", .css("width: 60px; height: 10px"), .css("width: 60px; height: 10px"))),
    Rule(
      "a direction is inherited", "[30, 0, 10, 0]",
      .css("direction: rtl", .css("width: 40px", .css("width: 10px")))),
    Rule(
      "automatic margins centre on both axes", "[45, 10, 10, 0]",
      .css("height: 20px", .css("width: 10px; margin: auto"))),
  ]

  private static let outOfFlow = [
    Rule(
      "nothing under display: none has a frame", "[0, 0, 0, 0]",
      .css("padding: 5px", .css("display: none", .css("width: 10px; height: 10px")))),
    Rule(
      "without insets a box lies where an only item would", "[45, 30, 10, 10]",
      .css(
        "height: 40px; justify-content: center; align-items: end",
        .css("position: absolute; width: 10px; height: 10px"))),
    Rule(
      "insets count from inside the border", "[7, 7, 86, 26]",
      .css(
        "height: 40px; border-width: 2px; padding: 9px",
        .css("position: absolute; top: 5px; left: 5px; right: 5px; bottom: 5px"))),
    Rule(
      "an aligned box stays inside its parent", "[0, 10, 0, 30]",
      .css("height: 40px", .css("position: absolute; align-self: start; top: 20px; bottom: 0; height: 30px"))),
    Rule(
      "unless that scrolls", "[0, 20, 0, 30]",
      .css(
        "height: 40px; overflow: scroll",
        .css("position: absolute; align-self: start; top: 20px; bottom: 0; height: 30px"))),
  ]
}
