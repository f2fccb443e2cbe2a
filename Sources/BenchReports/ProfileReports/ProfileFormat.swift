import BenchResults
import BenchSupport
import Foundation

/// The files that a profile can be saved as, all with recursion folded. Each raw value is the file's extension.
package enum ProfileFormat: String, CaseIterable, Sendable {
  case flameGraph = "svg"
  /// speedscope's own format.
  case speedscope = "json"
  /// One stack a line, as `flamegraph.pl`, speedscope and the Firefox Profiler read them.
  case foldedStacks = "folded"

  package func data(for profile: Profile) throws -> Data {
    switch self {
    case .flameGraph: Data(FlameGraph(profile).svg.utf8)
    case .speedscope: try Self.speedscopeFile(for: profile)
    case .foldedStacks: Data(Self.foldedStacks(of: profile).utf8)
    }
  }

  private static func speedscopeFile(for profile: Profile) throws -> Data {
    let stacks: [(path: [SourceFunction], samples: Int)] = profile.foldedStacks
    let functions: [SourceFunction] = stacks.flatMap(\.path).uniqued()
    let indices: [SourceFunction: Int] = Dictionary(uniqueKeysWithValues: zip(functions, 0...))
    let sampled: [String: Any] = [
      "type": "sampled", "name": profile.title, "unit": "none", "startValue": 0,
      "endValue": profile.sampleCount,
      "samples": stacks.map { $0.path.compactMap { indices[$0] } },
      "weights": stacks.map(\.samples),
    ]
    let file: [String: Any] = [
      // speedscope recognises its format by this key.
      "$schema": "https://www.speedscope.app/file-format-schema.json", "exporter": "layoutbench",
      "name": profile.title, "shared": ["frames": functions.map { ["name": $0.name, "file": $0.library] }],
      "profiles": [sampled],
    ]
    return try JSONSerialization.data(withJSONObject: file, options: [.sortedKeys, .withoutEscapingSlashes])
  }

  private static func foldedStacks(of profile: Profile) -> String {
    var samples: [String: Int] = [:]
    for stack in profile.foldedStacks {
      let names: [String] = stack.path.map { $0.name.printable.replacing(";", with: ",") }
      samples[names.joined(separator: ";"), default: 0] += stack.samples
    }
    return samples.map { "\($0) \($1)\n" }.sorted().joined()
  }
}
