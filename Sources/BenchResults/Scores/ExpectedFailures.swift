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

  /// The outcomes, with the wrong cells on which the engine crashes or hangs listed apart.
  private enum List: String, CaseIterable, Codable, CodingKeyRepresentable {
    case right, wrong, crashed, unsupported, unchecked

    init(_ cell: CellScore) {
      self = cell.isFailureOfWorker ? .crashed : List(rawValue: cell.outcome.rawValue) ?? .wrong
    }

    var outcome: CellOutcome { CellOutcome(rawValue: rawValue) ?? .wrong }
  }

  private var format: String = formatName
  private var version: Int = currentVersion
  /// By engine, scene and list: the cells, as in `3, 7-12`.
  private var engines: [String: [String: [List: String]]] = [:]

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
        for list in List.allCases {
          for range in Self.ranges(in: engines[scores[engine].name]?[score.name]?[list] ?? "") ?? [] {
            for cell in range.clamped(to: score.cells.indices) {
              score.cells[cell].expectedOutcome = list.outcome
              score.cells[cell].expectsFailureOfWorker = list == .crashed
            }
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
        let failures: [List: [Int]] = Dictionary(grouping: scene.cells.indices) {
          List(scene.cells[$0])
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
