import BenchSupport
import Foundation
import Testing

@testable import BenchResults

/// The expected values are from SciPy: `t.ppf`, `t.cdf`, and `ttest_ind` with `trim=0.2, equal_var=False`.
@Suite struct StatisticsTests {
  let first = [10.2, 9.8, 10.5, 10.1, 17.9, 9.9, 10.0, 10.4, 6.3, 10.3, 10.7]
  let second = [12.1, 11.7, 12.9, 12.2, 11.1, 30, 12.4]

  func isClose(_ value: Double?, _ expected: Double) -> Bool {
    value.map { abs($0 / expected - 1) < 1e-8 } ?? false
  }

  @Test(arguments: [
    [0.975, 1, 12.706204736174694], [0.975, 2, 4.302652729749462], [0.975, 5, 2.5705818356363146],
    [0.975, 30, 2.0422724563012378], [0.995, 3.5, 5.085702223091256], [0.1, 7, -1.4149239276505083],
    [0.999999, 4, 41.5778541501515], [0.975, 1000, 1.9623390808264083],
  ])
  func quantilesMatchSciPy(row: [Double]) {
    #expect(isClose(StudentT(degreesOfFreedom: row[1]).quantile(row[0]), row[2]))
  }

  @Test(arguments: [
    [1, 1, 0.75], [-2.5, 5, 0.02724504967118813], [0.3, 2.5, 0.6063288142524014],
    [8, 20, 0.9999999417168587],
    [0, 3, 0.5], [Double.infinity, 3, 1],
  ])
  func probabilitiesMatchSciPy(row: [Double]) {
    #expect(isClose(StudentT(degreesOfFreedom: row[1]).cdf(row[0]), row[2]))
  }

  @Test func trimmedMeanMatchesSciPy() throws {
    let mean = try #require(Statistics.trimmedMean(first))
    #expect(isClose(mean.value, 10.2))
    #expect(isClose(mean.interval()?.lowerBound, 9.89794664344511))
    #expect(isClose(mean.interval()?.upperBound, 10.502053356554892))
  }

  @Test func differenceOfTrimmedMeansMatchesSciPy() throws {
    let difference = UncertainValue.sum([
      (1, try #require(Statistics.trimmedMean(first))), (-1, try #require(Statistics.trimmedMean(second))),
    ])
    #expect(isClose(difference.error?.degreesOfFreedom, 5.64155253638201))
    #expect(isClose(difference.interval()?.lowerBound, -2.8053317850574113))
    #expect(isClose(difference.interval()?.upperBound, -1.3146682149425861))
  }

  /// From SciPy's `trim_mean`, `winsorize` and `t.interval`, by Yuen's formula for dependent samples.
  @Test func aDriftThatTwoTimesShareCancelsInTheirRatio() throws {
    let fast = try #require(Estimate([100, 210, 104, 190, 98, 205, 150, 400, 101, 199].map { [$0] }))
    let slow = try #require(Estimate([251, 520, 255, 480, 250, 500, 380, 990, 249, 640].map { [$0] }))
    let paired = try #require(slow.ratio(inTurnsWith: fast).interval)
    #expect(
      abs(paired.lowerBound - 2.437510305585878) < 1e-9 && abs(paired.upperBound - 2.5794200060094896) < 1e-9)
    #expect(try #require(slow.ratio(to: fast).interval).lowerBound < 2)
    let short = try #require(Estimate([[100], [210], [104]]))
    #expect(slow.ratio(inTurnsWith: short) == slow.ratio(to: short))
  }

  @Test(arguments: [0, 0.5]) func pairedIntervalsCoverTheTruthWhateverTheDrift(drift: Double) throws {
    var random = SeededRandom(seed: 9)
    func noise() -> Double { (0..<4).reduce(-2) { sum, _ in sum + random.unit() } }
    let covered = try (0..<1000).count { _ in
      let machine = (0..<10).map { _ in drift * noise() }
      let times = try [1000.0, 3000].map { time in
        try #require(Estimate(machine.map { [time * exp($0 + 0.05 * noise())] }))
      }
      return times[1].ratio(inTurnsWith: times[0]).interval?.contains(3) == true
    }
    #expect((920...985).contains(covered))
  }

  @Test func mediansQuantilesAndSlopes() {
    #expect(Statistics.median([5, 1, 3]) == 3)
    #expect(Statistics.median([4, 1, 3, 2]) == 2.5)
    #expect(Statistics.median([]) == nil)
    #expect(Statistics.quantile(0.25, ofSorted: [0, 10, 20]) == 5)
    #expect(Statistics.slope(of: [(0, 1), (1, 3), (2, 5)]) == 2)
    #expect(Statistics.slope(of: [(1, 1), (1, 3)]) == nil)
  }

  @Test func oneProcessGivesNoIntervalHoweverManyPassesItTook() throws {
    let estimate = try #require(Estimate([Array(repeating: 100, count: 1000), []]))
    #expect(isClose(estimate.value, 100))
    #expect(estimate.interval == nil)
    #expect(Estimate([[], []]) == nil)
  }

  @Test func aSlowProcessAndASlowPassDoNotMoveTheEstimate() {
    #expect(isClose(Estimate([[100, 100, 9000], [100], [100], [100], [179]])?.value, 100))
  }

  @Test func aTimeOfZeroCountsAsTheClocksResolution() {
    #expect(Estimate([[0], [0]])?.interval == 1...1)
  }

  @Test(arguments: [2, 3, 5, 10]) func intervalsCoverTheTruthNineteenTimesInTwenty(processes: Int) {
    var random = SeededRandom(seed: 7)
    let covered = (0..<1000).count { _ in
      let samples = (0..<processes).map { _ in
        [1000 * exp(((0..<12).reduce(-6) { sum, _ in sum + random.unit() }) / 20)]
      }
      return Estimate(samples)?.interval?.contains(1000) == true
    }
    #expect((920...975).contains(covered))
  }
}
