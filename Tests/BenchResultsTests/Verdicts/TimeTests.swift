import BenchTestSupport
import Foundation
import Testing

@testable import BenchResults

/// The numbers are SciPy's: `ttest_ind` with `trim=0.2, equal_var=False`, against zeros for a paired sample.
@Suite struct TimeTests {
  let base: Samples = [
    [100864, 102054, 100826], [96742, 102263, 101116], [98658, 101453, 100911], [100735, 100071, 101367],
    [98159, 99593, 98795], [101497, 100099, 99269],
  ]
  let head: Samples = [
    [101399, 102917, 101839], [97549, 104080, 102738], [98040, 101318, 101814], [101487, 101200, 102513],
    [150582, 149886, 149338], [103756, 101488, 100657],
  ]
  let noise = [-0.05, 0.03, 0.01, -0.02, 0.04, -0.01, 0.2, -0.03, 0]
  let usual: [Phase: Double] = [.build: 100_000, .layout: 300_000, .read: 900, .resize: 200_000, .edit: 2000]

  func reading(shift: Double, times: Int = 1) -> TimeRule.Outcome {
    TimeRule(threshold: 0.005, times: times).outcome(of: Statistics.trimmedMean(noise.map { $0 + shift }))
  }

  func compare(changing times: [Phase: Double], _ policy: Policy = Policy()) -> Comparison {
    BenchResultsTests.compare(
      run(CaseResult("a", times: usual)), run(CaseResult("a", times: usual.merging(times) { $1 })), policy)
  }

