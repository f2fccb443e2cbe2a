import BenchTestSupport
import FlexEngine
import Foundation
import LayoutEngine
import Testing

@testable import BenchHarness

@Suite(.enabled(if: runsSlowTests), .serialized) struct PageImportTests {
  private func imported(_ name: String, width: Float = 390, selector: String? = nil) throws -> ImportedPage {
    try PageImporter(width: width, selector: selector).importPage(
      at: packageRoot.path + "/Tests/Cases/Pages/\(name).html")
  }

  /// The ids of the boxes that `flex` puts elsewhere than `page` has them, when it lays `scene` out at that width.
  private func misplaced(_ scene: Scene, against page: ImportedPage) -> [String] {
    let frames = FreshLayout(of: FlexEngine()).frames(
      ofCells: Array(0..<scene.cellCount), in: scene,
      viewport: Viewport(width: page.scene.preferredWidth ?? 0))
    return page.disagreements(with: Array(frames.joined())).compactMap(page.scene.label)
  }

  @Test func aFeedKeepsItsStylesSoThatItFollowsAResize() throws {
    let page = try imported("feed")
    let written = page.scene.json
    #expect(try scene(written).cells == page.scene.cells)
    #expect(misplaced(page.scene, against: page) == [])
    #expect(misplaced(page.scene, against: try imported("feed", width: 320)) == [])
    #expect(written.contains("repeat(auto-fit, minmax(90px, 1fr))") && written.contains(#""width":"40%""#))
    #expect(written.contains("article#report-5.post") && written.contains("div.avatar.online::after"))
    #expect(!written.contains("footbridge"))
    #expect(page.summary[1].hasPrefix("flex agrees with the page on 100.0%"))
  }

  @Test func whatTheFormatCannotSayIsCountedAndMovesNothingElse() throws {
    let page = try imported("article")
    #expect(misplaced(page.scene, against: page) == ["div.stamp"])
    for reason in ["float: 3", "table: 1", "transform: 1"] { #expect(page.summary[0].contains(reason)) }
    #expect(page.summary[2] == "The first that differ: div.stamp.")
  }

  @Test func formsShadowTreesAndFixedBoxesAreKept() throws {
    let page = try imported("settings")
    #expect(misplaced(page.scene, against: page) == [])
    #expect(page.scene.json.contains(#""id":"progress""#))
  }

  @Test func eachMatchOfASelectorBecomesACell() throws {
    let page = try imported("feed", selector: ".post")
    #expect(page.scene.cells.map(\.id) == (0..<6).map { "article#report-\($0).post" })
    #expect(misplaced(page.scene, against: page) == [])
  }
}
