import BenchResults
import BenchSupport

/// A run in the formats of other benchmark tools. Times for wrong frames are left out, because none of
/// these formats can mark a time as invalid.
struct Exports {
  private let data: ReportData
  private let times: [(row: CaseRow, time: Double)]

  init(_ data: ReportData) {
    self.data = data
    times = data.allRuns.map(data.only).flatMap(CaseRow.all).compactMap { row in
      row.result.usableTime(of: row.phase).map { (row, $0.value) }
    }
  }

  private var environment: Environment { data.run.environment }

  private struct GoogleFile: Encodable {
    let context: [String: Field]
    let benchmarks: [[String: Field]]
  }

  var google: some Encodable {
    let benchmarks: [[String: Field]] = times.enumerated().flatMap { googleRows(of: $1.row, family: $0) }
    var context: [String: Field] = [
      "date": Field(environment.date), "executable": Field("layoutbench"),
      "num_cpus": Field(environment.cores),
      "library_build_type": Field(environment.isDebugBuild ? "debug" : "release"),
      "note": Field("cpu_time repeats real_time: only wall time is measured."),
      "trace": Field(data.wholeTrace.text),
    ]
    context["title"] = data.title.map(Field.text)
    context["reference"] = data.reference.map(Field.text)
    return GoogleFile(context: context, benchmarks: benchmarks)
  }

  /// Each worker process is one repetition, since only processes are independent. As in Google Benchmark, two or
  /// more repetitions are followed by their aggregates.
  private func googleRows(of row: CaseRow, family: Int) -> [[String: Field]] {
    let processes: Samples = row.timed?.processes ?? []
    let name: String = name(of: row)
    func fields(time: Field, _ own: [String: Field]) -> [String: Field] {
      let shared: [String: Field] = [
        "name": Field(name), "run_name": Field(name), "family_index": Field(family),
        "per_family_instance_index": Field(0), "repetitions": Field(processes.count),
        "threads": Field(row.result.threads), "real_time": time, "cpu_time": time, "time_unit": Field("ns"),
      ]
      return shared.merging(own) { $1 }
    }
    let medians: [Double] = processes.compactMap(Statistics.median)
    let repetitions: [[String: Field]] = medians.indices.map { index in
      fields(
        time: Field(medians[index], places: 1),
        [
          "run_type": Field("iteration"), "repetition_index": Field(index),
          "iterations": Field(processes[index].count),
        ])
    }
    guard medians.count > 1 else { return repetitions }
    let mean: Double = medians.reduce(0, +) / Double(medians.count)
    let deviation: Double = (medians.reduce(0) { $0 + ($1 - mean) * ($1 - mean) } / Double(medians.count - 1))
      .squareRoot()
    let aggregates: [(name: String, unit: String, value: Field)] = [
      ("mean", "time", Field(mean, places: 1)),
      ("median", "time", Field(Statistics.median(medians), places: 1)),
      ("stddev", "time", Field(deviation, places: 1)),
      ("cv", "percentage", Field(mean > 0 ? deviation / mean : 0, places: 6)),
    ]
    return repetitions
      + aggregates.map { aggregate in
        fields(
          time: aggregate.value,
          [
            "name": Field("\(name)_\(aggregate.name)"), "run_type": Field("aggregate"),
            "aggregate_name": Field(aggregate.name), "aggregate_unit": Field(aggregate.unit),
            "iterations": Field(medians.count),
          ])
      }
  }

  var bencher: some Encodable {
    let entries: [(String, [String: [String: Field]])] = times.map { row, time in
      var latency: [String: Field] = ["value": Field(time, places: 1)]
      latency["lower_value"] = row.interval.map { Field($0.lowerBound, places: 1) }
      latency["upper_value"] = row.interval.map { Field($0.upperBound, places: 1) }
      return (name(of: row), ["latency": latency])
    }
    return Dictionary(entries) { first, _ in first }
  }

  /// For github-action-benchmark's `customSmallerIsBetter`.
  var githubAction: some Encodable {
    times.map { row, time -> [String: Field] in
      let extra: [String?] = [
        data.title, Format.count(row.scene.nodes, "node"),
        Format.count(row.timed?.processes.count ?? 0, "process"),
        row.result.engine == data.reference
          ? nil : row.ratioToReference.map { "\(Format.relativeSpeed($0)) than \(data.reference ?? "")" },
        row.engine.flatMap { $0.version.isEmpty ? nil : "version \($0.version)" },
        "frames \(row.scene.check)", row.data.conditions.phrase,
        environment.processor,
      ]
      var entry: [String: Field] = [
        "name": Field(name(of: row)), "unit": Field("ns"), "value": Field(time, places: 1),
        "extra": Field(extra.compactMap(\.self).joined(separator: "; ")),
      ]
      entry["range"] = row.interval.map { Field("± \(Format.plain($0.upperBound - time))") }
      return entry
    }
  }

  /// A time that is unchecked, cold, from a debug build or with a further text says so in its name. A tool that
  /// tracks names over time then never joins it to a history of other times.
  private func name(of row: CaseRow) -> String {
    let names: [String] = [row.scene.title, row.result.engine].map { name in
      name.replacingScalars { $0 == "/" ? "%2F" : $0 == "%" ? "%25" : nil }
    }
    let caveats: [String] =
      (row.data.conditions.text == data.conditions.text ? [] : ["text:\(row.data.conditions.text.slug)"])
      + (row.data.conditions.isCold ? ["cold"] : []) + (row.entry.status == .ok ? [] : ["unchecked"])
      + (environment.isDebugBuild ? ["debug"] : [])
    return (names + [row.phase.rawValue, "threads:\(row.result.threads)"] + caveats).joined(separator: "/")
  }
}
