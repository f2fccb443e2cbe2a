import Foundation

/// Student's t distribution. The degrees of freedom are positive and need not be whole.
struct StudentT: Sendable {
  private let freedom: Double
  /// The logarithm of the beta function at `freedom / 2` and `1 / 2`.
  private let logBeta: Double

  init(degreesOfFreedom: Double) {
    freedom = degreesOfFreedom
    logBeta = lgamma(freedom / 2).0 + lgamma(0.5).0 - lgamma((freedom + 1) / 2).0
  }

  /// The probability of a value at or below `t`.
  func cdf(_ t: Double) -> Double { t < 0 ? tail(beyond: -t) : 1 - tail(beyond: t) }

  /// The inverse of `cdf`, for a probability strictly between 0 and 1.
  func quantile(_ probability: Double) -> Double {
    let target: Double = min(probability, 1 - probability)
    // The tail is convex, so Newton's method climbs from 0 to the root and never overshoots.
    var t: Double = 0
    for _ in 0..<200 {
      let step: Double = (tail(beyond: t) - target) / density(at: t)
      t += step
      if step <= 1e-10 * t { break }
    }
    return probability < 0.5 ? -t : t
  }

  private func density(at t: Double) -> Double {
    exp(-(freedom + 1) / 2 * log1p(t * t / freedom) - logBeta) / freedom.squareRoot()
  }

  /// The probability of a value above `t`, which is half the regularized incomplete beta function. Of that
  /// function's two continued fractions, this uses the one that converges fast for `t`.
  private func tail(beyond t: Double) -> Double {
    guard t > 0 else { return 0.5 }
    guard (t * t).isFinite else { return 0 }
    let a: Double = freedom / 2
    let x: Double = freedom / (freedom + t * t)
    let rest: Double = t * t / (freedom + t * t)
    let front: Double = exp(a * log(x) + log(rest) / 2 - logBeta)
    if x < (a + 1) / (a + 2.5) { return front * Self.betaFraction(x, a, 0.5) / a / 2 }
    return 0.5 - front * Self.betaFraction(rest, 0.5, a)
  }

  /// The continued fraction of the incomplete beta function, evaluated from the front by Lentz's method.
  private static func betaFraction(_ x: Double, _ a: Double, _ b: Double) -> Double {
    var numerators: Double = 1
    var denominators: Double = 0
    var value: Double = 1
    for index in 1...1000 {
      let m: Double = Double(index / 2)
      let factor: Double = index.isMultiple(of: 2) ? m * (b - m) : -(a + m) * (a + b + m)
      let term: Double = factor * x / ((a + Double(index) - 1) * (a + Double(index)))
      numerators = 1 + term / numerators
      denominators = 1 / (1 + term * denominators)
      value *= numerators * denominators
      if abs(numerators * denominators - 1) < 1e-15 { break }
    }
    return 1 / value
  }
}
