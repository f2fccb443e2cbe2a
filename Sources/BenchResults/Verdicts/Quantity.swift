import BenchSupport

/// Something that a gate holds to a threshold: time, or a counted metric whose row has a `gate`.
package struct Quantity: Hashable, CaseIterable, CustomStringConvertible, Sendable {
  package static let time: Quantity = Quantity(
    rawValue: "time", title: "time", defaultThreshold: 0.03, metric: nil)
  /// The quantities that noise cannot move.
  package static let counts: [Quantity] = CountedMetric.all.compactMap { metric in
    metric.gate.map {
      Quantity(rawValue: $0.name, title: $0.title, defaultThreshold: $0.threshold, metric: metric)
    }
  }
  package static let allCases: [Quantity] = [time] + counts

  /// Its name in options, baselines and reports.
  package let rawValue: String
  /// Its column in a gate's report.
  package let title: String
  /// The share by which it may grow unless `--threshold` gives another.
  package let defaultThreshold: Double
  /// `nil` for time.
  package let metric: CountedMetric?

  package var description: String { rawValue }
}

extension Quantity {
  /// `nil` for a metric that gates leave out.
  package init?(_ metric: CountedMetric) {
    guard let quantity = Self.counts.first(where: { $0.metric == metric }) else { return nil }
    self = quantity
  }

  init(named name: String, among known: [Quantity] = allCases) throws {
    guard let quantity = known.first(where: { $0.rawValue == name.lowercased() }) else {
      throw UserError.unknown("metric", name, known: known.map(\.rawValue))
    }
    self = quantity
  }
}
