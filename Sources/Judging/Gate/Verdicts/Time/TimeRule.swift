import Foundation
import Results

/// Reads an estimated log-ratio of head to base against the threshold.
package struct TimeRule: Sendable {
  enum Reading {
    case slower, faster
    /// Neither slower nor faster by the threshold.
    case same
    /// Not slower, and more samples may show it faster.
    case notSlower
    /// Slower at a glance, but not yet by the stricter interval.
    case suspect
    case unclear

    var isSettled: Bool { self == .slower || self == .faster || self == .same }
  }

  /// The most that a whole gate on identical builds may risk calling any case regressed.
  package static let falseAlarmRate: Double = 0.01
  /// Of the intervals that are shown, and that clear a case.
  package static let confidence: Double = 0.95
  /// The numbers of restarts at which a run's samples are read.
  package static let looks: [Int] = [6, 9, 13, 19, 28, 39, 54, 79, 119]

  private let threshold: Double
  /// Of the interval that must exclude no change.
  private let alarmConfidence: Double

  /// For a gate that judges this many times, over all cases and phases.
  ///
  /// Bonferroni's bound divides the false alarm rate among the times. Two independent runs must both raise the
  /// alarm, so each may err by the square root of that share, which is divided again among its looks.
  package init(threshold: Double, times: Int) {
    let share: Double = Self.falseAlarmRate / Double(max(1, times))
    self.init(threshold: threshold, risk: share.squareRoot() / Double(Self.looks.count))
  }

  /// For samples that are read once, with no rerun.
  init(threshold: Double, timesReadOnce times: Int) {
    self.init(threshold: threshold, risk: Self.falseAlarmRate / Double(max(1, times)))
  }

  private init(threshold: Double, risk: Double) {
    self.threshold = log1p(threshold)
    self.alarmConfidence = 1 - 2 * risk
  }

  func read(_ logRatio: UncertainValue?) -> Reading {
    guard let logRatio, let error = logRatio.error,
      let interval = logRatio.interval(confidence: Self.confidence)
    else { return .unclear }
    // Looking again and again, a change just short of the threshold would cross it by chance.
    if abs(logRatio.value) - error.size > threshold,
      logRatio.interval(confidence: alarmConfidence)?.contains(0) == false
    {
      return logRatio.value > 0 ? .slower : .faster
    }
    if logRatio.value > threshold, interval.lowerBound > 0 { return .suspect }
    return interval.upperBound > threshold ? .unclear : logRatio.value < -threshold ? .notSlower : .same
  }
}
