import Foundation

/// Decides what an estimate of log(head ÷ base) says, given the threshold.
package struct TimeRule: Sendable {
  enum Outcome {
    case slower, faster
    /// Neither slower nor faster by the threshold.
    case same
    /// Not slower, and more samples may show it faster.
    case notSlower
    /// Slower by the 95% interval, but not yet by the wider interval that an alarm needs.
    case suspect
    case unclear

    var isSettled: Bool { self == .slower || self == .faster || self == .same }
  }

  /// The highest probability with which a whole gate on identical builds may call any case regressed.
  static let falseAlarmRate: Double = 0.01
  /// The confidence of the intervals that reports show, and by which a case is found unchanged.
  package static let confidence: Double = 0.95
  /// The numbers of restarts after which the samples so far are judged. If one process in three is slow, 12 restarts
  /// all miss it less than once in 100 times.
  static let checkpoints: [Int] = [12, 17, 24, 34, 48, 68, 96, 136, 192]

  private let threshold: Double
  /// The confidence of the interval that must exclude "no change" before an alarm is raised.
  private let alarmConfidence: Double

  /// A rule for a gate that judges this many `times`: one for each judged phase of each case.
  ///
  /// Bonferroni's bound divides the false alarm rate among the times. Two independent runs must both raise the
  /// alarm, so each may err by the square root of that share, which is divided again among its checkpoints.
  package init(threshold: Double, times: Int) {
    let share: Double = Self.falseAlarmRate / Double(max(1, times))
    self.init(threshold: threshold, risk: share.squareRoot() / Double(Self.checkpoints.count))
  }

  /// A rule for samples that are judged once, with no rerun.
  init(threshold: Double, timesReadOnce times: Int) {
    self.init(threshold: threshold, risk: Self.falseAlarmRate / Double(max(1, times)))
  }

  private init(threshold: Double, risk: Double) {
    self.threshold = log1p(threshold)
    self.alarmConfidence = 1 - 2 * risk
  }

  /// The mean of the restarts' log-ratios. Only restarts beyond the first checkpoint earn any trimming. Trimming a few
  /// could remove every process of a slow kind, and with them the slowdown and most of the standard error.
  static func estimate(from logRatios: some Sequence<Double>) -> UncertainValue? {
    Statistics.trimmedMean(Array(logRatios), sparing: checkpoints[0])
  }

  /// Whether the interval shows that the time has not grown by the threshold.
  func clears(_ logRatio: UncertainValue?) -> Bool {
    logRatio?.interval(confidence: Self.confidence).map { $0.upperBound <= threshold } ?? false
  }

  /// Whether the estimate is over the threshold, with a 95% interval above no change. That alone raises no alarm.
  func showsSlowdown(_ logRatio: UncertainValue?) -> Bool {
    guard let logRatio, let interval = logRatio.interval(confidence: Self.confidence) else { return false }
    return logRatio.value > threshold && interval.lowerBound > 0
  }

  /// Whether an estimate is nearer to the threshold than to no change. That raises no alarm, and only earns more time.
  func isNearerToSlower(_ logRatio: UncertainValue?) -> Bool { (logRatio?.value ?? 0) > threshold / 2 }

  func outcome(of logRatio: UncertainValue?) -> Outcome {
    guard let logRatio, let error = logRatio.error,
      let interval = logRatio.interval(confidence: Self.confidence)
    else { return .unclear }
    // The samples are judged again and again, so a change just short of the threshold would cross it by chance.
    // It must therefore cross by more than its standard error.
    if abs(logRatio.value) - error.size > threshold,
      logRatio.interval(confidence: alarmConfidence)?.contains(0) == false
    {
      return logRatio.value > 0 ? .slower : .faster
    }
    if logRatio.value > threshold, interval.lowerBound > 0 { return .suspect }
    return interval.upperBound > threshold ? .unclear : logRatio.value < -threshold ? .notSlower : .same
  }
}
