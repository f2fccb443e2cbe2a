import Foundation

/// A time, or a ratio of times, with its 95% interval. It is estimated in logarithms, as noise multiplies.
package struct Estimate: Equatable, Sendable {
  /// The clock's resolution. A time below it counts as this, so that it has a logarithm.
  package static let shortestTime: Double = 1

  package let logarithm: UncertainValue
  /// The logarithm of each process's median, in the order of the restarts. A ratio has none.
  private var byProcess: [Double] = []

  package init(logarithm: UncertainValue) { self.logarithm = logarithm }

  /// The trimmed mean of the logarithms of each process's median, or `nil` without a sample.
  ///
  /// Passes of one process share its luck with memory layout, so only processes count as independent.
  package init?(_ samples: Samples) {
    byProcess = samples.compactMap(Statistics.median).map { log(max($0, Self.shortestTime)) }
    guard let mean = Statistics.trimmedMean(byProcess) else { return nil }
    logarithm = mean
  }

  package var value: Double { exp(logarithm.value) }

  /// `nil` when one process took all the samples.
  package var interval: ClosedRange<Double>? {
    logarithm.interval().map { exp($0.lowerBound)...exp($0.upperBound) }
  }

  /// This estimate divided by an independent one.
  package func ratio(to other: Estimate) -> Estimate {
    Estimate(logarithm: .sum([(1, logarithm), (-1, other.logarithm)]))
  }

  /// This time divided by one that took turns with it, so that the machine's drift does not widen the interval.
  package func ratio(inTurnsWith other: Estimate) -> Estimate {
    guard byProcess.count == other.byProcess.count,
      let paired = Statistics.differenceOfTrimmedMeans(Array(zip(byProcess, other.byProcess)))
    else { return ratio(to: other) }
    return Estimate(logarithm: paired)
  }

  /// The geometric mean of independent estimates, or `nil` of none.
  package static func geometricMean(_ estimates: [Estimate]) -> Estimate? {
    guard !estimates.isEmpty else { return nil }
    return Estimate(logarithm: .sum(estimates.map { (1 / Double(estimates.count), $0.logarithm) }))
  }
}

extension CaseResult {
  /// Nanoseconds for one pass, or `nil` when the phase was not timed.
  package func time(of phase: Phase) -> Estimate? { self[phase].flatMap { Estimate($0.samples) } }
}
