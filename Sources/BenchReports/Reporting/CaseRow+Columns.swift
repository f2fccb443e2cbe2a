import BenchResults

extension CaseRow {
  typealias Column = (name: String, field: @Sendable (CaseRow) -> Field)

  /// The columns of CSV and the keys of JSON. Programs rely on their order, so new ones go to the end. A new
  /// counted metric appears after the others, without an edit here.
  static let columns: [Column] =
    fixedColumns
    + CountedMetric.all.filter { metric in !fixedColumns.contains { $0.name == metric.exportKey } }.map(
      column)
    + conditionColumns + StepKind.names.flatMap(columns(ofSteps:))

  private static let conditionColumns: [Column] = [
    ("text", { Field($0.data.conditions.text) }),
    ("cold", { Field($0.data.conditions.isCold) }),
  ]

  private static func columns(ofSteps name: String) -> [Column] {
    let kind: @Sendable (CaseRow) -> StepKind? = { $0.timed?.stepKinds?.first { $0.name == name } }
    return [
      ("\(name)_steps", { Field(kind($0)?.steps) }), ("\(name)_step_p50_ns", { Field(kind($0)?.p50) }),
      ("\(name)_steps_allocating", { Field(kind($0)?.allocatingSteps) }),
    ]
  }

  private static func column(of metric: CountedMetric) -> Column {
    (metric.exportKey, { Field($0.result.count(of: metric, in: $0.phase)) })
  }

  private static let fixedColumns: [Column] = [
    ("scene", { Field($0.scene.title) }),
    ("engine", { Field($0.result.engine) }),
    ("phase", { Field($0.phase.rawValue) }),
    ("threads", { Field($0.result.threads) }),
    ("nodes", { Field($0.scene.nodes) }),
    ("status", { Field($0.entry.status.rawValue) }),
    ("median_ns", { Field($0.entry.time?.value) }),
    column(of: .allocations),
    column(of: .measureCalls),
    ("low_ns", { Field($0.interval?.lowerBound) }),
    ("high_ns", { Field($0.interval?.upperBound) }),
    ("processes", { Field($0.timed?.processes.count) }),
    ("rank", { Field($0.entry.rank) }),
    ("nodes_per_second", { Field(MetricColumn.throughput.value($0.result, $0.phase, $0.scene)) }),
    ("speed_up", { Field($0.step?.speedUp?.value, places: 3) }),
    ("efficiency", { Field($0.step?.efficiency, places: 3) }),
    column(of: .allocatedBytes),
    column(of: .bytesHeld),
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
    ("suite", { Field($0.scene.suite) }),
    ("engine_version", { Field($0.engine.flatMap { $0.version.isEmpty ? nil : $0.version }) }),
    ("processor", { Field($0.environment.processor) }),
    ("method", { Field($0.data.run.settings.measuringMethod.rawValue) }),
    ("translated_by", { Field($0.result.translatedBy?.rawValue) }),
    ("unranked_reason", { Field($0.result.unrankedReason(of: $0.phase)) }),
    ("memory_unavailable_reason", { Field($0.result.memoryUnavailableReason) }),
    ("process_speed_up", { Field($0.step?.processSpeedUp?.value, places: 3) }),
    ("reference", { Field($0.data.reference) }),
    ("ratio_to_reference", { Field($0.ratioToReference?.value, places: 6) }),
    ("title", { Field($0.data.title) }),
  ]
}
