import BenchResults
import BenchSupport
import Foundation

extension Profile {
  /// What a flame graph needs of the speedscope file that `ProfileFormat` writes.
  private struct SpeedscopeFile: Decodable {
    struct Frame: Decodable {
      let name: String
      let file: String
    }

    struct Shared: Decodable { let frames: [Frame] }

    struct Sampled: Decodable {
      let samples: [[Int]]
      let weights: [UInt32]
    }

    let name: String
    let shared: Shared
    let profiles: [Sampled]
  }

  /// Drawing recurses once for each call of a stack.
  private static let deepestStack: Int = 2000

  /// Reads a profile back from the `.json` file that `profile --output` wrote.
  init(path: String) throws {
    let advice: String = "Give a file that 'profile --output NAME.json' wrote."
    let data: Data = try Data(contentsOfUsersFile: path, advice: advice)
    guard let file = try? JSONDecoder().decode(SpeedscopeFile.self, from: data),
      let title = file.name.wholeMatch(of: /(.+?) on (.+), (\w+)/),
      let phase = Phase(rawValue: String(title.3)),
      let sampled = file.profiles.first, sampled.samples.count == sampled.weights.count,
      sampled.samples.joined().allSatisfy(file.shared.frames.indices.contains),
      sampled.samples.allSatisfy({ Set($0).count <= Self.deepestStack })
    else { throw UserError("'\(path)' is not a profile. \(advice)") }
    let functions: [SourceFunction] = file.shared.frames.map {
      SourceFunction(name: $0.name, library: $0.file)
    }
    let stacks: [Stack] = zip(sampled.samples, sampled.weights).map { indices, weight in
      Stack(functions: indices.map { functions[$0] }, samples: Int(weight))
    }
    self.init(engine: String(title.1), scene: String(title.2), phase: phase, stacks: stacks)
  }
}
