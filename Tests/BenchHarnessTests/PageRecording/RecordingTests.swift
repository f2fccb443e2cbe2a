import BenchTestSupport
import Foundation
import LayoutEngine
import Testing

@testable import BenchHarness

@Suite(.enabled(if: runsSlowTests), .serialized) struct RecordingTests {
  private func recorded(app: String) throws -> (page: RecordedPage, steps: [[Trace.Change]]) {
    let path = packageRoot.appending(path: "Tests/Cases/Pages/\(app)").path
    let page = try PageRecorder(importer: PageImporter()).record(
      path + ".html", actions: path + ".actions.js")
    #expect(try scene(page.scene.json).trace == page.scene.trace)
    #expect(page.counts.misplaced == 0 && page.counts.approximated[ImportedPage.unknownReason] == nil)
    return (page, page.scene.trace?.steps ?? [])
  }

  private func recorded(_ html: String, actions: String, seconds: Double = 30) throws -> RecordedPage {
    try TestPlugin.withDirectory { folder in
      let (page, script) = (folder.appending(path: "page.html"), folder.appending(path: "actions.js"))
      try Data("<!doctype html>\(html)".utf8).write(to: page)
      try Data(actions.utf8).write(to: script)
      var recorder = PageRecorder(importer: PageImporter())
      recorder.actionSeconds = seconds
      return try recorder.record(page.path, actions: script.path)
    }
  }

  @Test func aListThatIsMadeAnewGivesOnlyItsDifferences() throws {
    let (page, steps) = try recorded(app: "todo")
    #expect(steps.count == 52 && steps.last?.last == .width(700) && !page.scene.json.contains("Task"))
    #expect(steps[1..<36].allSatisfy { (1...3).contains($0.count) }, "\(steps.map(\.count))")
    let last = try page.scene.after(steps: 52).cells[0]
    #expect(last.all.first { $0.id == "ul[0]" }?.children.count == 12)
  }

  @Test func aDraggedRowMoves() throws {
    let (_, steps) = try recorded(app: "sortable")
    let moved = steps.joined().compactMap { if case .move(let id, "ol[0]", _) = $0 { id } else { nil } }
    #expect(
      steps.count == 52 && moved.count >= 8 && steps.allSatisfy { $0.count <= 2 }, "\(steps.map(\.count))")
  }

  @Test func thePageDoesNotNoticeThatItIsMeasured() throws {
    let page = try recorded(
      """
      <style>p::before { content: "a" } p { transform: translateX(3px); transition: transform 9s }
      button { animation: turn 1s infinite } @keyframes turn { to { rotate: 1turn } }</style>
      <div id=box style="height: 50px; overflow: auto"><p>\(String(repeating: "word ", count: 600))</p></div>
      <input value=hello><button>Go</button>
      """,
      actions: """
        const field = document.querySelector("input"), text = box.firstChild.firstChild, heard = [];
        const state = () => [document.documentElement.outerHTML, box.scrollTop, document.activeElement == field,
          field.selectionStart, text.isConnected, document.adoptedStyleSheets.length, document.getAnimations().length];
        field.focus(), field.setSelectionRange(2, 3), box.scrollTop = 30;
        const before = state().join();
        await step();
        new MutationObserver(() => heard.push("mutation")).observe(document, { subtree: true, attributes: true, childList: true });
        for (const name of ["scroll", "blur", "transitionrun", "animationcancel"]) addEventListener(name, () => heard.push(name), true);
        await step();
        await step();
        if (heard.length > 0 || state().join() != before) throw new Error([heard, state().slice(1)].join());
        """)
    #expect(page.scene.trace?.steps == [[], [], []])
  }

  @Test(arguments: [
    ("await step();\nmissing.click();", "actions.js, line 2: ReferenceError"),
    ("(async () => { await step();\nnull.click(); })()", "actions.js, line 2: TypeError"),
    ("\n\nlet let", "actions.js, line 3: SyntaxError"), ("1 + 1", "never called step()"),
    ("step(); step();", "await step()"),
    ("await step(); for (;;);", "step 2: the page did not reach this step"),
    ("await step(); location.reload(); await step();", "navigate or reload"),
  ])
  func aFaultOfTheScriptIsExplained(actions: String, message: String) {
    let text = refusal { try recorded("<p>a", actions: actions, seconds: actions.contains(";;") ? 2 : 30) }
    #expect(text.contains(message), "\(text)")
  }
}
