import BenchTestSupport
import Foundation
import LayoutEngine
import Testing

@testable import BenchHarness

@Suite(.enabled(if: runsSlowTests), .serialized) struct AppPageTests {
  private let shell = "<!doctype html><div id=root></div>"

  private func rows(in page: ImportedPage) -> Int { page.scene.cells[0].all.count { $0.id == "p" } }

  @Test func modulesFetchesAndTimersRunButReadOnlyThePagesFolder() throws {
    let app = """
      const count = await (await fetch("count.json")).json();
      const outside = await fetch("../private.txt").then(() => 1, () => 0);
      let rules = 0;
      try { rules = document.styleSheets[0].cssRules.length } catch {}
      setTimeout(() => root.innerHTML = "<p>row</p>".repeat(count + outside + rules), 4000);
      """
    let page = try imported(
      "\(shell)<link rel=stylesheet href=../site.css><script type=module src=app.js></script>",
      files: ["app.js": app, "count.json": "20", "../private.txt": "a", "../site.css": "p { height: 77px }"])
    #expect(rows(in: page) == 20 && page.scene.json.contains("77px"))
  }

  @Test func anAppThatWasBuiltForAServerGetsItsFolderAsTheRoot() throws {
    let page = try imported(
      "\(shell)<script type=module src=/app.js></script>",
      files: ["app.js": "if (location.pathname == '/') root.innerHTML = '<p>a<p>b'"])
    #expect(rows(in: page) == 2 && page.warning == nil)
  }

  @Test(arguments: [
    ("<script>root.innerHTML = JSON.parse(localStorage.session)</script>", "a script failed: SyntaxError"),
    ("<style>#root { height: 100vh }</style><script src=gone.js></script>", "gone.js could not be loaded"),
    ("<p>Loading…<script type=module>import 'gone'</script>", "a script failed: TypeError"),
    ("<script></script>", "empty after its scripts ran"),
    ("<meta http-equiv=refresh content='2;url=other.html'><p>a", "navigates away"),
  ])
  func aPageThatIsNotThereIsAnError(html: String, cause: String) {
    #expect(refusal { try imported(shell + html, files: ["other.html": "b"]) }.contains(cause))
  }

  @Test func whatAScriptCannotSeeIsPinnedAndNoNameIsKept() throws {
    let page = try imported(
      """
      <!doctype html><h2 id=private-title class=private>Private</h2><div id=host></div><p>After
      <script>host.attachShadow({mode: "closed"}).innerHTML = "<div style=height:200px></div>"; throw 1</script>
      """, with: PageImporter())
    #expect(page.misplaced == [] && page.approximatedLabels == ["div[0]"])
    #expect(page.warning?.contains("a script failed") == true)
    #expect(!page.scene.json.lowercased().contains("private"))
  }

  @Test func otherWaysOfSavingAPageGiveTheSameScene() throws {
    let text = "<!doctype html>\n<pre>Café\nau lait</pre>\n<p style='font-family: sans-serif'>Café crème</p>"
    let plain = try imported(text).scene.cells
    #expect(try imported(text.replacing("\n", with: "\r\n"), encoding: .utf16).scene.cells == plain)
    #expect(try imported(text + "<meta charset=iso-8859-1>", encoding: .isoLatin1).scene.cells == plain)
  }
}
