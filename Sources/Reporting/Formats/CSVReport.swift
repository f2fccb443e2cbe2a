import Results

/// One row for each phase of each case. A field is empty when its value is unavailable.
package enum CSVReport {
  package static func text(for runs: [RunResults]) -> String {
    var lines: [String] = [columns(for: Environment()).map(\.name).joined(separator: ",")]
    for run in runs {
      let columns: [Column] = columns(for: run.environment)
      lines += CaseRow.all(in: run).map { row in columns.map { $0.field(row) ?? "" }.joined(separator: ",") }
    }
    return lines.joined(separator: "\n") + "\n"
  }

  private struct Column {
    let name: String
    let field: (CaseRow) -> String?

    static func text(_ name: String, _ value: @escaping (CaseRow) -> String?) -> Column {
      Column(name: name) { value($0)?.csvField }
    }

    static func exact<Value: LosslessStringConvertible>(
      _ name: String, _ value: @escaping (CaseRow) -> Value?
    ) -> Column {
      Column(name: name) { value($0)?.description }
    }

    static func number(_ name: String, places: Int = 0, _ value: @escaping (CaseRow) -> Double?) -> Column {
      Column(name: name) { value($0).map { Format.plain($0, places: places) } }
    }
  }

  private static func columns(for environment: Environment) -> [Column] {
    [
      .text("scene") { $0.scene.title },
      .text("engine") { $0.result.engine },
      .text("phase") { $0.phase.rawValue },
      .exact("threads") { $0.result.threads },
      .exact("nodes") { $0.scene.nodes },
      .text("status") { $0.entry.status.rawValue },
      .number("median_ns") { $0.entry.time?.value },
      .exact("allocations") { $0.result[$0.phase]?.allocations },
      .exact("measure_calls") { $0.result[$0.phase]?.measureCalls },
      .number("low_ns") { $0.entry.time?.interval?.lowerBound },
      .number("high_ns") { $0.entry.time?.interval?.upperBound },
      .exact("processes") { $0.result[$0.phase]?.samples.count { !$0.isEmpty } },
      .exact("rank") { $0.entry.rank },
      .number("nodes_per_second") { $0.value(of: .throughput) },
      .number("speed_up", places: 3) { $0.step?.speedUp?.value },
      .number("efficiency", places: 3) { $0.step?.efficiency },
      .exact("allocated_bytes") { $0.result[$0.phase]?.allocatedBytes },
      .exact("bytes_held") { $0.result.bytesHeld },
      .number("measure_ns") { $0.result[$0.phase]?.measureNanoseconds },
      .exact("rebuilds_cells") { $0.result[$0.phase]?.rebuildsCells },
      .exact("differing_nodes") { $0.result.mismatch?.differingNodes },
      .exact("compared_nodes") { $0.result.mismatch?.comparedNodes },
      .exact("is_floor") { $0.entry.isFloor },
      .exact("cells") { $0.scene.cells },
      .exact("depth") { $0.scene.depth },
      .exact("texts") { $0.scene.texts },
      .text("referee") { $0.scene.referee.rawValue },
      .exact("cores") { _ in environment.cores },
      .exact("debug_build") { _ in environment.isDebugBuild },
      .text("commit") { _ in environment.commit },
      .text("date") { _ in environment.date },
    ]
  }
}
