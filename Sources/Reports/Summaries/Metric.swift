import Results
import TextFormatting

/// A figure of one phase of a case, other than its time.
package enum Metric {
  case throughput, allocations, bytesPerNode, measuresPerText, textShare

  package var title: String {
    switch self {
    case .throughput: "nodes/s"
    case .allocations: "allocs"
    case .bytesPerNode: "B/node"
    case .measuresPerText: "meas/text"
    case .textShare: "in text"
    }
  }

  /// `nil` when it is unavailable.
  package func value(_ result: CaseResult, _ phase: Phase, _ scene: SceneResult) -> Double? {
    switch self {
    case .throughput where phase.coversFewCells, .measuresPerText where phase.coversFewCells:
      nil
    case .throughput:
      result.time(of: phase).map { Double(scene.nodes) * 1e9 / $0.value }
    case .allocations:
      result[phase]?.allocations.map(Double.init)
    case .bytesPerNode:
      result.bytesHeld.flatMap { scene.nodes > 0 ? Double($0) / Double(scene.nodes) : nil }
    case .measuresPerText:
      result[phase]?.measureCalls.flatMap { scene.texts > 0 ? Double($0) / Double(scene.texts) : nil }
    case .textShare:
      // The replay is timed apart, so noise can put it above the whole.
      result[phase]?.measureNanoseconds.flatMap { spent in
        result.time(of: phase).map { min(1, spent / $0.value) }
      }
    }
  }

  func cell(_ result: CaseResult, _ phase: Phase, _ scene: SceneResult) -> Table.Cell {
    Table.Cell(metric: value(result, phase, scene)) { value in
      switch self {
      case .throughput: Format.rate(value)
      case .allocations: Format.count(Int(value))
      case .bytesPerNode, .measuresPerText: Format.number(value)
      case .textShare: Format.percent(value)
      }
    }
  }
}
