import BenchResults
import BenchSupport

/// A figure of one phase of a case, other than its time, as tables and charts show it.
struct MetricColumn: Sendable {
  /// The columns of a scene's table. Each counted metric that declares a column has one here.
  static let all: [MetricColumn] =
    [throughput] + CountedMetric.all.filter { $0.column != nil }.map(MetricColumn.init) + [textShare]

  static let throughput: MetricColumn = MetricColumn(
    title: "nodes/s", meaning: "nodes per second", format: Format.rate
  ) { result, phase, scene in
    phase.coversFewCells ? nil : result.time(of: phase).map { Double(scene.nodes) * 1e9 / $0.value }
  }

  /// The measurements are replayed and timed on their own, so noise can put them above the whole pass.
  static let textShare: MetricColumn = MetricColumn(
    title: "in text", meaning: "the share of time spent measuring text", format: Format.percent
  ) { result, phase, _ in
    result[phase]?.measureNanoseconds.flatMap { spent in
      result.time(of: phase).map { min(1, spent / $0.value) }
    }
  }

  let title: String
  /// What the legend says that the column is.
  let meaning: String
  private let format: @Sendable (Double) -> String
  /// Returns `nil` when the figure is unavailable.
  let value: @Sendable (CaseResult, Phase, SceneResult) -> Double?

  func cell(_ result: CaseResult, _ phase: Phase, _ scene: SceneResult) -> Table.Cell {
    Table.Cell(metric: value(result, phase, scene), format)
  }
}

extension MetricColumn {
  init(_ metric: CountedMetric) {
    let divisor: CountedMetric.Column.Divisor = metric.column?.divisor ?? .none
    title = metric.column?.title ?? metric.label
    meaning =
      metric.label + (divisor == .nodes ? " per node" : divisor == .texts ? " per text" : "")
      + (metric.scope.endedPhase.map { " after \($0)" } ?? "")
    format = { divisor == .none ? Format.count(Int($0)) : Format.number($0) }
    value = { result, phase, scene in
      // A pass over a few cells, divided by the whole scene's nodes or texts, would mean nothing.
      if divisor != .none, metric.scope == .phase, phase.coversFewCells { return nil }
      let units: Int = divisor == .nodes ? scene.nodes : divisor == .texts ? scene.texts : 1
      return result.count(of: metric, in: phase).flatMap { units > 0 ? Double($0) / Double(units) : nil }
    }
  }
}
