import BenchResults
import BenchWorker

extension Suite {
  /// This suite for a gate among `engines`, which are of several builds. Only the same inputs are the same work, so
  /// those that a build lacks become a scene of their own, which is checked but not compared.
  func separatingInputs(notInAllOf engines: [RegisteredEngine]) -> Suite {
    var separated: Suite = self
    separated.scenes = scenes.flatMap { choice -> [SceneChoice] in
      guard let whole = choice.benchmark else { return [choice] }
      let builds: [[Int?]] = engines.filter { $0.takesPart(in: whole) }.map(whole.positions)
      let cells: [Bool: [Int]] = Dictionary(grouping: whole.inputs.indices) { cell in
        builds.allSatisfy { $0[cell] != nil }
      }
      guard let shared = cells[true], let others = cells[false] else { return [choice] }
      return [(shared, choice.title), (others, "\(choice.title), new inputs")].map { cells, title in
        var part: SceneChoice = choice
        (part.benchmark, part.title) = (whole.keeping(cells: cells), title)
        return part
      }
    }
    return separated
  }

  /// Adds the benchmarks that only the base has, so that their cases are seen to vanish.
  package mutating func addBenchmarks(onlyIn base: Build) {
    guard options.settings.shard?.index ?? 1 == 1 else { return }
    scenes += BenchmarkPart.all(of: base.engines).filter { part in
      base.engines.contains { $0.takesPart(in: part) }
        && options.engines.allSatisfy { $0.benchmarks[part.name] == nil }
    }.map { SceneChoice($0, seed: options.settings.seed) }
  }
}

extension BenchmarkPart {
  /// The benchmarks of the executable that `engines` are built into.
  package static func all(of engines: [RegisteredEngine]) -> [BenchmarkPart] {
    (engines.map(\.benchmarks.records).first { !$0.isEmpty } ?? []).map(BenchmarkPart.init)
  }
}

extension SceneChoice {
  package init(_ benchmark: BenchmarkPart, seed: UInt64) {
    self.init(
      source: .file(benchmark.scene), cells: nil, depth: nil, seed: seed, direction: nil,
      width: benchmark.widths[0])
    (self.benchmark, title, suite) = (benchmark, benchmark.name, SceneResult.benchmarkSuite)
  }
}
