import Rankings
import Results
import SampleResults
import Testing

@Suite struct RankingTests {
  func ranking(_ cases: [CaseResult]) -> Ranking {
    let run = RunResults([SceneResult("feed", cases)])
    return Ranking(of: run.scenes[0], in: run, phase: .total, threads: 1)
  }

  @Test func onlyCheckedContestantsAreRanked() throws {
    var partly = CaseResult("partly", exactly: 3)
    partly.phases[0].isChecked = false
    let result = ranking([
      CaseResult("slow", exactly: 300), CaseResult("wrong", exactly: 1, status: .differs), partly,
      CaseResult("alone", exactly: 2, status: .unchecked), CaseResult("floor", exactly: 4),
      CaseResult(engine: "gone", threads: 1, status: .crashed), CaseResult("fast", exactly: 100),
    ])
    #expect(result.entries.map(\.engine) == ["fast", "slow", "wrong", "alone", "partly", "floor", "gone"])
    #expect(result.entries.map(\.rank) == [1, 2, nil, nil, nil, nil, nil])
    #expect(abs(try #require(result.entries[1].ratio).value - 3) < 1e-9)
  }

  @Test func overlappingIntervalsTie() {
    let result = ranking([
      CaseResult("a", [[98], [100], [102]]), CaseResult("b", [[101], [103], [105]]),
      CaseResult("c", [[198], [200], [202]]),
    ])
    #expect(result.entries.map(\.rank) == [1, 1, 3])
  }

  @Test func aTieNeedNotBeTransitive() {
    let result = ranking([
      CaseResult("a", [[99], [100], [101]]), CaseResult("b", [[100], [110], [120]]),
      CaseResult("c", [[119], [120], [121]]),
    ])
    #expect(result.entries.map(\.rank) == [1, 1, 2])
    #expect(result.entries.map(\.isTied) == [true, true, true])
  }

  @Test func oneProcessBeatsNobody() {
    #expect(ranking([CaseResult("a", [[1, 1, 1]]), CaseResult("b", [[900, 900]])]).winners.count == 2)
  }

  @Test func overallRatiosAreGeometricMeansOverScenesWhereBothAreOk() throws {
    let run = RunResults([
      SceneResult("one", [.init("b", exactly: 200), .init("a", exactly: 100), .init("floor", exactly: 10)]),
      SceneResult("two", [.init("b", exactly: 8000), .init("a", exactly: 1000), .init("c", exactly: 3000)]),
      SceneResult(
        "three",
        [
          .init("b", exactly: 1, status: .differs), .init("a", exactly: 1e6),
          .init("d", exactly: 1, status: .unchecked),
        ]),
    ])
    let overallRanking = try #require(OverallRanking(of: run, phase: .total))
    #expect(overallRanking.leader == "a")
    #expect(overallRanking.rivals.map(\.engine) == ["c", "b"])
    #expect(overallRanking.rivals.map(\.scenes) == [1, 2])
    #expect(overallRanking.rivals.map { ($0.ratio.value * 1000).rounded() } == [3000, 4000])
    #expect(overallRanking.floors.map(\.engine) == ["floor"])
  }

  @Test func nobodyLeadsARunWithoutACheckedTime() {
    let run = RunResults([
      SceneResult("one", [.init("a", exactly: 1, status: .unchecked), .init("floor", exactly: 1)])
    ])
    #expect(OverallRanking(of: run, phase: .total) == nil)
  }

  @Test func speedUpCountsFromTheLowestThreadCount() throws {
    let scene = SceneResult(
      "feed", [.init("a", exactly: 400, threads: 8), .init("a", exactly: 1200, threads: 2)])
    let step = try #require(Scaling(of: "a", in: scene, phase: .total, baseThreads: 2)[threads: 8])
    #expect(abs(try #require(step.speedUp).value - 3) < 1e-9)
    #expect(abs(try #require(step.efficiency) - 0.75) < 1e-9)
  }
}
