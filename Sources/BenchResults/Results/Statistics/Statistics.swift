/// Summaries of finite numbers. Each is `nil` when there are too few numbers.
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
  /// One process can be slow from start to end, and trimming keeps it from moving the estimate. Of fewer than
  /// five values none is trimmed, so the result is the plain mean with Student's interval.
  /// `sparing` values do not count towards that fifth.
  static func trimmedMean(_ values: [Double], sparing: Int = 0) -> UncertainValue? {
    guard !values.isEmpty else { return nil }
    let (kept, winsorized): ([Double], [Double]) = trim(values, sparing: sparing)
    return UncertainValue(value: mean(kept), error: yuensError(of: winsorized, kept: kept.count))
  }

  /// The first trimmed mean minus the second, for values that come in pairs. Noise that moves both values of a
  /// pair cancels out of the standard error.
  static func differenceOfTrimmedMeans(_ pairs: [(Double, Double)]) -> UncertainValue? {
    guard !pairs.isEmpty else { return nil }
    let first: (kept: [Double], winsorized: [Double]) = trim(pairs.map(\.0))
    let second: (kept: [Double], winsorized: [Double]) = trim(pairs.map(\.1))
    return UncertainValue(
      value: mean(first.kept) - mean(second.kept),
      error: yuensError(of: zip(first.winsorized, second.winsorized).map(-), kept: first.kept.count))
  }

  /// `kept` is the middle three fifths, sorted. `winsorized` is every value in its original order, with the
  /// trimmed ones replaced by the nearest kept value.
  private static func trim(_ values: [Double], sparing: Int = 0) -> (kept: [Double], winsorized: [Double]) {
    let cut: Int = max(0, values.count - sparing) / 5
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

  /// Sums the differences from the first value, so that the mean of equal values has no rounding error.
  private static func mean(_ values: [Double]) -> Double {
    values[0] + values.reduce(0) { $0 + ($1 - values[0]) } / Double(values.count)
  }
}
