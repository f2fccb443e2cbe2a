import BenchPlatform
import BenchResults
import BenchScenes
import BenchSupport
import BenchWorker
import LayoutEngine

/// The benchmarks of one executable. Each build has its own inputs and its own golden frames.
package struct BuildBenchmarks: Sendable {
  /// Making the inputs is the app's own work, and may be slow.
  private static let secondsToDescribe: Double = 60

  package var records: [BenchmarkRecord] = []
  /// `nil` for an executable that comes without its sources.
  var framesFolder: String?

  package subscript(name: String) -> BenchmarkRecord? { records.first { $0.name == name } }

  /// Those of this executable. Two workers describe them, to find the inputs whose digests mean nothing because they
  /// hold something like a random identifier.
  static func current(engines: [any Engine]) throws -> BuildBenchmarks {
    guard engines.contains(where: { $0 is BoundEngine }) else { return BuildBenchmarks() }
    func describe() throws -> [BenchmarkRecord] {
      try WorkerProcess(command: [Machine.executable]).request(
        .describe(plugin: nil), timeout: secondsToDescribe
      )
      .benchmarks ?? []
    }
    let records: [BenchmarkRecord] = try zip(describe(), describe()).map { first, second in
      guard first.inputs.count == second.inputs.count else {
        throw UserError(
          "the benchmark '\(first.name)' has other inputs at each launch. Make them from a fixed seed.")
      }
      var record: BenchmarkRecord = first
      record.inputs = zip(first.inputs, second.inputs).map { $0 == $1 ? $0 : "" }
      return record
    }
    return BuildBenchmarks(records: records, framesFolder: GoldenFrames.folder)
  }
}

extension RegisteredEngine {
  /// Whether it has a case on the scene of a benchmark or, for `nil`, on any other scene. An implementation has
  /// nothing to do with other scenes, so it is not even listed as `unsupported` there.
  package func takesPart(in benchmark: BenchmarkPart?) -> Bool {
    guard let benchmark else {
      let own: Set<String> = Set(benchmarks.records.map { Feature.benchmark($0.name).rawValue })
      return record.features.isEmpty || !own.isSuperset(of: record.features)
    }
    return record.features.contains(Feature.benchmark(benchmark.name).rawValue)
  }
}
