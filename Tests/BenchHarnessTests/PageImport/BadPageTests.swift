import BenchTestSupport
import Foundation
import Testing

@testable import BenchHarness

@Suite(.serialized) struct BadPageTests {
  /// Imports `html`, and checks that the browser's folder is gone afterwards.
  private func imported(_ html: String, with importer: PageImporter = PageImporter()) throws -> ImportedPage {
    try TestPlugin.withDirectory { folder in
      let page = folder.appending(path: "a #1?.html")
      try Data(html.utf8).write(to: page)
      defer {
        #expect(
          (try? FileManager.default.contentsOfDirectory(atPath: folder.path)) == [page.lastPathComponent])
      }
      return try importer.importPage(at: page.path, using: browser(in: folder))
    }
  }

  private func browser(in folder: URL) throws -> Browser {
    var browser = try Browser()
    browser.scratchFolder = folder
    return browser
  }

  @Test func someMistakesNeedNoBrowser() {
    #expect(refusal { try imported("") }.contains("the file is empty"))
    #expect(refusal { try imported(String(repeating: " ", count: 33 << 20)) }.contains("the limit of 32 MB"))
    #expect(
      refusal { try imported("a", with: PageImporter(width: 390.5)) }.contains("a whole number of points"))
    #expect(refusal { try PageImporter().importPage(at: "none.html") }.contains("there is no such file"))
  }

  @Test(.enabled(if: runsSlowTests)) func aScriptThatNeverEndsIsStopped() {
    var importer = PageImporter()
    importer.loadSeconds = 3
    #expect(
      refusal { try imported("<script>for (;;);</script>", with: importer) }.contains(
        "did not load within the limit of 3 s"))
  }

  @Test(
    .enabled(if: runsSlowTests),
    arguments: [
      ("<p>a", "p >", "'p >' is not a CSS selector"), ("<p>a", "[title=\"a\"]", "matches no element"),
      ("<script>location = 'gone.html'</script>", nil, "gone.html, which cannot be loaded"),
    ] as [(String, String?, String)])
  func aRefusalNamesItsCause(html: String, selector: String?, cause: String) {
    #expect(refusal { try imported(html, with: PageImporter(selector: selector)) }.contains(cause))
  }

  // The page is built in the body because the test runner prints every argument in full.
  @Test(
    .enabled(if: runsSlowTests),
    arguments: [
      ("<div>", 300, "deeper than the limit of 200 levels"),
      ("<br>", 50_001, "more than the limit of 50000 elements"),
    ])
  func aPagePastALimitIsRefused(tag: String, count: Int, cause: String) {
    #expect(refusal { try imported(String(repeating: tag, count: count)) }.contains(cause))
  }

  @Test(.enabled(if: runsSlowTests)) func dialogsAndRedefinedBuiltInsDoNoHarmAndMissingFilesAreNamed() throws
  {
    let page = try imported(
      "<link rel=stylesheet href=gone.css><script>alert(1); JSON.stringify = Map = null</script><p>a")
    #expect(page.scene.json.contains("p[0]") && page.counts.missingFiles == 1)
    #expect(page.warning?.contains("gone.css") == true)
  }
}
