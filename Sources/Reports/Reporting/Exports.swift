import Rankings
import Results
import Summaries
import TextFormatting

/// A run in the formats of other benchmark tools. Times for wrong frames are left out, because none of
/// these formats can mark a time as invalid.
struct Exports {
  private let data: ReportData
  private let times: [(row: CaseRow, time: Double)]

  init(_ data: ReportData) {
    self.data = data
    times = CaseRow.all(in: data).compactMap { row in
      row.result.usableTime(of: row.phase).map { (row, $0.value) }
    }
  }

  private var environment: Environment { data.run.environment }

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
    var context: [String: Field] = [
      "date": Field(environment.date), "executable": Field("layoutbench"),
      "num_cpus": Field(environment.cores),
      "library_build_type": Field(environment.isDebugBuild ? "debug" : "release"),
      "note": Field("cpu_time repeats real_time: only wall time is measured."),
      "trace": Field(Trace([data.run]).text),
    ]
    context["title"] = data.title.map(Field.text)
    context["reference"] = data.reference.map(Field.text)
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
      let extra: [String?] = [
        data.title, Format.count(row.scene.nodes, "node"),
        Format.count(row.timed?.processes.count ?? 0, "process"),
        row.result.engine == data.reference
          ? nil : row.ratioToReference.map { "\(Format.relativeSpeed($0)) than \(data.reference ?? "")" },
        row.engine.flatMap { $0.version.isEmpty ? nil : "version \($0.version)" },
        "frames \(row.scene.referee.check)",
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

  /// A time that is unchecked or from a debug build says so in its name. A tool that tracks names over time then
  /// never joins it to a history of valid times.
  private func name(of row: CaseRow) -> String {
    let names: [String] = [row.scene.title, row.result.engine].map { name in
      name.replacingScalars { $0 == "/" ? "%2F" : $0 == "%" ? "%25" : nil }
    }
    let caveats: [String] =
      (row.entry.status == .ok ? [] : ["unchecked"]) + (environment.isDebugBuild ? ["debug"] : [])
    return (names + [row.phase.rawValue, "threads:\(row.result.threads)"] + caveats).joined(separator: "/")
  }
}
