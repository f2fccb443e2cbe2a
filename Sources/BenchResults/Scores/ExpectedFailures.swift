import Foundation

/// The cells that an engine is known not to get right, so that CI can hold its score.
///
/// Unsupported and unchecked cells are listed too. Otherwise an engine could lose a feature, or a check its referee,
/// and still pass.
package struct ExpectedFailures: VersionedFile, Encodable {
  package static let formatName: String = "layoutbench-expected-failures"
  package static let currentVersion: Int = 1
  package static let noun: String = "expected failures"
  package static let advice: String = "Write one with 'check --expected FILE --update-expected'."

  private var format: String = formatName
  private var version: Int = currentVersion
  /// By engine, scene and outcome: the cells, as in `3, 7-12`.
  private var engines: [String: [String: [CellOutcome: String]]] = [:]

  package init() {}

  package func validate() throws {
    for (engine, scenes) in engines {
      for (scene, lists) in scenes {
        for (outcome, list) in lists where Self.ranges(in: list) == nil {
          throw FileFault(
            place: "engines.\(engine).\(scene).\(outcome)",
            problem: "is not a list of cells such as \"3, 7-12\"")
        }
      }
    }
  }

  /// Gives every cell its expected outcome, which is `right` unless the cell is listed.
  package func mark(_ scores: inout [EngineScore]) {
    for engine in scores.indices {
      for scene in scores[engine].scenes.indices {
        var score: SceneScore = scores[engine].scenes[scene]
        for cell in score.cells.indices { score.cells[cell].expectedOutcome = .right }
        for outcome in CellOutcome.allCases {
          let list: String = engines[scores[engine].name]?[score.name]?[outcome] ?? ""
          for range in Self.ranges(in: list) ?? [] {
            for cell in range.clamped(to: score.cells.indices) { score.cells[cell].expectedOutcome = outcome }
          }
        }
        scores[engine].scenes[scene] = score
      }
    }
  }

  /// Replaces the entries of these engines and scenes, and keeps all others.
  package mutating func update(from scores: [EngineScore]) {
    for engine in scores {
      for scene in engine.scenes {
        let failures: [CellOutcome: [Int]] = Dictionary(grouping: scene.cells.indices) {
          scene.cells[$0].outcome
        }
        .filter { $0.key != .right }
        engines[engine.name, default: [:]][scene.name] =
          failures.isEmpty ? nil : failures.mapValues(Self.list)
      }
    }
  }

  /// Sorted and indented, so that a change of score reads well in a diff.
  package func json() throws -> Data {
    let encoder: JSONEncoder = JSONEncoder()
    encoder.outputFormatting = [.prettyPrinted, .sortedKeys, .withoutEscapingSlashes]
    return try encoder.encode(self) + Data("\n".utf8)
  }

  private static func list(of cells: [Int]) -> String {
    var runs: [ClosedRange<Int>] = []
    for cell in cells {
      if let last = runs.last, last.upperBound + 1 == cell {
        runs[runs.count - 1] = last.lowerBound...cell
      } else {
        runs.append(cell...cell)
      }
    }
    return runs.map { $0.count == 1 ? "\($0.lowerBound)" : "\($0.lowerBound)-\($0.upperBound)" }.joined(
      separator: ", ")
  }

  /// `nil` if the text is no such list.
  private static func ranges(in list: String) -> [Range<Int>]? {
    var ranges: [Range<Int>] = []
    for item in list.split(separator: ",") where !item.allSatisfy(\.isWhitespace) {
      let ends: [UInt32?] = item.split(separator: "-", omittingEmptySubsequences: false).map {
        UInt32($0.trimmingCharacters(in: .whitespaces))
      }
      guard ends.count <= 2, let first = ends[0], let last = ends[ends.count - 1], first <= last else {
        return nil
      }
      ranges.append(Int(first)..<Int(last) + 1)
    }
    return ranges
  }
}
