import BenchResults
import BenchSupport
import BenchTestSupport
import Foundation
import Testing

@testable import BenchReports

@Suite struct FocusTests {
  func options(_ change: (inout ReportOptions) -> Void) -> ReportOptions {
    var options = ReportOptions()
    change(&options)
    return options
  }

  @Test func enginesAndScenesThatWereNotChosenAppearNowhere() throws {
    var rejected = CaseResult("a", exactly: 200).differing()
    rejected.detail = "its frames differ from those of unwanted"
    var run = RunResults([
      SceneResult("feed", [CaseResult("unwanted", exactly: 1), rejected, CaseResult("b", exactly: 300)]),
      SceneResult("unwanted scene", [CaseResult("a", exactly: 1)]),
    ])
    run.scenes[0].referee = .agreement
    let chosen = options { ($0.engines, $0.scenes) = (["B, a"], ["feed"]) }
    #expect(
      try everyReport(of: [run, run], options: chosen).filter { $0.value.has("unwanted") }.keys.isEmpty)
    #expect(try ReportData([run], options: chosen).run.engines.map(\.name) == ["b", "a"])
  }

  @Test func aFileOfTheFirstReleaseCanBeFocusedAndItsTitleStaysText() throws {
    var run = try ResultsFile.read(path: fixtures.appendingPathComponent("results-v1.json").path)
    run.engines.append(EngineRecord(name: "unwanted"))
    run.scenes[0].cases.append(CaseResult("unwanted", exactly: 1))
    let reports = try everyReport(
      of: [run],
      options: options { ($0.engines, $0.reference, $0.title) = (["yoga,manual"], "yoga", "Tea & <b>") })
    for (name, text) in reports {
      #expect(!text.has("unwanted"), "\(name)")
      let isMarkup = name == "html" || name == "markdown" || name.hasSuffix(".svg")
      #expect(name == "bencher" || text.has(isMarkup ? "Tea &amp; &lt;b&gt;" : "Tea & <b>"), "\(name)")
      #expect(!isMarkup || !text.has("Tea & <b>"), "\(name)")
    }
    #expect(reports["html"]?.has("vs yoga") == true)
  }

  @Test func ratiosAreToTheReference() throws {
    let run = RunResults([
      SceneResult("feed", zip("abc", [100, 400, 800]).map { CaseResult("\($0)", exactly: $1) })
    ])
    let reports = try everyReport(of: [run], options: options { $0.reference = "b" })
    #expect(
      reports["markdown"]?.has("| a | 1 | **4.00× faster** | 4.00–4.00 |\n| b | 2 | reference |") == true)
    #expect(reports["terminal"]?.squeezed.has("c 3 800 ns ±0.1% 2.00× slower") == true)
    #expect(reports["csv"]?.has(",b,0.25,") == true)
  }

  @Test func scenesAreChosenByTitleNameOrSuite() throws {
    var run = RunResults(
      ["feed", "feed", "wide", "deep"].map { SceneResult($0, [CaseResult("a", exactly: 1)]) })
    (run.scenes[0].title, run.scenes[1].title) = ("feed, 10 cells", "feed, 20 cells")
    (run.scenes[2].suite, run.scenes[3].suite) = ("shapes", "shapes")
    func titles(_ word: String) throws -> [String] {
      try ReportData([run], options: options { $0.scenes = [word] }).run.scenes.map(\.title)
    }
    #expect(try titles("feed") == ["feed, 10 cells", "feed, 20 cells"])
    #expect(try titles("deep,feed, 20 cells") == ["feed, 20 cells", "deep"])
    #expect(try titles("shapes") == ["wide", "deep"])
    let skipping = try everyReport(of: [run], options: options { $0.skippedScenes = ["wide"] })
    for name in ["terminal", "markdown", "html", "overall.svg", "suites.svg"] {
      #expect(skipping[name]?.has("Left out by request: wide.") == true, "\(name)")
    }
  }

  @Test func aWrongChoiceIsNamed() {
    let run = RunResults([
      SceneResult("feed", [CaseResult("yoga", exactly: 1), CaseResult("flex", exactly: 1)])
    ])
    for (choice, message) in [
      (options { $0.engines = ["yoag"] }, "Did you mean 'yoga'?"),
      (options { $0.scenes = [","] }, "names no scene"),
      (options { ($0.engines, $0.reference) = (["flex"], "yoga") }, "not among the chosen engines"),
      (options { $0.reference = "yoga,flex" }, "is one engine"),
      (options { $0.skippedScenes = ["feed"] }, "leave no results"),
    ] {
      let error = #expect(throws: UserError.self) { try ReportData([run], options: choice) }
      #expect(error?.description.contains(message) == true)
    }
  }
}
