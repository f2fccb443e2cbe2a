import BenchResults
import Foundation

/// The forms in which `check` writes its scores.
package enum ScoreFormat: String, CaseIterable, Sendable {
  case text, json, junit

  /// `width` and `color` describe the terminal, and matter for `text` only.
  package func data(for scores: [EngineScore], width: Int = 100, color: Bool = false) throws -> Data {
    switch self {
    case .text: Data((ScoreText(scores: scores, width: width, color: color).text + "\n").utf8)
    case .json: try Self.json(for: scores)
    case .junit: Data(Self.junit(for: scores).utf8)
    }
  }

  private static func json(for scores: [EngineScore]) throws -> Data {
    func object(_ name: String, _ tally: Tally, _ more: [String: Any] = [:]) -> [String: Any] {
      CellOutcome.allCases.reduce(into: more.merging(["name": name]) { $1 }) { $0[$1.rawValue] = tally[$1] }
    }
    func objects(_ tallies: [String: Tally]) -> [[String: Any]] {
      tallies.sorted { $0.key < $1.key }.map { object($0, $1) }
    }
    func failures(in scene: SceneScore) -> [[String: Any]] {
      scene.cells.enumerated().filter { $1.outcome == .wrong || $1.fails }.map { index, cell in
        [
          "cell": index, "outcome": cell.outcome.rawValue, "expected": !cell.fails,
          "message": cell.explanation.joined(separator: "\n"),
        ]
      }
    }
    let engines: [[String: Any]] = scores.map { engine in
      object(
        engine.name, engine.tally,
        [
          "unexpected": engine.cells.count(where: \.fails), "fixed": engine.cells.count(where: \.isFixed),
          "scenes": engine.scenes.map { object($0.name, $0.tally, ["failures": failures(in: $0)]) },
          "features": objects(engine.tallies(by: \.features)),
          "properties": objects(engine.tallies(by: \.properties)),
        ])
    }
    let file: [String: Any] = ["format": "layoutbench-scores", "version": 1, "engines": engines]
    return try JSONSerialization.data(
      withJSONObject: file, options: [.prettyPrinted, .sortedKeys, .withoutEscapingSlashes])
      + Data("\n".utf8)
  }

  /// A test suite for each engine and scene, and a test for each cell. A cell that is not right, but does not fail the
  /// check, is skipped.
  private static func junit(for scores: [EngineScore]) -> String {
    let suites: [(name: String, tests: [JUnitDocument.Test])] = scores.flatMap { engine in
      engine.scenes.map { scene in
        let name: String = "\(engine.name).\(scene.name)"
        return (name, scene.cells.enumerated().map { test(of: $1, named: "cell \($0)", in: name) })
      }
    }
    return JUnitDocument(name: "layoutbench check", suites: suites).text
  }

  private static func test(of cell: CellScore, named name: String, in group: String) -> JUnitDocument.Test {
    guard cell.outcome != .right else { return JUnitDocument.Test(group: group, name: name) }
    let outcome: String = cell.outcome == .wrong && !cell.fails ? "wrong, as expected" : cell.outcome.rawValue
    return JUnitDocument.Test(
      group: group, name: name, ending: cell.fails ? .failure : .skipped,
      message: "\(outcome): \(cell.explanation.first ?? "")", lines: cell.explanation)
  }
}
