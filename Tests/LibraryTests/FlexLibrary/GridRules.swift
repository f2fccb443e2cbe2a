import LayoutEngine

extension Rule {
  static let grids = [
    Rule(
      "rows overflow a maximum height", "[0, 0, 100, 20]",
      .css("display: grid; max-height: 12px", .css("min-height: 5px", text: "abcdefghijkl abcdefghijkl"))),
    Rule(
      "a row of 0fr closes around an item that clips", "[0, 0, 100, 0]",
      .css("display: grid; grid-template-rows: 0fr 1fr", .css("overflow: hidden", text: "abc"))),
  ]
}
