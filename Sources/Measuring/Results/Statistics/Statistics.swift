/// Summaries of finite numbers. Each is `nil` when there are too few to give one.
package enum Statistics {
  package static func median(_ values: [Double]) -> Double? { quantile(0.5, ofSorted: values.sorted()) }

  /// Interpolates between the two nearest values. `share` is from 0 to 1.
  package static func quantile(_ share: Double, ofSorted values: [Double]) -> Double? {
    guard !values.isEmpty else { return nil }
    let position: Double = share * Double(values.count - 1)
    let below: Double = values[Int(position)]
    let above: Double = values[Int(position.rounded(.up))]
    return below + (above - below) * (position - position.rounded(.down))
  }

  /// The mean without the lowest and the highest fifth, with Yuen's standard error.
  ///
  /// One process can be slow for its whole iteration, and trimming keeps it from moving the estimate. Fewer than
  /// five values lose nothing, which gives Student's interval.
  package static func trimmedMean(_ values: [Double]) -> UncertainValue? {
    guard !values.isEmpty else { return nil }
    let (kept, winsorized): ([Double], [Double]) = trim(values)
    return UncertainValue(value: mean(kept), error: yuensError(of: winsorized, kept: kept.count))
  }

  /// One trimmed mean less another, for values that come in pairs. What moves both of a pair cancels in the error.
  static func differenceOfTrimmedMeans(_ pairs: [(Double, Double)]) -> UncertainValue? {
    guard !pairs.isEmpty else { return nil }
    let first: (kept: [Double], winsorized: [Double]) = trim(pairs.map(\.0))
    let second: (kept: [Double], winsorized: [Double]) = trim(pairs.map(\.1))
    return UncertainValue(
      value: mean(first.kept) - mean(second.kept),
      error: yuensError(of: zip(first.winsorized, second.winsorized).map(-), kept: first.kept.count))
  }

  /// The middle values, and all values in their order with the outer ones pulled in to those.
  private static func trim(_ values: [Double]) -> (kept: [Double], winsorized: [Double]) {
    let cut: Int = values.count / 5
    let kept: [Double] = Array(values.sorted().dropFirst(cut).dropLast(cut))
    return (kept, values.map { min(max($0, kept[0]), kept[kept.count - 1]) })
  }

  private static func yuensError(of winsorized: [Double], kept: Int) -> StandardError? {
    guard kept > 1 else { return nil }
    let centre: Double = mean(winsorized)
    let squares: Double = winsorized.reduce(0) { $0 + ($1 - centre) * ($1 - centre) }
    let freedom: Double = Double(kept - 1)
    return StandardError(size: (squares / (Double(kept) * freedom)).squareRoot(), degreesOfFreedom: freedom)
  }

  /// The slope of the least-squares line.
  package static func slope(of points: [(x: Double, y: Double)]) -> Double? {
    guard points.contains(where: { $0.x != points[0].x }) else { return nil }
    let centreX: Double = mean(points.map(\.x))
    let centreY: Double = mean(points.map(\.y))
    let spread: Double = points.reduce(0) { $0 + ($1.x - centreX) * ($1.x - centreX) }
    let covariance: Double = points.reduce(0) { $0 + ($1.x - centreX) * ($1.y - centreY) }
    return covariance / spread
  }

  /// Summing offsets from the first value makes the mean of equal values exact.
  private static func mean(_ values: [Double]) -> Double {
    values[0] + values.reduce(0) { $0 + ($1 - values[0]) } / Double(values.count)
  }
}
