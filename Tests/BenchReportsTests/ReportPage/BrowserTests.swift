import BenchReports
import BenchSupport
import BenchTestSupport
import Foundation
import Testing

@testable import BenchResults

/// Loads the page in headless Chromium, with a script added that reports on the console.
@Suite(.enabled(if: runsSlowTests), .serialized) struct BrowserTests {
  /// Every line that the page wrote to the console, errors included.
  func console(of page: String, isDark: Bool = false) throws -> [String] {
    var lines: [String] = []
    try withScratchFolder { folder in
      try AtomicFile.write(
        Data(page.utf8), to: "\(folder)/page.html")
      let browser = Process()
      let log = Pipe()
      browser.executableURL = URL(fileURLWithPath: "/usr/bin/env")
      browser.arguments = [
        ProcessInfo.processInfo.environment["LAYOUTBENCH_CHROMIUM"] ?? "chromium", "--headless",
        "--no-sandbox", "--disable-gpu",
        "--disable-background-networking", "--enable-logging=stderr", "--window-size=1280,800",
        "--blink-settings=preferredColorScheme=\(isDark ? 0 : 1)",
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

  @Test func thePageSortsByValueAndOpensALinkedScene() throws {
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
      document.querySelector("tbody a").click();
      console.log([...document.querySelectorAll("details[open] h3")].map(title => title.textContent) + " is open");
      console.log(performance.getEntriesByType("resource").length + " requests");
      """
    #expect(
      try console(
        of: HTMLReport.page(for: [RunResults([SceneResult("feed", cases)])]) + "<script>\(script)</script>")
        == [
          "ascending ns,<scr,ms,gone", "descending ms,<scr,ns,gone", "ascending <scr,gone,ms,ns",
          "feed is open", "0 requests",
        ])
  }

  /// A history whose last run has failures, a step and the process control.
  static func history(engines count: Int) -> [RunResults] {
    let names = ["manual", "flow", "snapshot", "flex", "yoga", "kiwi"] + (7...12).map { "engine-\($0)" }
    var runs = [1, 1, 1.4].map { RunResults.sweep(engines: Array(names.prefix(count)), slowdown: $0) }
    for index in runs.indices { runs[index].environment.commit = "abcdef\(index)" }
    runs[2].scenes[2].cases[0] = runs[2].scenes[2].cases[0].differing()
    for (index, result) in runs[2].scenes[0].cases.enumerated() where result.threads > 1 {
      runs[2].scenes[0].cases[index].phases[8].processSamples = result.phases[8].samples
    }
    return runs
  }

  /// Each page is loaded in frames of a phone's and a laptop's width, with every section open.
  @Test(arguments: [false, true]) func nothingOverflowsOverlapsOrIsTooSmall(isDark: Bool) throws {
    var pages = (isDark ? [2, 12] : [2, 9, 12]).map { ("\($0) engines", Self.history(engines: $0)) }
    // The theme changes only colours, so the unusual results are checked in one of them.
    pages += (isDark ? [] : ["long names", "two wild processes", "all failed"]).map {
      ($0, [RunResults.awkward[$0]!])
    }
    var frames = ""
    var expected: [String] = []
    for (name, runs) in pages {
      let page = HTMLReport.page(for: runs) + "<script>\(legibilityCheck)</script>"
      for width in [390, 1280] {
        frames +=
          "<iframe name='\(name)' width=\(width) height=800 srcdoc=\"\(page.replacing("&", with: "&amp;").replacing("\"", with: "&quot;"))\"></iframe>"
        expected.append("\(name) at \(width) on \(isDark ? "rgb(13, 17, 23)" : "rgb(255, 255, 255)")")
      }
    }
    let logged = try console(of: "<meta charset=utf-8>" + frames, isDark: isDark).sorted()
    #expect(logged == expected.sorted(), "\(logged.filter { !expected.contains($0) })")
  }
}
