import Foundation
import Results
import SampleResults
import TestSupport
import Testing
import UserFiles

@testable import ReportPage

/// Loads the page in headless Chromium, with a script added that reports on the console.
@Suite(.enabled(if: runsSlowTests), .serialized) struct BrowserTests {
  /// Every line that the page wrote to the console, errors included.
  func console(of runs: [RunResults], script: String) throws -> [String] {
    var lines: [String] = []
    try withScratchFolder { folder in
      try AtomicFile.write(
        Data((HTMLReport.page(for: runs) + "<script>\(script)</script>").utf8), to: "\(folder)/page.html")
      let browser = Process()
      let log = Pipe()
      browser.executableURL = URL(fileURLWithPath: "/usr/bin/env")
      browser.arguments = [
        ProcessInfo.processInfo.environment["LAYOUTBENCH_CHROMIUM"] ?? "chromium", "--headless",
        "--no-sandbox", "--disable-gpu",
        "--disable-background-networking", "--enable-logging=stderr", "--window-size=1280,800",
        "--user-data-dir=\(folder)/profile",
        "--dump-dom", "file://\(folder)/page.html",
      ]
      browser.standardOutput = FileHandle.nullDevice
      browser.standardError = log
      try browser.run()
      let text = String(decoding: try log.fileHandleForReading.readToEnd() ?? Data(), as: UTF8.self)
      browser.waitUntilExit()
      lines = text.matches(of: /CONSOLE[^\]]*\] "(.*)", source/).map { String($0.1) }
    }
    return lines
  }

  @Test func thePageLoadsWithoutAnErrorAndSortsByValue() throws {
    let cases = [
      CaseResult(engine: "gone", threads: 1, status: .crashed), CaseResult("ms", exactly: 2e6),
      CaseResult("ns", exactly: 900),
      CaseResult("<script>boom()</script>", exactly: 3e4),
    ]
    let script = """
      const table = document.querySelector(".sortable");
      for (const title of ["total", "total", "engine"]) {
        const button = [...table.querySelectorAll("button")].find(button => button.textContent === title);
        button.click();
        console.log(button.parentNode.ariaSort, [...table.tBodies[0].rows].map(row => row.cells[1].textContent.slice(0, 4)).join());
      }
      console.log(performance.getEntriesByType("resource").length + " requests");
      """
    #expect(
      try console(of: [RunResults([SceneResult("feed", cases)])], script: script) == [
        "ascending ns,<scr,ms,gone", "descending ms,<scr,ns,gone", "ascending <scr,gone,ms,ns", "0 requests",
      ])
  }

  @Test(arguments: ["twelve engines", "long names", "two wild processes"])
  func noLabelIsClippedOrCovered(name: String) throws {
    let script = """
      let labels = 0;
      for (const figure of document.querySelectorAll("figure")) {
        figure.style.display = "block";
        const chart = figure.firstChild.getBoundingClientRect();
        const boxes = [...figure.querySelectorAll(":scope > svg > text")].map(text => [text.textContent, text.getBoundingClientRect()]);
        labels += boxes.length;
        boxes.forEach(([text, a], index) => {
          if (a.left < chart.left || a.right > chart.right || a.bottom > chart.bottom) console.log("clipped: " + text);
          for (const [other, b] of boxes.slice(0, index)) {
            if (a.left < b.right && b.left < a.right && a.top < b.bottom - 2 && b.top < a.bottom - 2) console.log(text + " covers " + other);
          }
        });
      }
      console.log(labels > 20 ? "checked" : "no labels");
      """
    let run = try #require(RunResults.awkward[name])
    #expect(try console(of: [run, run], script: script) == ["checked"])
  }
}
