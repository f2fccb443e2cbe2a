import Basics
import Foundation
import Results
import SampleResults
import Testing
import UserFiles

@testable import Documents

@Suite struct DocumentTests {
  func run(_ time: Double = 300) -> RunResults {
    RunResults([SceneResult("my feed", [CaseResult("a", exactly: 100), CaseResult("b", exactly: time)])])
  }

  func region(_ request: String) -> String {
    "<!-- layoutbench: \(request) -->\nold\n<!-- /layoutbench -->\n"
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
    ["summary", "**a is fastest on total.** On 1 scene, b takes 3.00× as long as a"],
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
      try AtomicFile.write(Data("<svg/>".utf8), to: chart)
      #expect(try DocumentUpdate(path: document, runs: [run()]).stalePaths == [chart])
    }
  }

  @Test func aFileSavedOnWindowsKeepsItsMarkEndingsAndBytes() throws {
    let windows = { (text: String) in
      Data([0xEF, 0xBB, 0xBF] + text.replacingOccurrences(of: "\n", with: "\r\n").utf8 + [0xE9])
    }
    #expect(try updated(windows(region("times"))) == windows(updated(region("times"))))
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
    ["chart overall folder=/art", "from the document's own folder"],
  ])
  func badRequestsAreNamed(row: [String]) {
    #expect(
      #expect(throws: UserError.self) { try updated(region(row[0])) }?.description.contains(row[1]) == true)
  }
}
