import BenchResults
import BenchSupport
import BenchTestSupport
import Foundation
import Testing

@testable import BenchReports

extension DocumentUpdate {
  init(path: String, runs: [RunResults]) throws { try self.init(paths: [path]) { _ in runs } }
}

@Suite struct DocumentTests {
  func run(_ time: Double = 300) -> RunResults {
    RunResults([SceneResult("my feed", [CaseResult("a", exactly: 100), CaseResult("b", exactly: time)])])
  }

  func region(_ request: String) -> String {
    "<!-- layoutbench: \(request) -->\n\(RegionContent.sealed("old"))\n<!-- /layoutbench -->\n"
  }

  /// The document after an update.
  func updated(_ document: Data) throws -> Data {
    var result = Data()
    try withScratchFolder { folder in
      try AtomicFile.write(document, to: "\(folder)/a.md")
      _ = try DocumentUpdate(path: "\(folder)/a.md", runs: [run()]).write()
      #expect(try DocumentUpdate(path: "\(folder)/a.md", runs: [run()]).stalePaths.isEmpty)
      result = try Data(contentsOf: URL(fileURLWithPath: "\(folder)/a.md"))
    }
    return result
  }

  func updated(_ document: String) throws -> String {
    String(decoding: try updated(Data(document.utf8)), as: UTF8.self)
  }

