import Foundation
import Summaries
import TextFormatting

/// A value of a flat row, typed so that CSV and JSON can each write it their own way.
package enum Field: Encodable {
  case text(String)
  case integer(Int)
  case number(Double)
  case flag(Bool)
  case unavailable

  package init(_ value: String?) { self = value.map(Field.text) ?? .unavailable }
  package init(_ value: Int?) { self = value.map(Field.integer) ?? .unavailable }
  package init(_ value: Bool?) { self = value.map(Field.flag) ?? .unavailable }

  package init(_ value: Double?, places: Int = 0) {
    self = value.map { .number(Format.rounded($0, places: places)) } ?? .unavailable
  }

  var csv: String {
    switch self {
    case .text(let value): value.csvField
    case .integer(let value): String(value)
    case .number(let value): Format.plain(value, places: 6)
    case .flag(let value): String(value)
    case .unavailable: ""
    }
  }

  package func encode(to encoder: any Encoder) throws {
    var container: any SingleValueEncodingContainer = encoder.singleValueContainer()
    switch self {
    case .text(let value): try container.encode(value)
    case .integer(let value): try container.encode(value)
    case .number(let value): try container.encode(value)
    case .flag(let value): try container.encode(value)
    case .unavailable: try container.encodeNil()
    }
  }
}

extension CaseRow {
  /// The columns of CSV and the keys of JSON. Programs rely on them, so new ones go to the end.
  static let columns: [(name: String, field: @Sendable (CaseRow) -> Field)] = [
    ("scene", { Field($0.scene.title) }),
    ("engine", { Field($0.result.engine) }),
    ("phase", { Field($0.phase.rawValue) }),
    ("threads", { Field($0.result.threads) }),
    ("nodes", { Field($0.scene.nodes) }),
    ("status", { Field($0.entry.status.rawValue) }),
    ("median_ns", { Field($0.entry.time?.value) }),
    ("allocations", { Field($0.timed?.allocations) }),
    ("measure_calls", { Field($0.timed?.measureCalls) }),
    ("low_ns", { Field($0.interval?.lowerBound) }),
    ("high_ns", { Field($0.interval?.upperBound) }),
    ("processes", { Field($0.timed?.processes.count) }),
    ("rank", { Field($0.entry.rank) }),
    ("nodes_per_second", { Field(Metric.throughput.value($0.result, $0.phase, $0.scene)) }),
    ("speed_up", { Field($0.step?.speedUp?.value, places: 3) }),
    ("efficiency", { Field($0.step?.efficiency, places: 3) }),
    ("allocated_bytes", { Field($0.timed?.allocatedBytes) }),
    ("bytes_held", { Field($0.result.bytesHeld) }),
    ("measure_ns", { Field($0.timed?.measureNanoseconds) }),
    ("rebuilds_cells", { Field($0.timed?.rebuildsCells) }),
    ("differing_nodes", { Field($0.result.mismatch?.differingNodes) }),
    ("compared_nodes", { Field($0.result.mismatch?.comparedNodes) }),
    ("is_floor", { Field($0.entry.isFloor) }),
    ("cells", { Field($0.scene.cells) }),
    ("depth", { Field($0.scene.depth) }),
    ("texts", { Field($0.scene.texts) }),
    ("referee", { Field($0.scene.referee.rawValue) }),
    ("cores", { Field($0.environment.cores) }),
    ("debug_build", { Field($0.environment.isDebugBuild) }),
    ("commit", { Field($0.environment.commit) }),
    ("date", { Field($0.environment.date) }),
    ("frames", { Field($0.timed?.frameTimes?.count) }),
    ("frame_p50_ns", { Field($0.timed?.frameTimes?.p50) }),
    ("frame_p99_ns", { Field($0.timed?.frameTimes?.p99) }),
    ("frame_worst_ns", { Field($0.timed?.frameTimes?.worst) }),
    ("frames_over_8_3_ms", { Field($0.timed?.frameTimes?.lateAt120Hz, places: 6) }),
    ("frames_over_16_7_ms", { Field($0.timed?.frameTimes?.lateAt60Hz, places: 6) }),
  ]
}

extension Encodable {
  /// With sorted keys, so that the same values give the same bytes.
  package func jsonText() throws -> String {
    let encoder: JSONEncoder = JSONEncoder()
    encoder.outputFormatting = [.sortedKeys, .prettyPrinted, .withoutEscapingSlashes]
    return String(decoding: try encoder.encode(self), as: UTF8.self) + "\n"
  }
}
