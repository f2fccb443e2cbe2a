import BenchSupport
import Foundation

/// Maps values to positions along an axis, and chooses round ticks that have room for their labels.
struct Scale {
  let domain: ClosedRange<Double>
  let isLogarithmic: Bool
  let ticks: [Double]

  /// The position of a value, from 0 at the axis's start to 1 at its end. Values outside the domain are clamped.
  func share(of value: Double) -> Double {
    let inside: Double = min(max(value, domain.lowerBound), domain.upperBound)
    guard isLogarithmic else { return (inside - domain.lowerBound) / (domain.upperBound - domain.lowerBound) }
    return log(inside / domain.lowerBound) / log(domain.upperBound / domain.lowerBound)
  }

  /// A linear scale. It must start at zero for bars, whose lengths are compared. `gap` is the least distance
  /// between two ticks, as a share of the axis's length.
  static func linear(from least: Double = 0, upTo largest: Double, gap: Double, leastStep: Double = 0)
    -> Scale
  {
    let top: Double = largest > least ? largest : least + 1
    let step: Double = roundStep(atLeast: max((top - least) * min(gap, 1), leastStep))
    let bottom: Double = (least / step + 1e-9).rounded(.down) * step
    let domain: ClosedRange<Double> = bottom...max(top, bottom + step)
    return Scale(domain: domain, isLogarithmic: false, ticks: multiples(of: step, in: domain))
  }

  /// A scale on which equal distances are equal ratios. Values that are not positive are ignored.
  static func logarithmic(covering values: [Double], gap: Double) -> Scale {
    let positive: [Double] = values.filter { $0 > 0 }
    let low: Double = positive.min() ?? 1
    let high: Double = positive.max() ?? 1
    // The domain grows until it holds two ticks, because a reader cannot tell the scale from one.
    var padding: Double = max(pow(high / low, 0.05), 1.03)
    while true {
      let domain: ClosedRange<Double> = (low / padding)...(high * padding)
      let ticks: [Double] = logarithmicTicks(in: domain, gap: min(gap, 0.4))
      if ticks.count > 1 { return Scale(domain: domain, isLogarithmic: true, ticks: ticks) }
      padding = pow(padding, 1.3)
    }
  }

  /// The same scale with ticks at the given values, as far as they are `gap` apart. Larger values go first.
  func ticked(at values: [Double], gap: Double) -> Scale {
    ticked(preferring: values.sorted(by: >), gap: gap)
  }

  /// The same scale with a tick at each of the values that is at least `gap` from all earlier ticks.
  func ticked(preferring values: [Double], gap: Double) -> Scale {
    var kept: [Double] = []
    for value in values where kept.allSatisfy({ abs(share(of: $0) - share(of: value)) >= gap }) {
      kept.append(value)
    }
    return Scale(domain: domain, isLogarithmic: isLogarithmic, ticks: kept.sorted())
  }

  private static func logarithmicTicks(in domain: ClosedRange<Double>, gap: Double) -> [Double] {
    let span: Double = log10(domain.upperBound / domain.lowerBound)
    let room: Double = span * gap
    if span < 0.6 {
      // A finer step than a hundredth would not show in a label of three digits.
      let finest: Double = pow(10, log10(domain.upperBound).rounded(.down) - 2)
      return multiples(
        of: roundStep(atLeast: max(domain.upperBound * (1 - pow(10, -room)), finest)), in: domain)
    }
    let factors: [Double] = room <= 0.3 ? [1, 2, 5] : room <= 0.47 ? [1, 3] : [1]
    let stride: Int = max(1, Int(room.rounded(.up)))
    let decades: ClosedRange<Int> =
      Int(log10(domain.lowerBound).rounded(.down))...Int(log10(domain.upperBound).rounded(.up))
    return decades.filter { $0.isMultiple(of: stride) }
      .flatMap { decade in factors.map { $0 * pow(10, Double(decade)) } }.filter(domain.contains)
  }

  private static func roundStep(atLeast least: Double) -> Double {
    let decade: Double = pow(10, log10(least).rounded(.down))
    return decade * ([1, 2, 5].first { $0 * decade >= least } ?? 10)
  }

  private static func multiples(of step: Double, in domain: ClosedRange<Double>) -> [Double] {
    stride(
      from: (domain.lowerBound / step - 1e-9).rounded(.up), through: domain.upperBound / step + 1e-9, by: 1
    ).map { $0 * step }
  }
}

extension Format {
  /// A formatted number without the zeros that a round tick does not need: `1.50 ms` becomes `1.5 ms`.
  static func tick(_ text: String) -> String {
    var digits: Substring = text.prefix { $0.isNumber || $0 == "." || $0 == "," }
    let unit: Substring = text.dropFirst(digits.count)
    guard digits.contains(".") else { return text }
    while digits.last == "0" { digits.removeLast() }
    return String(digits.last == "." ? digits.dropLast() : digits) + unit
  }
}
