import BenchResults
import BenchSupport
import Foundation

/// Seeded samples around `time`. All samples of one process are off by the same share, of up to `noise`.
package func samples(around time: Double, noise: Double = 0.02, processes: Int = 6, passes: Int = 5)
  -> Samples
{
  var random: SeededRandom = SeededRandom(seed: time.bitPattern)
  return (0..<processes).map { _ in
    let own: Double = time * (1 + noise * (2 * random.unit() - 1))
    return (0..<passes).map { _ in (own * (1 + noise * pow(random.unit(), 6) * 8)).rounded() }
  }
}

extension CaseResult {
  /// A case that timed `total` alone.
  package init(_ engine: String, _ samples: Samples, status: Status = .ok, threads: Int = 1) {
    self.init(engine: engine, threads: threads, status: status)
    phases = [PhaseResult(phase: .total, samples: samples)]
  }

  /// A case whose `total` is exactly `time` in each of three processes.
  package init(_ engine: String, exactly time: Double, status: Status = .ok, threads: Int = 1) {
    self.init(engine, [[time], [time], [time]], status: status, threads: threads)
  }

  /// A case with every phase and every count.
  package init(_ engine: String, around time: Double, threads: Int = 1, processes: Int = 6, passes: Int = 5) {
    self.init(engine: engine, threads: threads, status: .ok)
    let shares: [Phase: Double] = [
      .build: 0.3, .layout: 0.6, .read: 0.03, .teardown: 0.07, .total: 1, .edit: 0.004,
    ]
    phases = Phase.standard.map { phase in
      let own: Double = time * (shares[phase] ?? 0.4)
      var result: PhaseResult = PhaseResult(
        phase: phase, samples: samples(around: own, processes: processes, passes: passes))
      result.allocations = Int(own / 900)
      result.allocatedBytes = Int(own / 10)
      result.measureCalls = phase == .build || phase == .read ? 0 : 1500
      result.measureNanoseconds = min(own / 4, 20_000)
      return result
    }
    bytesHeld = Int(time.squareRoot() * 500)
  }
}

extension SceneResult {
  /// 200 cells, 4,000 nodes and 1,000 texts.
  package init(_ name: String, _ cases: [CaseResult], cells: Int = 200) {
    self.init(name: name)
    self.cases = cases
    self.cells = cells
    nodes = cells * 20
    texts = cells * 5
    width = 390
  }
}

extension RunResults {
  /// A run of the engines and thread counts that the scenes name. An engine called `floor` is a floor.
  package init(_ scenes: [SceneResult]) {
    self.init(environment: Environment(), settings: Settings(), engines: [], scenes: scenes)
    let cases: [CaseResult] = scenes.flatMap(\.cases)
    for name in cases.map(\.engine) where !engines.contains(where: { $0.name == name }) {
      engines.append(EngineRecord(name: name))
      engines[engines.count - 1].isFloor = name == "floor"
    }
    settings.threads = Set(cases.map(\.threads)).sorted()
    environment.cores = 2
    environment.date = "2026-01-02T03:04:05Z"
    environment.harnessVersion = "1.0.0"
    environment.processor = "Test processor"
  }
}

/// Runs `body` with the path of a new folder, which is removed afterwards.
package func withScratchFolder(_ body: (String) throws -> Void) throws {
  let folder: URL = FileManager.default.temporaryDirectory.appendingPathComponent(
    "results-\(UUID().uuidString)")
  try FileManager.default.createDirectory(at: folder, withIntermediateDirectories: true)
  defer { try? FileManager.default.removeItem(at: folder) }
  try body(folder.path)
}
