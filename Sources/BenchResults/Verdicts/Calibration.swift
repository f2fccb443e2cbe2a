import Foundation

/// The outcome of many gates of one case each: on identical builds, and on builds with a known share of extra work.
package struct Calibration: Sendable {
  /// One such gate, and how long it took.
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

  /// Identical code runs some tenths of a percent faster or slower depending on where the linker puts it. Restarts
  /// cannot reveal that, so no smaller threshold is ever advised.
  private static let leastThreshold: Double = 0.01
  /// To clear a case, the threshold must cover the estimate's own error and its interval: two standard errors each.
  private static let standardErrorsToClear: Double = 4

  package let threshold: Double
  package let identical: Series
  package let slowed: [Series]
  /// The seconds that a gate of the whole suite could spend on each case.
  private let secondsForCase: Double

  package init(threshold: Double, identical: Series, slowed: [Series], secondsForCase: Double) {
    self.threshold = threshold
    self.identical = identical
    self.slowed = slowed
    self.secondsForCase = secondsForCase
  }

  /// The smallest threshold at which nine cases in ten would be found unchanged within their time, judging by the
  /// noise between identical builds. It is rounded up to half a percent. After a false alarm it is at least twice
  /// the threshold that was tried.
  package var smallestThreshold: Double? {
    let needs: [Double] = identical.trials.compactMap { trial in
      let affordable: Double = secondsForCase / trial.seconds * Double(trial.outcome.restarts)
      let restarts: Int = TimeRule.checkpoints.last { Double($0) <= affordable } ?? TimeRule.checkpoints[0]
      return trial.outcome.noise.map {
        expm1(Self.standardErrorsToClear * $0 / Double(restarts).squareRoot())
      }
    }
    guard let need = Statistics.quantile(0.9, ofSorted: needs.sorted()) else { return nil }
    return max(
      (need * 200).rounded(.up) / 200, Self.leastThreshold, identical.alarmRate > 0 ? 2 * threshold : 0)
  }
}
