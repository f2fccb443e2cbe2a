import BenchSupport
import BenchTestSupport
import Foundation
import Testing

@testable import BenchResults

@Suite struct RankingTests {
  func ranking(_ cases: [CaseResult]) -> Ranking {
    let run = RunResults([SceneResult("feed", cases)])
    return Ranking(of: run.scenes[0], in: run, phase: .total, threads: 1)
  }

  @Test func onlyCheckedEnginesAreRanked() throws {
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

  @Test func enginesTieWhenTheIntervalOfTheirRatioIncludesOne() {
    let result = ranking([
      CaseResult("a", [[98], [100], [104]]), CaseResult("b", [[105], [103], [101]]),
      CaseResult("c", [[198], [200], [202]]),
    ])
    #expect(result.entries.map(\.rank) == [1, 1, 3])
    #expect(result.entries.map(\.isTied) == [true, true, false])
  }

  @Test func aDriftThatSlowsBothEnginesIsNoTie() throws {
    let drift = [1, 2.1, 1.1, 1.9]
    let result = ranking([
      CaseResult("a", drift.map { [$0 * 100] }), CaseResult("b", drift.map { [$0 * 190] }),
    ])
    let intervals = result.entries.compactMap { $0.time?.interval }
    #expect(intervals[0].overlaps(intervals[1]))
    #expect(result.entries.map(\.rank) == [1, 2])
  }

  @Test func aNoisySlowEngineOfTheFirstReleaseRanksBehindASteadyFasterOne() throws {
    let run = try ResultsFile.read(
      path: packageRoot.appendingPathComponent("Tests/Fixtures/slower-ranked-first.results.json").path)
    let result = Ranking(of: run.scenes[0], in: run, phase: .total, threads: 1)
    #expect(result.entries.map(\.engine) == ["manual", "flow", "flex"])
    #expect(result.entries.map(\.rank) == [1, 2, 2])
  }

  @Test func noSlowerEngineEverHasABetterRank() throws {
    var random = SeededRandom(seed: 18)
    var runs = (0..<150).map { _ in
      let engines = random.int(in: 2...7)
      return RunResults(
        (0..<random.int(in: 1...2)).map { scene in
          let processes = random.int(in: 1...7)
          let cases = (0..<engines).map { engine in
            let (time, noise) = (1000 * pow(4, random.unit()), random.pick([0, 0.01, 0.2, 1]))
            let count = random.chance(0.1) ? random.int(in: 1...7) : processes
            return CaseResult("e\(engine)", (0..<count).map { _ in [time * (1 + noise * random.unit())] })
          }
          return SceneResult("s\(scene)", cases)
        })
    }
    let old = "Tests/Fixtures/results-v1.json"
    runs.append(try ResultsFile.read(path: packageRoot.appendingPathComponent(old).path))
    func check(_ items: [(time: Double, rank: Int?)]) {
      for a in items {
        #expect(items.allSatisfy { b in a.time <= b.time * (1 + 1e-9) || a.rank ?? 0 >= b.rank ?? .max })
      }
    }
    for run in runs {
      for phase in run.timedPhases {
        for scene in run.scenes {
          check(
            Ranking(of: scene, in: run, phase: phase, threads: 1).ranked.map { ($0.time!.value, $0.rank) })
        }
        let overall = OverallRanking(of: run, phase: phase)
        check(overall.ranked.map { ($0.ratio(to: overall.ranked[0]).value, $0.rank) })
      }
    }
  }

  @Test func aStepMustStandOutFromTheDriftBetweenRuns() {
    func steps(_ times: [Double]) -> [Int] {
      TrendStep.all(in: times.compactMap { Estimate([[$0], [$0], [$0]]) }).map(\.index)
    }
    #expect(steps([100, 110]) == [1])
    #expect(steps([100, 102]).isEmpty)
    #expect(steps([100, 110, 101, 109, 100, 160, 150, 161]) == [5])
    let noisy = [100.0, 101, 100, 130, 131, 130].compactMap { Estimate([[$0 / 2], [$0 * 2]]) }
    #expect(TrendStep.all(in: noisy).map(\.index) == [3])
    #expect(TrendStep.all(in: Array(noisy[2...3])).isEmpty)
  }

  @Test func oneProcessBeatsNobody() {
    #expect(ranking([CaseResult("a", [[1, 1, 1]]), CaseResult("b", [[900, 900]])]).winners.count == 2)
  }

  @Test func everyEngineIsAveragedOverTheSameScenes() {
    let run = RunResults([
      SceneResult("one", [.init("b", exactly: 200), .init("a", exactly: 100), .init("floor", exactly: 10)]),
      SceneResult("two", [.init("b", exactly: 8000), .init("a", exactly: 1000)]),
      SceneResult(
        "three",
        [
          .init("b", exactly: 1, status: .differs), .init("a", exactly: 1e6),
          .init("d", exactly: 1, status: .unchecked),
        ]),
    ])
    let overall = OverallRanking(of: run, phase: .total)
    #expect(overall.ranked.map(\.engine) == ["a", "b"] && overall.scenes == ["one", "two"])
    #expect(abs(overall.ranked[1].ratio(to: overall.ranked[0]).value - 4) < 1e-9)
    #expect(overall.omissions.map(\.scene) == ["three"] && overall.omissions[0].missingEngines == ["b"])
    #expect(overall.floors.isEmpty)
  }

  @Test func aDistrustedTimeEntersNoMean() {
    var cheat = CaseResult("cheat", exactly: 1)
    cheat.unrankedReason = "it remembers frames"
    let run = RunResults([SceneResult("one", [cheat, .init("a", exactly: 100)])])
    #expect(OverallRanking(of: run, phase: .total).engines == ["a"])
    let suite = SuiteScore.all(in: run, reference: "cheat") { _ in .total }[0]
    #expect(suite.baseline == "a" && suite["cheat"]?.ratio == nil)
  }

  @Test func nobodyLeadsARunWithoutACheckedTime() {
    let run = RunResults([
      SceneResult("one", [.init("a", exactly: 1, status: .unchecked), .init("floor", exactly: 1)])
    ])
    #expect(OverallRanking(of: run, phase: .total).engines.isEmpty)
  }

  @Test func speedUpCountsFromTheLowestThreadCount() throws {
    let scene = SceneResult(
      "feed", [.init("a", exactly: 400, threads: 8), .init("a", exactly: 1200, threads: 2)])
    let step = try #require(Scaling(of: "a", in: scene, phase: .total, baseThreads: 2)[threads: 8])
    #expect(abs(try #require(step.speedUp).value - 3) < 1e-9)
    #expect(abs(try #require(step.efficiency) - 0.75) < 1e-9)
  }
}
