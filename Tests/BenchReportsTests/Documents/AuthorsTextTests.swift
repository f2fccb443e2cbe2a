import BenchResults
import BenchSupport
import BenchTestSupport
import Foundation
import Testing

@testable import BenchReports

@Suite struct AuthorsTextTests {
  private let documents = DocumentTests()
  private let release = packageRoot.appendingPathComponent("Tests/Releases/0.2.0")

  private func refusal(_ document: String) -> String {
    #expect(throws: UserError.self) { try documents.updated(document) }?.description ?? ""
  }

  @Test(arguments: [
    ("# T\n\n<!-- layoutbench: summary -->\n\nMy prose, whose markers are lost.\n\n**Bold**\n\n", 5),
    (
      "<!-- layoutbench: summary -->\nold <!-- /layoutbench -->\n\nMine\n\nSee: <!-- layoutbench: times -->\n",
      2
    ),
    ("<!-- layoutbench: machine -->\n<!-- TODO: fill in -->\n", 2),
    ("<!-- layoutbench: times -->\n| mine | b |\n| --- | --- |\n| 1 | 2 |\n", 2),
    ("<!-- layoutbench: notes -->\n- Note: mine.\n", 2),
    ("<!-- layoutbench: times -->\n**Mine**\n", 2),
  ])
  func textThatNoUpdateWroteIsNamed(start: String, line: Int) {
    #expect(refusal(start + "<!-- /layoutbench -->\n").contains("no update wrote, on line \(line)."))
  }

  @Test(arguments: [
    "summary", "times", "winners", "suites", "notes", "machine", "scene my feed", "chart overall",
  ])
  func wordsAddedAnywhereInAFilledRegionAreKept(request: String) throws {
    let lines = try documents.updated(documents.region(request)).components(separatedBy: "\n")
    for index in 1..<lines.count - 2 {
      var edited = lines
      edited[index] += " mine"
      #expect(refusal(edited.joined(separator: "\n")).contains("Move your text"))
    }
  }

  @Test func aFormatterOrAChangedFigureDoesNotStopAnUpdate() throws {
    let filled = try documents.updated(documents.region("times"))
    let formatted = filled.replacing(" | ", with: "   |  ").replacing("**", with: "__").replacing(
      "300", with: "1,250")
    #expect(try formatted != filled && documents.updated(formatted) == filled)
  }

  @Test func theLastReleasesRegionsUpdateUnlessAnAuthorAddedToThem() throws {
    let run = try ResultsFile.read(path: release.appendingPathComponent("results.json").path)
    let stored = try String(contentsOf: release.appendingPathComponent("document.md"), encoding: .utf8)
    try withScratchFolder { folder in
      func update(_ text: String) throws {
        try AtomicFile.write(Data(text.utf8), to: "\(folder)/a.md")
        _ = try DocumentUpdate(path: "\(folder)/a.md", runs: [run])
      }
      try FileManager.default.copyItem(atPath: release.path + "/charts", toPath: "\(folder)/charts")
      try update(stored)
      for region in stored.matches(of: /(?s)<!-- layoutbench:.*?<!-- \/layoutbench -->/).map(\.0) {
        let lines = region.components(separatedBy: "\n")
        for index in [1, 2, lines.count - 2] where !lines[index].hasPrefix("|") {
          var edited = lines
          edited[index] += " My own sentence."
          #expect(throws: UserError.self, "\(edited[index])") { try update(edited.joined(separator: "\n")) }
        }
      }
    }
  }

  @Test(arguments: ["chart overall", "chart overall file=new.svg"])
  func aHandMadePictureKeepsItsFileAndItsLink(request: String) throws {
    try withScratchFolder { folder in
      let document = "<!-- layoutbench: \(request) -->\n![Mine](charts/overall.svg)\n<!-- /layoutbench -->\n"
      try AtomicFile.write(Data(document.utf8), to: "\(folder)/a.md")
      try AtomicFile.write(Data("<svg><circle r='1'/></svg>".utf8), to: "\(folder)/charts/overall.svg")
      #expect(throws: UserError.self) { try DocumentUpdate(path: "\(folder)/a.md", runs: [documents.run()]) }
    }
  }

  @Test func aReportReplacesOnlyAReport() throws {
    let data = ReportData([try ResultsFile.read(path: release.appendingPathComponent("results.json").path)])
    let markdown = MarkdownReport(data).text
    let own =
      try ReportFormat.allCases.compactMap { try $0.text(for: data) }
      + ["", ChartCatalogue(data).lead.svg, Picture(pageOf: data, width: nil).svg]
    let others = [
      "# Mine\n", markdown + "\nMy conclusion.\n", documents.region("times") + markdown, "<svg/>", "a,b\n",
      "<!doctype html><p>Mine", String(decoding: try ResultsFile.data(for: data.run), as: UTF8.self),
    ]
    try withScratchFolder { folder in
      for text in own + others {
        try AtomicFile.write(Data(text.utf8), to: "\(folder)/a")
        let isReplaced = (try? ReportFile.refuseReplacingOthers(at: "\(folder)/a", advice: "")) != nil
        #expect(isReplaced == own.contains(text), "\(text.prefix(80))")
      }
    }
  }
}
