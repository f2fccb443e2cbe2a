import BenchReports
import BenchSupport
import Foundation
import Testing

@testable import BenchResults

@Suite struct ScoreReportsTests {
  private func scores(_ outcomes: [CellOutcome], engine: String = "mine") -> [EngineScore] {
    var needs = CellNeeds()
    (needs.features, needs.properties) = (["kind.flex"], ["flex-wrap"])
    var score = EngineScore(name: engine)
    score.scenes = [
      SceneScore(
        name: "a <b>", needs: outcomes.map { _ in needs },
        cells: outcomes.map { CellScore($0, explanation: $0 == .right ? [] : ["it is \"off\"\u{1B}"]) })
    ]
    return [score]
  }

  private func text(_ format: ScoreFormat, _ scores: [EngineScore]) throws -> String {
    String(decoding: try format.data(for: scores), as: UTF8.self)
  }

  private func file(for scores: [EngineScore]) throws -> ExpectedFailures {
    var file = ExpectedFailures()
    file.update(from: scores)
    return try ExpectedFailures.decode(file.json(), named: "failures.json")
  }

  @Test func everyFormatCountsTheSameCells() throws {
    let mixed = scores([.right, .right, .wrong, .unsupported, .unchecked])
    let report = try text(.text, mixed)
    #expect(
      report.contains("mine: 2 right, 1 wrong, 1 unsupported, 1 unchecked")
        && report.contains("flex-wrap 2/3"))
    #expect(report.contains("--referee chromium") && !report.contains("\u{1B}"))
    let junit = try text(.junit, mixed)
    #expect(junit.contains(#"name="mine.a &lt;b&gt;" tests="5" failures="1" errors="0" skipped="2""#))
    #expect(!junit.contains("\"off\"") && !junit.contains("\u{1B}"))
    let json = try JSONSerialization.jsonObject(with: ScoreFormat.json.data(for: mixed)) as? [String: Any]
    let engine = try #require((json?["engines"] as? [[String: Any]])?.first)
    #expect(["right", "wrong", "unsupported", "unchecked"].map { engine[$0] as? Int } == [2, 1, 1, 1])
    #expect((engine["features"] as? [[String: Any]])?.first?["wrong"] as? Int == 1)
  }

  @Test func anyScoreMeetsItsOwnExpectedFailures() throws {
    var random = SeededRandom(seed: 1)
    for _ in 0..<50 {
      var own = scores((0..<random.int(in: 1...40)).map { _ in random.pick(CellOutcome.allCases) })
      try file(for: own).mark(&own)
      #expect(own[0].cells.allSatisfy { $0.expectedOutcome == $0.outcome && !$0.fails && !$0.isFixed })
    }
  }

  @Test func aCellThatWasRightMayNotBecomeAnythingElse() throws {
    var later = scores([.wrong, .unsupported, .unchecked, .right, .wrong, .wrong])
    try file(for: scores([.right, .right, .right, .wrong, .wrong, .unsupported])).mark(&later)
    #expect(later[0].cells.map(\.fails) == [true, true, true, false, false, true])
    #expect(try text(.text, later).contains("4 unexpected failures, 1 fixed"))
  }

  @Test func anUpdateKeepsOtherEngines() throws {
    var both = try file(for: scores([.wrong, .wrong, .right, .wrong], engine: "other"))
    both.update(from: scores([.right]))
    #expect(String(decoding: try both.json(), as: UTF8.self).contains(#""0-1, 3""#))
  }

  @Test(arguments: ["3-1", "-1", "x", "1-2-3", "99999999999999999999"])
  func aBadListIsRefused(list: String) {
    let json =
      #"{"format": "\#(ExpectedFailures.formatName)", "version": 1, "engines": {"a": {"b": {"wrong": "\#(list)"}}}}"#
    let error = #expect(throws: UserError.self) { try ExpectedFailures.decode(Data(json.utf8), named: "f") }
    #expect(error?.description.contains("engines.a.b.wrong") == true)
  }
}
