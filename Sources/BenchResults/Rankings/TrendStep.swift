import Foundation

/// A change of a case's time between two neighbouring runs of a history that noise does not explain.
package struct TrendStep: Sendable {
  /// A smaller change is no step however certain it is, since merely linking a program anew can cause it.
  static let smallestChange: Double = 0.03
  /// How many times the history's usual change from run to run a step must be.
  private static let factorOverUsualChange: Double = 3
  /// With fewer changes than this, a history does not show what change is usual.
  private static let changesForUsual: Int = 5

  /// The position of the first time after the step.
  package let index: Int
  /// The time after the step divided by the time before it.
  package let ratio: Double

  /// The steps in a series of times, oldest first.
  ///
  /// A time's interval covers only the noise within its own run, and a machine also drifts between runs. So a step
  /// must first stand out from the other changes of the series. Then either the intervals of its two runs must
  /// confirm it, or the new level must last: the runs after it differ clearly from the runs before it.
  package static func all(in times: [Estimate]) -> [TrendStep] {
    let changes: [Estimate] = zip(times.dropFirst(), times).map { $0.ratio(to: $1) }
    let sizes: [Double] = changes.map { abs($0.logarithm.value) }
    let usual: Double = sizes.count < changesForUsual ? 0 : Statistics.median(sizes) ?? 0
    let least: Double = max(log(1 + smallestChange), factorOverUsualChange * usual)
    let candidates: [Int] = changes.indices.filter { sizes[$0] >= least }.map { $0 + 1 }
    let bounds: [Int] = [0] + candidates + [times.count]
    let levels: [Estimate?] = zip(bounds, bounds.dropFirst()).map {
      Estimate(times[$0..<$1].map { [$0.value] })
    }
    return candidates.enumerated().compactMap { position, index in
      let change: Estimate = changes[index - 1]
      let shift: Estimate? = levels[position].flatMap { levels[position + 1]?.ratio(to: $0) }
      let lasts: Bool = (change.value > 1 ? shift?.isClearlyAboveOne : shift?.isClearlyBelowOne) ?? false
      return change.differsClearlyFromOne || lasts ? TrendStep(index: index, ratio: change.value) : nil
    }
  }
}
