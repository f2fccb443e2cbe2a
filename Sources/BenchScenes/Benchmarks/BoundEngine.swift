import BenchSupport
import LayoutEngine

/// An implementation as an engine that is bound to its benchmark's scene.
///
/// That scene has a cell for each input, and each cell is one node. An input has any number of views, so the node's
/// frame is a digest of them. Scripts, threads and timed passes therefore work as for any engine, and only the referee
/// looks at the views themselves.
package struct BoundEngine: Engine {
  package let benchmark: AnyLayoutBenchmark
  package let implementation: AnyLayoutBenchmark.Implementation
  /// For each cell of the scene, the position of its input.
  package var inputs: [Int] = []

  /// The implementations of all `benchmarks`. Throws a `UserError` if one of those cannot be run.
  package static func all(of benchmarks: [AnyLayoutBenchmark]) throws -> [BoundEngine] {
    var names: Set<String> = []
    return try benchmarks.flatMap { benchmark in
      try benchmark.validate()
      guard names.insert(benchmark.name.lowercased()).inserted else {
        throw UserError("two benchmarks are named '\(benchmark.name)'. Rename one.")
      }
      return benchmark.implementations.map { BoundEngine(benchmark: benchmark, implementation: $0) }
    }
  }

  package var info: EngineInfo {
    var info: EngineInfo = EngineInfo(
      name: implementation.name, summary: "An implementation of \(benchmark.name)",
      features: [.benchmark(benchmark.name)])
    info.isThreadSafe = implementation.isThreadSafe
    return info
  }

  /// The calls on some cells, before their `build()`.
  package func prepare(cells: Range<Int>) -> any ImplementationCalls {
    implementation.prepare(Array(inputs[cells]))
  }

  package func makeContext(for scene: Scene, cells: Range<Int>, measurer: TextMeasurer) -> any EngineContext {
    prepare(cells: cells).build()
  }
}

extension Feature {
  /// What a benchmark's scene needs, and only its implementations have.
  package static func benchmark(_ name: String) -> Feature { Feature(rawValue: "benchmark.\(name)") }
}
