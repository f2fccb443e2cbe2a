import Results
import Summaries
import TextFormatting

/// A run in the formats of other benchmark tools. Times for wrong frames are left out, as none can mark them.
struct Exports {
  private let environment: Environment
  private let times: [(row: CaseRow, time: Double)]

  init(_ run: RunResults) {
    environment = run.environment
    times = CaseRow.all(in: run).compactMap { row in
      row.result.usableTime(of: row.phase).map { (row, $0.value) }
    }
  }

  private struct GoogleFile: Encodable {
    let context: [String: Field]
    let benchmarks: [[String: Field]]
  }

  /// Each worker process is one repetition, since only processes are independent.
  var google: some Encodable {
    let benchmarks: [[String: Field]] = times.flatMap { row, _ in
      let processes: Samples = row.timed?.processes ?? []
      let name: Field = Field(name(of: row))
      return processes.enumerated().map { index, passes -> [String: Field] in
        let median: Field = Field(Statistics.median(passes), places: 1)
        return [
          "name": name, "run_name": name, "run_type": Field("iteration"),
          "repetitions": Field(processes.count),
          "repetition_index": Field(index), "threads": Field(row.result.threads),
          "iterations": Field(passes.count),
          "real_time": median, "cpu_time": median, "time_unit": Field("ns"),
        ]
      }
    }
    let context: [String: Field] = [
      "date": Field(environment.date), "executable": Field("layoutbench"),
      "num_cpus": Field(environment.cores),
      "library_build_type": Field(environment.isDebugBuild ? "debug" : "release"),
      "note": Field("cpu_time repeats real_time: only wall time is measured."),
    ]
    return GoogleFile(context: context, benchmarks: benchmarks)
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
      let extra: String =
        "\(Format.count(row.scene.nodes, "node")); \(Format.count(row.timed?.processes.count ?? 0, "process"))"
      var entry: [String: Field] = [
        "name": Field(name(of: row)), "unit": Field("ns"), "value": Field(time, places: 1),
        "extra": Field(extra),
      ]
      entry["range"] = row.interval.map { Field("± \(Format.plain($0.upperBound - time))") }
      return entry
    }
  }

  /// A time that does not count says so in its name, and so never continues the history of one that does.
  private func name(of row: CaseRow) -> String {
    let names: [String] = [row.scene.title, row.result.engine].map { name in
      name.replacingScalars { $0 == "/" ? "%2F" : $0 == "%" ? "%25" : nil }
    }
    let doubts: [String] =
      (row.entry.status == .ok ? [] : ["unchecked"]) + (environment.isDebugBuild ? ["debug"] : [])
    return (names + [row.phase.rawValue, "threads:\(row.result.threads)"] + doubts).joined(separator: "/")
  }
}
