import BenchSupport
import Foundation
import Testing

@testable import BenchResults

/// The whole decision rule, with its checkpoints and its rerun, on seeded noise.
@Suite struct SimulationTests {
  struct Machine {
    var random = SeededRandom(seed: 1)
    /// The standard deviation of a restart's log-ratio.
    let spread: Double

    /// The chance that a process of the base, and one of the head, is of a second kind that takes 40% longer.
    var moods: (base: Double, head: Double) = (0, 0)

    /// One restart in twenty has a process that is off by up to 80% for its whole iteration.
    mutating func noise() -> Double {
      let normal = (-2 * log(1 - random.unit())).squareRoot() * cos(2 * .pi * random.unit())
      let mood = (random.chance(moods.head) ? log(1.4) : 0) - (random.chance(moods.base) ? log(1.4) : 0)
      return mood + spread * normal + (random.chance(0.05) ? (2 * random.unit() - 1) * log(1.8) : 0)
    }

    /// `change` is in `total` alone.
    mutating func gate(change: Double, rule: TimeRule, phases: [Phase]) -> (verdict: Verdict, restarts: Int) {
      var ratios = Dictionary(uniqueKeysWithValues: phases.map { ($0, [Double]()) })
      while true {
        let trial = SequentialTest(logRatios: ratios, rule: rule)
        guard let wanted = trial.restartsWanted else { return (trial.verdict, ratios[.total]!.count) }
        for phase in phases {
          while ratios[phase]!.count < wanted {
            ratios[phase]!.append(noise() + (phase == .total ? log1p(change) : 0))
          }
        }
      }
    }
  }

  func simulate(
    _ count: Int, change: Double, threshold: Double = 0.03, spread: Double = 0.015, times: Int = 100,
    phases: [Phase] = [.total, .resize, .rebind], moods: (base: Double, head: Double) = (0, 0)
  ) -> [(verdict: Verdict, restarts: Int)] {
    var machine = Machine(spread: spread, moods: moods)
    return (0..<count).map { _ in
      machine.gate(change: change, rule: TimeRule(threshold: threshold, times: times), phases: phases)
    }
  }

  @Test func identicalBuildsPassAndCostFewRestarts() {
    let cases = simulate(1000, change: 0)
    #expect(cases.count { $0.verdict == .unchanged } >= 990 && !cases.contains { $0.verdict == .regressed })
    #expect(cases.reduce(0) { $0 + $1.restarts } < 40 * cases.count)
  }

  @Test func noiseFarAboveTheThresholdKeepsWithinTheFalseAlarmRate() {
    let cases = simulate(300, change: 0, threshold: 0.001, spread: 0.3, times: 1, phases: [.total])
    #expect(cases.count { $0.verdict == .regressed } <= 3)
    #expect(cases.count { $0.verdict == .inconclusive } > 250)
  }

  @Test(arguments: [(0.05, 0.03), (0.02, 0.01), (0.5, 0.03)])
  func aSlowdownIsCaught(change: Double, threshold: Double) {
    #expect(simulate(100, change: change, threshold: threshold).count { $0.verdict == .regressed } >= 97)
  }

  @Test func aSlowdownBelowTheThresholdPasses() {
    #expect(simulate(200, change: 0.02).count { $0.verdict == .regressed } <= 1)
  }

  @Test(arguments: [0.1, 0.3, 0.5]) func timesWithTwoModesKeepWithinTheFalseAlarmRate(share: Double) {
    let cases = simulate(300, change: 0, spread: 0.002, times: 1, phases: [.total], moods: (share, share))
    #expect(cases.count { $0.verdict == .regressed } <= 3)
  }

  @Test func aHeadThatIsSlowInOneProcessOfThreeIsCaught() {
    let cases = simulate(200, change: 0, spread: 0.005, times: 5, phases: [.total], moods: (0, 1 / 3))
    #expect(cases.count { $0.verdict == .unchanged } <= 4 && cases.count { $0.verdict == .regressed } >= 180)
  }

  @Test func aSpeedUpIsReported() {
    #expect(simulate(100, change: -0.08).count { $0.verdict == .improved } >= 97)
  }
}
