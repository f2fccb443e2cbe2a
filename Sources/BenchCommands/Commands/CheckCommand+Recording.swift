import BenchHarness
import BenchPlatform
import BenchScenes
import BenchSupport
import BenchWorker
import LayoutEngine

extension CheckCommand {
  static let record: Option = Option(
    "record",
    help: "First write each benchmark's golden frames to Frames/NAME.json, from its first implementation")

  /// Writes the golden frames of the suite's benchmarks. Returns `false`, and writes none, if an implementation fails.
  static func recordFrames(of suite: Suite, _ arguments: Arguments, builtIn: [any Engine]) throws -> Bool {
    let benchmarks: [BenchmarkPart] = suite.scenes.compactMap(\.benchmark)
    guard !benchmarks.isEmpty else {
      throw UserError(
        "--record is for a LayoutBenchmark, and none is chosen. 'init FOLDER --app' starts one.")
    }
    guard !arguments.has(.width) else {
      throw UserError("--record takes every width of a benchmark. Leave out --width.")
    }
    let engines: [RegisteredEngine] = try Registry(engines: builtIn).engines
    var recorded: [GoldenFrames] = []
    for benchmark in benchmarks {
      let first: String = benchmark.record.implementations[0].name
      do {
        recorded.append(
          try benchmark.goldenFrames(
            from: engines.named(first, as: "implementation", by: \.record.name),
            timeout: suite.options.timeout))
      } catch let failure as WorkerFailure {
        Console.note(
          "error: nothing was recorded. \(first) on \(benchmark.name): \(failure.detail)".printable)
        return false
      }
    }
    for (benchmark, golden) in zip(benchmarks, recorded) {
      let path: String = GoldenFrames.path(of: benchmark.name)
      try golden.write(to: path)
      Console.note(
        ("Recorded \(path) from \(benchmark.record.implementations[0].name): "
          + "\(Format.count(golden.inputs.count, "input")) at \(Format.count(golden.widths.count, "width")).")
          .printable)
    }
    return true
  }
}
