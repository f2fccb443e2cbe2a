import BenchScenes
import BenchSupport
import BenchTestSupport
import LayoutEngine
import Testing

@testable import BenchHarness

struct PinningTests {
  /// A page as the import script describes it, whose root is 100 wide.
  private func page(height: Double, style: String = "display: 'block'", _ children: [String]) throws
    -> ImportedPage
  {
    let root =
      "{id: 'root', rect: [0, 0, 100, \(height)], style: {\(style)}, children: [\(children.joined(separator: ","))]}"
    var page = try JSONFile.read(Array("{cells: [\(root)]}".utf8), name: "page") {
      try ImportedPage($0, name: "page", width: 100)
    }
    page.pinDifferences()
    return page
  }

  private func box(_ id: String, _ rect: [Double], _ style: String = "", _ children: String = "") -> String {
    "{id: '\(id)', rect: \(rect), style: {display: 'block', \(style)}, children: [\(children)]}"
  }

  @Test func roundingThatAddsUpIsNoDifference() throws {
    let step = 10.296875
    let rows = (0..<4000).map { box("row", [0, Double($0) * step, 100, step], "height: 10.3") }
    let read = try page(height: 4000 * step, rows)
    #expect(read.misplaced == [] && read.approximatedLabels == [])
  }

  @Test func onlyTheCauseOfAWrongHeightIsPinned() throws {
    let read = try page(
      height: 60,
      [
        box("outer", [0, 0, 100, 50], "", box("cause", [0, 0, 100, 50])),
        box("next", [0, 50, 100, 10], "height: 10"),
      ])
    #expect(read.misplaced == [] && read.approximatedLabels == ["cause"])
    #expect(read.counts.phrase == "1 of 4 boxes approximated (pinned for no known reason: 1)")
  }

  @Test func onlyTheCauseOfAWrongWidthIsPinned() throws {
    let read = try page(
      height: 10, style: "height: 10",
      [
        box("hugging", [0, 0, 30, 10], "", box("cause", [0, 0, 30, 0], "width: 'fit-content'")),
        box("growing", [30, 0, 70, 10], "'flex-grow': 1"),
      ])
    #expect(read.misplaced == [] && read.approximatedLabels == ["cause"])
  }

  @Test(arguments: [3.0, 12, 40]) func aWrongGapIsClosedOnce(gap: Double) throws {
    let read = try page(
      height: 30 + gap,
      [
        box("first", [0, 0, 100, 10], "height: 10, 'margin-bottom': 16"),
        box("cause", [0, 10 + gap, 100, 10], "height: 10, 'margin-top': 8"),
        box("last", [0, 20 + gap, 100, 10], "height: 10"),
      ])
    #expect(read.misplaced == [] && read.approximatedLabels == ["cause"])
  }

  @Test func anyFramesAreReachedWhateverTheStyles() throws {
    var random = SeededRandom(seed: 1)
    let styles = [
      "display: 'block'", "display: 'flex'", "display: 'grid'", "'flex-direction': 'column', gap: 3",
      "'flex-wrap': 'wrap', 'flex-grow': 1",
      "display: 'block', margin: 7, padding: '5%', 'box-sizing': 'content-box'",
      "position: 'absolute', right: 0", "'aspect-ratio': 2, position: 'static'",
      "direction: 'rtl', 'min-width': 90",
    ]
    func node(levels: Int) -> String {
      let children = (0..<(levels == 0 ? 0 : random.int(in: 1...3))).map { _ in node(levels: levels - 1) }
      let rect = (0..<4).map { _ in random.int(in: 0...200) }
      return
        "{rect: \(rect), style: {\(random.pick(styles))}, children: [\(children.joined(separator: ","))]}"
    }
    for trial in 0..<40 {
      #expect(try page(height: 300, [node(levels: 2), node(levels: 2)]).misplaced == [], "trial \(trial)")
    }
  }
}
