import BenchResults
import BenchScenes
import BenchSupport
import LayoutEngine

/// A benchmark as the build that holds it describes it. The harness needs no more to plan and judge its scene.
package struct BenchmarkRecord: Codable, Equatable, Sendable {
  package struct Implementation: Codable, Equatable, Sendable {
    package let name: String
    package let keepsState: Bool
  }

  package let name: String
  package let widths: [Float]
  /// The digest of each input, or an empty string for one that is not the same in every process.
  package var inputs: [String]
  package let implementations: [Implementation]

  /// The benchmarks to which some of `engines` are bound.
  static func all(in engines: [any Engine]) -> [BenchmarkRecord] {
    var seen: Set<String> = []
    return engines.compactMap { ($0 as? BoundEngine)?.benchmark }.filter { seen.insert($0.name).inserted }.map
    {
      BenchmarkRecord(
        name: $0.name, widths: $0.widths.map(Float.init).uniqued(), inputs: $0.inputDigests(),
        implementations: $0.implementations.map { Implementation(name: $0.name, keepsState: $0.keepsState) })
    }
  }

  package func implementation(named name: String) -> Implementation? {
    implementations.first { $0.name.lowercased() == name.lowercased() }
  }
}

extension BenchmarkRecord.Implementation {
  package var phases: [Phase] { Phase.ofImplementation(keepingState: keepsState) }
}

extension Phase {
  /// The phases that mean something for an implementation. Nothing edits its inputs, and its frames are read off
  /// the clocks.
  static func ofImplementation(keepingState: Bool) -> [Phase] {
    keepingState ? [.build, .layout, .resize, .revisit, .teardown, .total] : [.layout, .resize, .total]
  }
}

extension EngineRecord {
  /// A record for each engine, and one for each name of an implementation. Several benchmarks and an engine may share
  /// a name, and the scene then says which of them runs.
  package static func all(of engines: [any Engine]) -> [EngineRecord] {
    var records: [EngineRecord] = engines.filter { !($0 is BoundEngine) }.map { EngineRecord($0.info) }
    for engine in engines.compactMap({ $0 as? BoundEngine }) {
      let own: EngineRecord = EngineRecord(engine.info)
      guard let index = records.firstIndex(where: { $0.name.lowercased() == own.name.lowercased() }) else {
        records.append(own)
        continue
      }
      records[index].summary += ", and an implementation of \(engine.benchmark.name)"
      records[index].features = (records[index].features + own.features).sorted()
      records[index].isThreadSafe = records[index].isThreadSafe && own.isThreadSafe
    }
    return records
  }
}
