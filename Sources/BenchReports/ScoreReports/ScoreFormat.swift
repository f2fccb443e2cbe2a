import BenchResults
import BenchSupport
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
    func totals(_ cells: [CellScore]) -> String {
      "tests=\"\(cells.count)\" failures=\"\(cells.count(where: \.fails))\" errors=\"0\""
    }
    var lines: [String] = [
      #"<?xml version="1.0" encoding="UTF-8"?>"#,
      "<testsuites name=\"layoutbench check\" \(totals(scores.flatMap(\.cells)))>",
    ]
    for engine in scores {
      for scene in engine.scenes {
        let name: String = "\(engine.name).\(scene.name)".printable.markupEscaped
        let skipped: Int = scene.cells.count { $0.outcome != .right && !$0.fails }
        lines.append("  <testsuite name=\"\(name)\" \(totals(scene.cells)) skipped=\"\(skipped)\">")
        for (index, cell) in scene.cells.enumerated() {
          lines.append(
            "    <testcase classname=\"\(name)\" name=\"cell \(index)\" time=\"0\">\(junitContent(of: cell))</testcase>"
          )
        }
        lines.append("  </testsuite>")
      }
    }
    return (lines + ["</testsuites>", ""]).joined(separator: "\n")
  }

  private static func junitContent(of cell: CellScore) -> String {
    guard cell.outcome != .right else { return "" }
    let element: String = cell.fails ? "failure" : "skipped"
    let lines: [String] = cell.explanation.map(\.printable.markupEscaped)
    let outcome: String = cell.outcome == .wrong && !cell.fails ? "wrong, as expected" : cell.outcome.rawValue
    return
      "<\(element) message=\"\(outcome): \(lines.first ?? "")\">\(lines.joined(separator: "\n"))</\(element)>"
  }
}
