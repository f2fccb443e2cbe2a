import Foundation
import Results

/// What single-case gates found on identical builds, and on builds with a known share of extra work.
package struct Calibration: Sendable {
  /// One gate.
  package struct Trial: Sendable {
    let outcome: CaseVerdict
    let seconds: Double

    package init(outcome: CaseVerdict, seconds: Double) {
      self.outcome = outcome
      self.seconds = seconds
    }
  }

  /// The trials with one share of extra work, which is 0 for identical builds.
  package struct Series: Sendable {
    package let extraWork: Double
    package let trials: [Trial]

    package init(extraWork: Double, trials: [Trial]) {
      self.extraWork = extraWork
      self.trials = trials
    }

    package func count(of verdict: Verdict) -> Int { trials.count { $0.outcome.verdict == verdict } }

    package var alarmRate: Double { Double(count(of: .regressed)) / Double(max(1, trials.count)) }
    package var usualSeconds: Double { Statistics.median(trials.map(\.seconds)) ?? 0 }
    package var secondsToAlarm: [Double] {
      trials.filter { $0.outcome.verdict == .regressed }.map(\.seconds).sorted()
    }
    package var mostSeconds: Double { trials.map(\.seconds).max() ?? 0 }

    /// The median share by which the gates found `total` slower.
    package var measuredWork: Double? {
      Statistics.median(
        trials.compactMap {
          $0.outcome.changes.first { $0.quantity == .time && $0.phase == .total }?.ratio?.value
        }
      )
      .map { $0 - 1 }
    }
  }

  /// Where the linker puts identical code moves its time by some tenths of a percent, which no restart shows.
  private static let leastThreshold: Double = 0.01
  /// An estimate must fit under the threshold with its own error and with its interval.
  private static let standardErrorsToClear: Double = 4

  package let threshold: Double
  package let identical: Series
  package let slowed: [Series]
  /// What a gate of all these cases can spend on each.
  private let secondsForCase: Double

  package init(threshold: Double, identical: Series, slowed: [Series], secondsForCase: Double) {
    self.threshold = threshold
    self.identical = identical
    self.slowed = slowed
    self.secondsForCase = secondsForCase
  }

  /// The smallest threshold, in half percents, at which nine cases in ten would be cleared within their time,
  /// going by the noise between identical builds. After a false alarm it is twice the one that was tried.
  package var smallestThreshold: Double? {
    let needs: [Double] = identical.trials.compactMap { trial in
      let affordable: Double = secondsForCase / trial.seconds * Double(trial.outcome.restarts)
      let restarts: Int = TimeRule.looks.last { Double($0) <= affordable } ?? TimeRule.looks[0]
      return trial.outcome.noise.map {
        expm1(Self.standardErrorsToClear * $0 / Double(restarts).squareRoot())
      }
    }
    guard let need = Statistics.quantile(0.9, ofSorted: needs.sorted()) else { return nil }
    return max(
      (need * 200).rounded(.up) / 200, Self.leastThreshold, identical.alarmRate > 0 ? 2 * threshold : 0)
  }
}
