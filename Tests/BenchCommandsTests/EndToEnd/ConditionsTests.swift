import BenchResults
import BenchTestSupport
import Testing

/// Runs with several text measurers, and with cold caches.
@Suite struct ConditionsTests {
  let bench: Bench

  init() throws { bench = try Bench() }

  @Test(.enabled(if: runsSlowTests)) func eachTextGetsItsRowsAndShardsKeepThem() throws {
    let run = [
      "run", "--allow-debug", "--budget", "0.01", "--scene", "chat,social", "--cells", "4", "--engine",
      "manual",
      "--plugin", try TestPlugin.peer("pango"), "--text", "fixed,pango",
    ]
    for shard in 1...2 {
      let outcome = try bench.run(run + ["--shard", "\(shard)/2", "--output", "\(shard).json"])
      try #require(
        outcome.code == 0 && outcome.output.contains("Text measured afresh by pango"), "\(outcome)")
    }
    #expect(try bench.run(["merge", "2.json", "1.json", "--output", "all.json"]).code == 0)
    let texts = try ResultsFile.read(path: bench.path("all.json")).byText
    try #require(texts.map(\.settings.textSystem) == ["fixed", "pango"])
    #expect(texts[1].scenes.map(\.title) == ["chat", "social"] && texts[1].settings.threads == [1])
    #expect(
      texts[1].timedPhases == Phase.partsOfTotal + [.total, .scroll] && texts[0].timedPhases == Phase.standard
    )
    #expect(try bench.run(["report", "all.json", "--format", "csv"]).output.contains(",pango,false,"))
  }

  @Test func onlyRunTakesSeveralTexts() throws {
    #expect(try bench.run(["check", "--text", "fixed,pango"]).errors.contains("takes one text measurer"))
    #expect(try bench.run(["run", "--allow-debug", "--text", "fixed,nothing"]).errors.contains("'nothing'"))
  }

  @Test func aColdRunSaysSoAndRecordsItsCores() throws {
    let (outcome, results) = try bench.measure(["--engine", "manual", "--phase", "total", "--cold"])
    #expect(results.settings.isCold == true && results.environment.coreType != nil)
    #expect(results["manual"]?.isTimed == true && outcome.output.contains("processor caches cold"))
  }
}
