import BenchTestSupport
import Foundation
import LayoutEngine
import Testing

struct DocumentationTests {
  @Test func theSwiftExampleMeansWhatTheCSSDoes() throws {
    var page = FlexStyle()
    page.display = .grid
    page.gridTemplateAreas = ["side main", "side foot"]
    page.gridTemplateColumns = [.points(120), .minmax(.points(0), .fr(1))]

    var gallery = FlexStyle()
    gallery.display = .grid
    gallery.setGridArea("main")
    gallery.gridTemplateColumns = [.repeating(.autoFill, [.minmax(.points(96), .fr(1))])]
    gallery.maxWidth = .calc(.min(.fraction(1) - .points(32), .points(600)))

    var banner = FlexStyle()
    banner.gridColumn = .lines(1, -1)
    (banner.alignSelf, banner.safety.alignSelf) = (.center, .safe)

    #expect(try exampleLines(of: "docs/css.md") == [])
    #expect(
      try page
        == css(
          "display: grid; grid-template-areas: 'side main' 'side foot'; grid-template-columns: 120px minmax(0, 1fr)"
        ))
    #expect(
      try gallery
        == css(
          "display: grid; grid-area: main; grid-template-columns: repeat(auto-fill, minmax(96px, 1fr));"
            + "max-width: min(100% - 32px, 600px)"))
    #expect(try banner == css("grid-column: 1 / -1; align-self: safe center"))
  }

  @Test func thePageHasAValidExampleAndNamesEveryFeature() throws {
    let page = try String(contentsOf: packageRoot.appending(path: "docs/css.md"), encoding: .utf8)
    let example = page.components(separatedBy: "```json")[1].components(separatedBy: "```")[0]
    #expect(try cell(example).children[1].text?.fontSize == 12)
    #expect(CSSFeature.allCases.filter { !page.contains("`css.\($0.rawValue)`") } == [])
  }
}