  @Test(arguments: [
    ["summary", "**Text sizes cached: a is fastest on total.** On 1 scene, b takes 3.00× as long as a"],
    ["times", "| my feed | **100 ns** | 300 ns |"],
    ["winners", "| my feed | **a** | b | 3.00×"], ["support", "| my feed | ok | ok |"],
    ["notes", "Times are for one pass"],
    ["machine", "Test processor"], ["scene my feed", "a wins on total"],
    [
      "chart ranking phase=total folder=my/../art(1)",
      "![my feed: a wins; b takes 3.00× as long](my/../art%281%29/ranking-my-feed.total.svg)",
    ],
  ])
  func eachRegionIsFilledAndTheRestKept(row: [String]) throws {
    let text = try updated("before\n\(region(row[0]))after")
    #expect(
      text.hasPrefix("before\n<!-- layoutbench: \(row[0]) -->\n\n")
        && text.hasSuffix("\n\n<!-- /layoutbench -->\nafter"))
    #expect(text.contains(row[1]) && !text.contains("\nold\n"))
  }

  @Test func otherResultsAndTouchedChartsAreStale() throws {
    try withScratchFolder { folder in
      let (document, chart) = ("\(folder)/a.md", "\(folder)/charts/overall.svg")
      try AtomicFile.write(Data(region("chart overall").utf8), to: document)
      #expect(try DocumentUpdate(path: document, runs: [run()]).stalePaths == [chart, document])
      #expect(!FileManager.default.fileExists(atPath: chart))
      #expect(try DocumentUpdate(path: document, runs: [run()]).write() == [chart, document])
      #expect(try DocumentUpdate(path: document, runs: [run(400)]).stalePaths == [chart, document])
      try AtomicFile.write(Data(contentsOf: URL(fileURLWithPath: chart)) + [32], to: chart)
      #expect(try DocumentUpdate(path: document, runs: [run()]).stalePaths == [chart])
    }
  }

  @Test func aFileSavedOnWindowsKeepsItsMarkEndingsAndBytes() throws {
    let windows = { (text: String) in
      Data([0xEF, 0xBB, 0xBF] + text.replacingOccurrences(of: "\n", with: "\r\n").utf8 + [0xE9])
    }
    #expect(try updated(windows(region("times"))) == windows(updated(region("times"))))
  }

  func fixture(_ name: String) throws -> String {
    try String(
      contentsOf: packageRoot.appendingPathComponent("Tests/Fixtures/documents/\(name).md"), encoding: .utf8)
  }

  @Test func aFenceInAListHidesNoLaterMarker() throws {
    let text = try updated(fixture("list-fence-hides"))
    #expect(text.contains("- ```sh\n  make\n  ```\n"))
    #expect(text.components(separatedBy: "Measured on").count == 3)
  }

  @Test(arguments: [
    ["indented", "the marker on line 3 is in code"], ["lost-close", "line 1 is not closed"],
  ])
  func documentsThatWouldLoseTextAreRefused(row: [String]) throws {
    let error = #expect(throws: UserError.self) { try updated(fixture(row[0])) }
    #expect(error?.description.contains(row[1]) == true)
  }

  @Test(arguments: [
    "<!-- layotubench: summary -->", "<!-- layout bench: summary -->", "<!- layoutbench: summary -->",
    "<!\u{2014} layoutbench: summary \u{2014}>", "<-- layoutbench: summary -->", "<!-- /layotbench -->",
  ])
  func aMisspeltMarkerDoesNotJoinTwoRegions(marker: String) throws {
    let error = #expect(throws: UserError.self) {
      try updated("<!-- layoutbench: machine -->\n\nMy prose.\n\n\(marker)\n<!-- /layoutbench -->\n")
    }
    #expect(error?.description.contains("before the misspelt marker on line 5") == true)
  }

  @Test func aRegionStaysInsideItsQuoteAndListItem() throws {
    let text = try updated("> 1. <!-- layoutbench: machine -->\n>    <!-- /layoutbench -->\n")
    #expect(
      text.contains("-->\n>\n>    Measured on: ") && text.hasSuffix("\n>\n>    <!-- /layoutbench -->\n"))
  }

  @Test func aFolderIsRefusedAndAnErrorInOneDocumentChangesNone() throws {
    try withScratchFolder { folder in
      try AtomicFile.write(Data(region("times").utf8), to: "\(folder)/a.md")
      let error = #expect(throws: UserError.self) {
        try DocumentUpdate(paths: ["\(folder)/a.md", folder]) { _ in [run()] }.write()
      }
      #expect(error?.description.contains("is a folder") == true)
      #expect(try String(contentsOfFile: "\(folder)/a.md", encoding: .utf8) == region("times"))
    }
  }

  @Test func markersInAFenceThatNeverClosesEarnAWarning() throws {
    let document = try MarkedDocument(Data((region("times") + "```\n" + region("notes")).utf8))
    #expect(document.regions.count == 1 && document.warning?.contains("fence on line 6") == true)
  }

  @Test(arguments: [
    #"times engine=b title="Tea & <b>" scene='my feed' reference=b"#,
    #"times --engine b --title 'Tea & <b>' --scene="my feed""#,
  ])
  func markersTakeTheCommandsOptions(request: String) throws {
    let text = try updated(region(request))
    #expect(text.contains("**Tea &amp; &lt;b&gt;**") && text.contains("| scene | b |\n"))
    #expect(text.contains("<sub>Engines: b. Frames checked against the reference layout. Test processor"))
  }

  @Test func markersChooseTheirResultsAndGetTheirOwnFiles() throws {
    try withScratchFolder { folder in
      let requests = [
        "chart overall", "chart overall title=Mine", "chart overall results=old.json file=old.svg",
      ]
      try AtomicFile.write(Data(requests.map(region).joined().utf8), to: "\(folder)/a.md")
      var options = ReportOptions()
      options.reference = "b"
      let update = try DocumentUpdate(paths: ["\(folder)/a.md"], options: options) {
        [run($0 == ["\(folder)/old.json"] ? 700 : 300)]
      }
      #expect(Set(try update.write()).count == 4)
      let text = try String(contentsOfFile: "\(folder)/a.md", encoding: .utf8)
      #expect(
        text.contains("b takes 3.00× as long](charts/overall.svg)")
          && text.contains("![Mine](charts/overall."))
      #expect(text.contains("b takes 7.00× as long](charts/old.svg)"))
    }
    let twins = region("chart overall file=a.svg") + region("chart suites file=a.svg")
    #expect(
      #expect(throws: UserError.self) { try updated(twins) }?.description.contains("another chart") == true)
  }

  @Test func markersInCodeAreExamples() throws {
    let example = "````md\n```\n\(region("nonsense"))```\n````\nUse `<!-- layoutbench: x -->`.\n"
    #expect(try updated(example + region("machine")).hasPrefix(example))
  }

  @Test(arguments: [
    ["text", "no region is marked"],
    ["\n<!-- layoutbench: times -->\ntext", "opens on line 2 is not closed"],
    [
      "<!-- layoutbench: times -->\ntext\n<!-- layoutbench: notes -->\n<!-- /layoutbench -->",
      "opens on line 1 is not closed",
    ],
    [
      "<!-- layoutbench: times -->\n## Mine\n<!-- /layoutbench -->",
      "not closed before the heading on line 2",
    ],
    ["- <!-- layoutbench: times -->\n\nmine\n\n<!-- /layoutbench -->", "not in the same list item"],
    ["text\n    <!-- layoutbench: times -->", "continues the paragraph"],
    ["<pre>\n<!-- layoutbench: times -->\n<!-- /layoutbench -->\n</pre>", "may be an example"],
    [
      "<div>\n<!-- layoutbench: times -->\n<!-- /layoutbench -->\n```\n\n<!-- layoutbench: notes -->\n<!-- /layoutbench -->",
      "would change how Markdown reads",
    ],
    [
      "<div>\n<!-- layoutbench: times -->\n<!-- /layoutbench -->\n-   a\n    <!-- layoutbench: notes -->\n    <!-- /layoutbench -->",
      "would change how Markdown reads",
    ],
    ["<!-- /layoutbench -->", "no marker opened"], ["<!-- layoutbench times -->", "line 1 is not a marker"],
    ["<!-- layoutbench: times --><!-- /layoutbench -->", "line 1 is not a marker"],
  ])
  func brokenMarkersAreNamed(row: [String]) {
    #expect(#expect(throws: UserError.self) { try updated(row[0]) }?.description.contains(row[1]) == true)
  }

  @Test(arguments: [
    ["sumary", "line 1: unknown region 'sumary'. Did you mean 'summary'?"], ["chart", "needs a name"],
    ["chart pie", "unknown chart"],
    ["scene other", "unknown scene"], ["times phase=edit", "no times for 'edit'"],
    ["times fast", "takes only"],
    ["times engine=a,c", "unknown engine 'c'"], ["times engines=a", "Did you mean 'engine'?"],
    ["times engine=,", "needs a value"], ["times title=\"open", "is not closed"],
    ["times engine=a reference=b", "not among the chosen"], ["chart overall width=9", "from 320"],
    ["chart overall file=a.md", "ends in .svg"],
    ["chart overall folder=/art", "from the document's own folder"],
  ])
  func badRequestsAreNamed(row: [String]) {
    #expect(
      #expect(throws: UserError.self) { try updated(region(row[0])) }?.description.contains(row[1]) == true)
  }
}
