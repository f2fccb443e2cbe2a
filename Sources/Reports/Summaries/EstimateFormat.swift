import Results
import TextFormatting

extension Format {
  /// As in `1.80× (1.71–1.90)`.
  package static func ratio(_ estimate: Estimate) -> String {
    ratio(estimate.value)
      + (estimate.interval.map { " (\(number($0.lowerBound))–\(number($0.upperBound)))" } ?? "")
  }

  /// The larger side of the interval, as a share of the estimate. It never claims less than a thousandth.
  package static func margin(_ estimate: Estimate) -> String {
    guard let interval = estimate.interval else { return unavailable }
    let factor: Double = max(1.001, interval.upperBound / estimate.value)
    return factor < 2 ? "±\(percent(factor - 1 + 1e-9))" : "×/÷\(number(factor))"
  }
}
