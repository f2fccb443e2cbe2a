import BenchResults
import BenchSupport

extension Format {
  /// As in `1.80× (1.71–1.90)`.
  static func ratio(_ estimate: Estimate) -> String {
    ratio(estimate.value) + (estimate.interval == nil ? "" : " (\(interval(estimate)))")
  }

  /// As in `1.71–1.90`.
  static func interval(_ estimate: Estimate) -> String {
    estimate.interval.map { "\(number($0.lowerBound))–\(number($0.upperBound))" } ?? unavailable
  }

  /// A ratio of times in words, as in `23.1× faster`, `2.19× slower` or `1.02× slower (tie)`.
  static func relativeSpeed(_ timeRatio: Estimate) -> String {
    let isTie: Bool = timeRatio.interval != nil && !timeRatio.differsClearlyFromOne
    return
      "\(ratio(timeRatio.atLeastOne.value)) \(timeRatio.value < 1 ? "faster" : "slower")\(isTie ? " (tie)" : "")"
  }

  /// The larger side of a time's interval as a share of the time, as in `±2.5%`. It is at least 0.1%.
  static func margin(_ estimate: Estimate) -> String {
    guard let interval = estimate.interval else { return unavailable }
    let factor: Double = max(1.001, interval.upperBound / estimate.value)
    return factor < 2 ? "±\(percent(factor - 1 + 1e-9))" : "×/÷\(number(factor))"
  }
}

extension Estimate {
  /// This ratio or its reciprocal, whichever is at least 1.
  var atLeastOne: Estimate { value < 1 ? reciprocal : self }

  /// The interval in brackets, to follow a ratio in a sentence.
  var intervalPhrase: String {
    interval == nil ? " (one process, so no interval)" : " (95% interval \(Format.interval(self))×)"
  }
}

extension MeanRatio {
  /// The sentence that names the scenes which dominate the mean of `engine`'s time divided by `other`'s.
  func dominanceNote(of engine: String, to other: String) -> String? {
    guard let (scenes, rest) = dominance else { return nil }
    let named: [String] = scenes.reversed().map { "\($0.scene.brief) (\(Format.ratio($0.ratio.value)))" }
    return "\(Format.list(named, limit: 6)) \(scenes.count == 1 ? "dominates" : "dominate") the mean of "
      + "\(engine.brief) ÷ \(other.brief): it is \(Format.ratio(mean.value)), and \(Format.ratio(rest)) over the rest."
  }
}
