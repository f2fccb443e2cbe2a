import BenchSupport

extension SceneResult {
  package static let benchmarkSuite: String = "benchmarks"

  /// Whether the scene is an app's own `LayoutBenchmark`, which only golden frames can referee.
  package var isBenchmark: Bool { suite == Self.benchmarkSuite }
}

extension RunResults {
  /// What the benchmarks' golden frames lack, as sentences that say how to record it.
  package var unrecorded: [String] {
    scenes.filter(\.isBenchmark).flatMap(\.cases).filter { $0.status == .unchecked }
      .compactMap { $0.detail.map { $0 + "." } }.uniqued()
  }

  /// The engines with a case that no referee checked, although a browser might have.
  package var uncheckedEngines: [String] {
    byText.flatMap(\.scenes).filter { !$0.isBenchmark }.flatMap(\.cases).filter { $0.status == .unchecked }
      .map(\.engine).uniqued()
  }
}
