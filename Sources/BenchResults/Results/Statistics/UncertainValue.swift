/// The standard error of an estimate. The degrees of freedom say how much data it was computed from.
struct StandardError: Equatable, Sendable {
  let size: Double
  let degreesOfFreedom: Double
}

/// An estimated mean whose error follows Student's t distribution.
package struct UncertainValue: Equatable, Sendable {
  package let value: Double
  /// `nil` when the estimate rests on one observation, from which no error can be computed.
  let error: StandardError?

  /// The two-sided interval. `confidence` lies strictly between 0 and 1.
  package func interval(confidence: Double = 0.95) -> ClosedRange<Double>? {
    guard let error else { return nil }
    let distribution: StudentT = StudentT(degreesOfFreedom: error.degreesOfFreedom)
    let margin: Double = error.size * distribution.quantile((1 + confidence) / 2)
    return (value - margin)...(value + margin)
  }

  /// The weighted sum of independent estimates, with Welch and Satterthwaite's degrees of freedom.
  static func sum(_ terms: [(weight: Double, estimate: UncertainValue)]) -> UncertainValue {
    let value: Double = terms.reduce(0) { $0 + $1.weight * $1.estimate.value }
    var variance: Double = 0
    var denominator: Double = 0
    for term in terms {
      guard let error = term.estimate.error else { return UncertainValue(value: value, error: nil) }
      let part: Double = (term.weight * error.size) * (term.weight * error.size)
      variance += part
      denominator += part * part / error.degreesOfFreedom
    }
    let freedom: Double = denominator > 0 ? variance * variance / denominator : 1
    return UncertainValue(
      value: value, error: StandardError(size: variance.squareRoot(), degreesOfFreedom: freedom))
  }
}
