import BenchScenes
import BenchSupport
import BenchTestSupport
import Foundation
import LayoutEngine
import Testing

@Suite struct SectionFileTests {
  private func sections(_ json: String, cells: Int = 3) throws -> [Section] {
    let boxes = Array(repeating: "{kind: 'box'}", count: cells).joined(separator: ",")
    return try SceneFile.decode(Data("{sections: \(json), cells: [\(boxes)]}".utf8), name: "feed.json")
      .sections
  }

  @Test(arguments: [1, 2, 9, 90]) func aGeneratedFeedIsReadBackAsItWas(cells: Int) throws {
    let scene = try generated("sections", cells: cells)
    #expect(try SceneFile.decode(SceneFile.json(for: scene), name: "feed").sections == scene.sections)
    #expect(scene.cellCount == cells && scene.sections.reduce(0) { $0 + $1.cellCount } == cells)
  }

  @Test func sizesAreReadAsPeopleTypeThem() throws {
    let section = try sections(
      """
      [{COUNT: "2", Header: {height: "Estimated 30px", pinned: "True"}, groupspacing: "4px", group: {axis: "Horizontal",
        items: [{width: "50%", height: "50%"}, {width: "25 % Height", height: "75% width"}, {width: 80, height: "9 estimated"}]}}]
      """)[0]
    #expect(section.header == .estimated(30) && section.pinsHeader && section.groupSpacing == 4)
    #expect(section.group.map(\.width) == [.ofWidth(0.5), .ofHeight(0.25), .points(80)])
    #expect(section.group.map(\.height) == [.ofHeight(0.5), .ofWidth(0.75), .estimated(9)])
  }

  @Test(arguments: [
    ("[{count: 2}]", "sections: the sections take 2 cells, but the scene has 3"),
    ("[{count: 3}, {count: 0}]", "sections[1]: this section has no cells"),
    ("[{}]", "needs \"count\""), ("[{count: 1.5}]", "sections[0].count"),
    ("{count: 3}", "a list of sections"),
    ("[{count: 3, groupSpaceing: 1}]", "Did you mean 'groupSpacing'?"),
    ("[{count: 3, group: {items: []}}]", "from 1 to the limit of 100 items"),
    ("[{count: 3, group: {items: [{width: 'estimated 9'}]}}]", "items[0].width: a width cannot be estimated"),
    ("[{count: 3, group: {items: [{height: -1}]}}]", "\"estimated 120\""),
    ("[{count: 2, footer: {pinned: true}}]", "unknown key 'pinned'"),
    ("[{count: 2, header: {pinned: 'top'}}]", "true or false"),
  ]) func aFaultIsNamed(json: String, message: String) {
    let error = #expect(throws: UserError.self) { try sections(json) }
    #expect(error?.description.contains(message) == true)
  }

  @Test func sectionsRepeatWithTheCells() throws {
    let fitted = try sections("[{count: 1, header: {}, footer: {}}]").fitted(toCells: 8)
    #expect(fitted.map(\.cellCount) == [3, 3, 2] && fitted[2].footer == nil && fitted[2].count == 1)
  }
}
