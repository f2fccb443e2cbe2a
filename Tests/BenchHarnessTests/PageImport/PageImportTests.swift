import BenchTestSupport
import Foundation
import LayoutEngine
import Testing

@testable import BenchHarness

@Suite(.enabled(if: runsSlowTests), .serialized) struct PageImportTests {
  private func imported(_ name: String, width: Float = 390, selector: String? = nil) throws -> ImportedPage {
    try PageImporter(width: width, selector: selector, keepsNames: true).importPage(
      at: packageRoot.path + "/Tests/Cases/Pages/\(name).html")
  }

  @Test func aFeedKeepsItsStylesSoThatItFollowsAResize() throws {
    let page = try imported("feed")
    let written = page.scene.json
    #expect(try scene(written).cells == page.scene.cells)
    #expect(page.misplaced(in: page) == [] && !page.summary[0].contains(ImportedPage.unknownReason))
    #expect(try imported("feed", width: 320).misplaced(in: page) == [])
    #expect(written.contains("repeat(auto-fit, minmax(90px, 1fr))") && written.contains(#""width":"40%""#))
    #expect(written.contains("article#report-5.post") && written.contains("div.avatar.online::after"))
    #expect(!written.contains("footbridge"))
    #expect(page.summary[1].hasPrefix("flex agrees with the page on 100.0%"))
  }

  @Test func whatTheFormatCannotSayIsCountedAndMovesNothingElse() throws {
    let page = try imported("article")
    #expect(page.misplaced(in: page) == [])
    for reason in ["float: 3", "table: 1", "transform: 1"] { #expect(page.summary[0].contains(reason)) }
  }

  @Test func formsShadowTreesAndFixedBoxesAreKept() throws {
    let page = try imported("settings")
    #expect(page.misplaced(in: page) == [] && !page.summary[0].contains(ImportedPage.unknownReason))
    #expect(page.scene.json.contains(#""id":"progress""#))
  }

  @Test func commonElementsStayStylesAndFollowAResize() throws {
    let page = try imported("elements")
    #expect(page.approximatedLabels == [] && page.misplaced(in: page) == [])
    #expect(try imported("elements", width: 700).misplaced(in: page) == [])
  }

  @Test func eachMatchOfASelectorBecomesACell() throws {
    let page = try imported("feed", selector: ".post")
    #expect(page.scene.cells.map(\.id) == (0..<6).map { "article#report-\($0).post" })
    #expect(page.misplaced(in: page) == [] && !page.summary[0].contains(ImportedPage.unknownReason))
  }
}
