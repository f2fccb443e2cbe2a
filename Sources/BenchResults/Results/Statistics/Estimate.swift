import Foundation

/// A time, or a ratio of times, with its 95% interval. It is computed on logarithms, because
/// noise changes a time by a factor rather than by a fixed amount.
package struct Estimate: Equatable, Sendable {
  /// The clock's resolution. A shorter time counts as this, because 0 has no logarithm.
  package static let shortestTime: Double = 1
  /// The ratio of a time to itself.
  package static let one: Estimate = Estimate(logarithm: UncertainValue(value: 0, error: nil))

  package let logarithm: UncertainValue
  /// The logarithm of each process's median, in the order of the restarts. Empty for a ratio.
  private var byProcess: [Double] = []

  init(logarithm: UncertainValue) { self.logarithm = logarithm }

  /// The trimmed mean of the logarithms of each process's median, or `nil` if there is no sample.
  ///
  /// The samples of one process share its memory layout, good or bad, so only processes count as independent.
  init?(_ samples: Samples) {
    byProcess = samples.compactMap(Statistics.median).map { log(max($0, Self.shortestTime)) }
    guard let mean = Statistics.trimmedMean(byProcess) else { return nil }
    logarithm = mean
  }

  package var value: Double { exp(logarithm.value) }

  /// `nil` when one process took all the samples.
  package var interval: ClosedRange<Double>? {
    logarithm.interval().map { exp($0.lowerBound)...exp($0.upperBound) }
  }

  /// Whether the whole interval of a ratio lies above 1. Without an interval nothing is clear.
  package var isClearlyAboveOne: Bool { logarithm.interval().map { $0.lowerBound > 0 } ?? false }
  var isClearlyBelowOne: Bool { logarithm.interval().map { $0.upperBound < 0 } ?? false }
  package var differsClearlyFromOne: Bool { logarithm.interval().map { !$0.contains(0) } ?? false }

  /// 1 divided by this ratio, which turns a ratio of times into a ratio of speeds.
  package var reciprocal: Estimate { Estimate(logarithm: .sum([(-1, logarithm)])) }

  /// This estimate divided by an independent one.
  func ratio(to other: Estimate) -> Estimate {
    Estimate(logarithm: .sum([(1, logarithm), (-1, other.logarithm)]))
  }

  /// This time divided by one whose samples were interleaved with its own.
  ///
  /// The two processes of each restart are compared with each other. A drift of the machine slows both alike, so
  /// it does not widen the interval.
  package func ratio(inTurnsWith other: Estimate) -> Estimate {
    guard byProcess.count == other.byProcess.count,
      let paired = Statistics.differenceOfTrimmedMeans(Array(zip(byProcess, other.byProcess)))
    else { return ratio(to: other) }
    return Estimate(logarithm: paired)
  }

  /// The geometric mean of independent estimates, or `nil` if there are none.
  static func geometricMean(_ estimates: [Estimate]) -> Estimate? {
    guard !estimates.isEmpty else { return nil }
    return Estimate(logarithm: .sum(estimates.map { (1 / Double(estimates.count), $0.logarithm) }))
  }
}

extension CaseResult {
  /// Nanoseconds for one pass, or `nil` when the phase was not timed.
  package func time(of phase: Phase) -> Estimate? { self[phase].flatMap { Estimate($0.samples) } }
}
