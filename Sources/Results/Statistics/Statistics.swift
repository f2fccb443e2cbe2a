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
  /// One process can be slow for its whole life, and trimming keeps it from moving the estimate. Fewer than
  /// five values lose nothing, which gives Student's interval.
  package static func trimmedMean(_ values: [Double]) -> UncertainValue? {
    guard !values.isEmpty else { return nil }
    let cut: Int = values.count / 5
    let kept: [Double] = Array(values.sorted().dropFirst(cut).dropLast(cut))
    guard kept.count > 1 else { return UncertainValue(value: kept[0], error: nil) }
    let winsorized: [Double] = values.map { min(max($0, kept[0]), kept[kept.count - 1]) }
    let centre: Double = mean(winsorized)
    let squares: Double = winsorized.reduce(0) { $0 + ($1 - centre) * ($1 - centre) }
    let freedom: Double = Double(kept.count - 1)
    let size: Double = (squares / (Double(kept.count) * freedom)).squareRoot()
    return UncertainValue(value: mean(kept), error: StandardError(size: size, degreesOfFreedom: freedom))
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