  @Test func theRatioOfRunsMadeApartMatchesSciPy() throws {
    let comparison = BenchResultsTests.compare(
      run(CaseResult("a", base), inTurns: false), run(CaseResult("a", head), inTurns: false))
    let ratio = try #require(comparison.cases.first?.leadingChange(in: .time)?.ratio)
    let interval = try #require(ratio.logarithm.interval(confidence: 0.95))
    #expect(abs(exp(interval.lowerBound) - 1.000360484468424) < 1e-9)
    #expect(abs(exp(interval.upperBound) - 1.0243213608991546) < 1e-9)
    #expect(
      comparison.verdicts == [.unchanged] && comparison.warnings.contains { $0.contains("not interleaved") })
  }

  @Test func aSlowProcessAmongFewIsNotTrimmedAway() throws {
    let comparison = BenchResultsTests.compare(
      run(CaseResult("a", base + base)), run(CaseResult("a", head + head)))
    #expect(comparison.verdicts == [.inconclusive] && comparison.cases[0].changes[0].factor > 1.07)
  }

  @Test(
    arguments: [
      (1.0, 100_000, Verdict.unchanged), (1, 104_000, .regressed), (1, nil, .inconclusive),
      (1.2, 100_000, .inconclusive),
    ] as [(Double, Int?, Verdict)])
  func instructionsDecideAnUnclearTime(slowdown: Double, instructions: Int?, verdict: Verdict) throws {
    var sides = [
      CaseResult("a", Array(repeating: [1e6], count: 12)),
      CaseResult("a", (0..<12).map { [slowdown * ($0 % 2 == 0 ? 0.8e6 : 1.25e6)] }),
    ]
    (sides[0].phases[0].instructions, sides[1].phases[0].instructions) = (99_000, instructions)
    var rules = Policy()
    rules.judgeInstructionsAsTime()
    #expect(BenchResultsTests.compare(run(sides[0]), run(sides[1]), rules).verdicts == [verdict])
  }

  @Test(arguments: [(1, 0.03491752229127199), (5, 0.04297312212281943), (100, 0.060093981268302836)])
  func theAlarmIsWhereSciPyPutsItForTheNumberOfTimes(times: Int, shift: Double) {
    #expect(reading(shift: shift + 1e-7, times: times) == .slower)
    #expect(reading(shift: shift - 1e-7, times: times) == .suspect)
  }

  @Test func aCaseIsClearedWhereSciPysIntervalEndsAtTheThreshold() {
    let readings = [-1e-7, 1e-7].map { nudge in
      TimeRule(threshold: 0.03, times: 100).outcome(
        of:
          Statistics.trimmedMean(noise.map { $0 - 0.003503676271087535 + nudge }))
    }
    #expect(readings == [.same, .unclear])
  }

  @Test func anUnclearCaseIsSuspectIfItIsNearerToTheThresholdThanToNoChange() {
    let tests = [0.01, 0.02].map { mean in
      SequentialTest(
        logRatios: [.total: (0..<12).map { ($0 % 2 == 0 ? 0.1 : -0.1) + mean }],
        rule: TimeRule(threshold: 0.03, times: 1))
    }
    #expect(tests.map(\.verdict) == [.inconclusive, .inconclusive])
    #expect(tests.map(\.isSuspect) == [false, true])
  }

  @Test func aRegressionNeedsAFreshRerunThatAgrees() {
    func trial(_ values: [Double]) -> SequentialTest {
      SequentialTest(
        logRatios: [.total: values.flatMap { Array(repeating: $0, count: 12) }],
        rule: TimeRule(threshold: 0.03, times: 1))
    }
    #expect(trial([]).awaitsFirstCheckpoint && trial([]).restartsWanted == 12)
    #expect(trial([0]).verdict == .unchanged && trial([0]).restartsWanted == nil)
    #expect(trial([0.1]).verdict == .inconclusive && trial([0.1]).restartsWanted == 24)
    #expect(trial([0.1]).isSuspect && trial([0.1]).awaitsFirstCheckpoint)
    #expect(trial([0.1, 0.1]).verdict == .regressed)
    #expect(trial([0.1, 0]).verdict == .inconclusive && trial([0.035, 0]).verdict == .unchanged)
    #expect(trial([-0.1, -0.1]).verdict == .improved)
    #expect(trial([-0.1, 0.1]).verdict == .inconclusive)
  }

  @Test func restartsShortOfALookMayClearACaseButRaiseNoAlarm() {
    func trial(_ values: [Double]) -> SequentialTest {
      SequentialTest(logRatios: [.total: values], rule: TimeRule(threshold: 0.03, times: 1))
    }
    let scattered = (0..<12).map { $0 % 2 == 0 ? 0.048 : -0.048 }
    #expect(trial(scattered).verdict == .inconclusive)
    #expect(trial(scattered + [0, 0]).verdict == .unchanged)
    #expect(trial(Array(repeating: 0, count: 11)).verdict == .inconclusive)
    let slower = trial(scattered.map { $0 + 0.025 } + [0.1, 0.1])
    #expect(slower.verdict == .inconclusive && slower.restartsWanted == 17)
  }

  @Test func aSlowerTotalNamesThePartThatMoved() {
    let comparison = compare(changing: [.build: 120_000, .read: 5000])
    #expect(comparison.regressions == ["time build", "time read", "time total"])
    #expect(comparison.cases[0].leadingChange(in: .time)?.part == .build)
  }

  @Test(arguments: [(1.2, Phase.total), (50, .resize)]) func aSmallLossInTotalHidesNoLargeOne(
    factor: Double, shown: Phase
  ) throws {
    let resize = try #require(usual[.resize])
    let comparison = compare(changing: [.build: 140_000, .resize: factor * resize])
    #expect(comparison.regressions.contains("time total") && comparison.regressions.contains("time resize"))
    #expect(comparison.cases[0].leadingChange(in: .time)?.phase == shown)
  }

  @Test func workMayMoveWithinTotalUnlessThePartIsNamed() throws {
    let moved: [Phase: Double] = [.build: 150_000, .layout: 250_000]
    #expect(compare(changing: moved).verdicts == [.unchanged])
    #expect(compare(changing: moved, try policy(phases: [.build])).regressions == ["time build"])
  }

  @Test func phasesOutsideTotalAreGated() {
    #expect(compare(changing: [.resize: 210_000]).regressions == ["time resize"])
  }

  @Test func aVeryShortPhaseMustGrowByATimeThatMatters() throws {
    #expect(compare(changing: [.edit: 2100]).verdicts == [.unchanged])
    #expect(compare(changing: [.edit: 3000]).regressions == ["time edit"])
    #expect(compare(changing: [.read: 1000], try policy(phases: [.read])).verdicts == [.unchanged])
  }

  @Test func runsFromDifferentMachinesAreComparedWithAWarning() {
    var head = run(CaseResult("a", samples(around: 2e6)), inTurns: false)
    head.environment.processor = "Another processor"
    let comparison = BenchResultsTests.compare(
      run(CaseResult("a", samples(around: 1e6)), inTurns: false), head)
    #expect(comparison.verdicts == [.regressed])
    #expect(comparison.warnings.contains { $0.contains("different machines") })
  }

  @Test func oneProcessIsNeverEnough() {
    let comparison = BenchResultsTests.compare(
      run(CaseResult("a", [[1e6]]), inTurns: false), run(CaseResult("a", [[9e6]]), inTurns: false))
    #expect(comparison.verdicts == [.inconclusive])
  }

  @Test func theSuggestedThresholdFollowsTheNoiseAndTheFalseAlarms() {
    func suggestion(noise: Double, _ verdict: Verdict = .unchanged) -> Double? {
      let outcome = CaseVerdict(
        name: CaseName(scene: "s", engine: "e", threads: 1), verdict: verdict, restarts: 12, noise: noise)
      let identical = Calibration.Series(
        extraWork: 0, trials: [Calibration.Trial(outcome: outcome, seconds: 1)])
      return Calibration(threshold: 0.03, identical: identical, slowed: [], secondsForCase: 1)
        .smallestThreshold
    }
    #expect(suggestion(noise: 0.001) == 0.01)
    #expect(suggestion(noise: 0.03) == 0.04)
    #expect(suggestion(noise: 0.001, .regressed) == 0.06)
  }
}
