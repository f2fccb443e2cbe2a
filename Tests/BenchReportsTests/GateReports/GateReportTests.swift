import BenchReports
import BenchResults
import BenchSupport
import BenchTestSupport
import Foundation
import FoundationXML
import Testing

@Suite struct GateReportTests {
  let hostile = "<b>|@team*\u{1B}"

  /// Each engine's time in the head, where the base took 1 ms.
  func comparison(_ heads: [(engine: String, samples: Samples)]) -> Comparison {
    let base = RunResults([SceneResult("social", heads.map { CaseResult($0.engine, exactly: 1e6) })])
    let head = RunResults([SceneResult("social", heads.map { CaseResult($0.engine, $0.samples) })])
    return Comparison(base: base, named: "main", head: head, policy: Policy())
  }

  var mixed: Comparison {
    comparison([("calm", [[1e6], [1e6]]), ("noisy", [[1e4], [1e14]]), (hostile, [[2e6], [2e6]])])
  }

  @Test func theTerminalNamesEngineSceneAndPhase() throws {
    let text = try GateFormat.terminal.text(for: mixed)
    #expect(text.contains("on social: Time in total: 1.00 ms → 2.00 ms, 2.000× (2.000–2.000)."))
    #expect(text.hasSuffix("Against main: 1 regressed, 1 inconclusive, 1 unchanged\n"))
    #expect(!text.contains("\u{1B}") && !text.contains("inf"))
  }

  @Test func markdownPutsRegressionsFirstAndKeepsNamesText() throws {
    let text = try GateFormat.markdown.text(for: mixed)
    let places = try ["| regressed |", "| inconclusive |", "<details>", "| unchanged |"].map {
      try #require(text.range(of: $0)).lowerBound
    }
    #expect(places == places.sorted())
    #expect(text.contains("| &lt;b&gt;\\|\\@team\\*") && !text.contains("<b>"))
  }

  @Test(arguments: [GateFormat.terminal, .markdown, .json]) func aReportNamesItsMachineAndReferee(
    format: GateFormat
  ) throws {
    let text = try format.text(for: mixed).split(whereSeparator: \.isWhitespace).joined(
      separator: " ")
    #expect(text.contains("Frames checked against the reference layout. Test processor"))
  }

  @Test func theTableFitsTheTerminal() throws {
    let text = try GateFormat.terminal.text(
      for: comparison([("a", [[1e6], [1e6]])]), width: 30)
    let table = text.components(separatedBy: "\n\n")[0]
    #expect(table.contains("1.000×") && table.split(separator: "\n").allSatisfy { $0.count <= 30 })
  }

  @Test func markdownFitsAPullRequestComment() throws {
    let many = (0..<120).map { ("\($0) " + String(repeating: "é", count: 400), [[1e6], [1e6]]) }
    let text = try GateFormat.markdown.text(
      for: comparison(many + [("slow", [[2e6], [2e6]])]))
    #expect(
      text.utf8.count <= 65_536 && text.contains("slow on social") && text.contains("Left out for length"))
  }

  @Test(arguments: [false, true]) func junitIsXMLWithAFailureForEachRegression(isStrict: Bool) throws {
    let document = try XMLDocument(
      xmlString: GateFormat.junit.text(for: mixed, allowing: isStrict ? [] : [.inconclusive]))
    #expect(try document.nodes(forXPath: "//testcase").count == 3)
    #expect(try document.nodes(forXPath: "//testcase/failure").count == (isStrict ? 2 : 1))
    #expect(document.rootElement()?.attribute(forName: "failures")?.stringValue == (isStrict ? "2" : "1"))
  }

  @Test func junitCasesCarryTheirSeconds() throws {
    let text = try GateFormat.junit.text(for: comparison([("a", [[1e9], [5e8]])]))
    let times = try XMLDocument(xmlString: text).nodes(forXPath: "//@time").map(\.stringValue)
    #expect(times == ["1.5", "1.5", "1.5"])
  }

  @Test(arguments: GateFormat.allCases) func everyFormatNamesTheCausesAsText(format: GateFormat) throws {
    var comparison = mixed
    let head = [hostile + "slow": [SourceLine?.some(SourceLine(file: "/src/engine.c", line: 40)): 1500]]
    let cause = Quantity(.instructions).flatMap { Cause($0, in: .total, base: [:], head: head) }
    comparison.cases[0].causes = [try #require(cause)]
    let text = try format.text(for: comparison)
    #expect(text.contains(format == .json ? "\"change\" : 1500" : "slow at engine.c:40 (0 → 1,500)"))
    #expect(!text.contains("\u{1B}") && (format == .terminal || format == .json || !text.contains("<b>")))
  }

  @Test func jsonHasTheVerdictsAndRatios() throws {
    struct Report: Decodable {
      struct Change: Decodable { let ratio, low, high: Double }
      struct Case: Decodable {
        let engine, verdict: String
        let changes: [Change]
      }
      let cases: [Case]
    }
    let report = try JSONDecoder().decode(
      Report.self, from: Data(GateFormat.json.text(for: mixed).utf8))
    #expect(report.cases.map(\.verdict) == ["regressed", "inconclusive", "unchanged"])
    #expect(report.cases[0].engine == hostile && report.cases[0].changes[0].ratio == 2)
  }

  @Test(arguments: GateFormat.allCases) func everyFormatSaysWhyNothingWasCompared(format: GateFormat) throws {
    let comparison = Comparison(obstacle: "The base does not build", baseName: "main", policy: Policy())
    #expect(try format.text(for: comparison).contains("The base does not build"))
  }
}
