/// What `check` found for one cell.
package enum CellOutcome: String, CaseIterable, Sendable {
  /// Its frames were right after every step that a referee could judge, which includes the first.
  case right
  /// A frame was wrong, or the engine crashed or hung on it.
  case wrong
  /// It needs a feature that the engine does not name.
  case unsupported
  /// The engine laid it out, but no referee knows its frames.
  case unchecked
}

/// A number of cells for each outcome.
package struct Tally: Equatable, Sendable {
  private var counts: [CellOutcome: Int] = [:]

  package init(_ outcomes: some Sequence<CellOutcome> = []) {
    for outcome in outcomes { add(outcome) }
  }

  package subscript(outcome: CellOutcome) -> Int { counts[outcome] ?? 0 }

  /// The cells that are right or wrong.
  package var judged: Int { self[.right] + self[.wrong] }

  package var cells: Int { counts.values.reduce(0, +) }

  mutating func add(_ outcome: CellOutcome) { counts[outcome, default: 0] += 1 }
}

package struct CellScore: Sendable {
  package let outcome: CellOutcome
  /// Why the cell is not right, in one or more lines.
  package let explanation: [String]
  /// Whether the engine crashed or hung.
  package let isFailureOfWorker: Bool
  /// What a file of expected failures says of the cell, or `nil` without such a file.
  package var expectedOutcome: CellOutcome?
  /// Whether that file says that the engine crashes or hangs on the cell.
  var expectsFailureOfWorker: Bool = false

  package init(_ outcome: CellOutcome, explanation: [String] = [], isFailureOfWorker: Bool = false) {
    self.outcome = outcome
    self.explanation = explanation
    self.isFailureOfWorker = isFailureOfWorker
  }

  /// Whether the cell fails the check. Without a file of expected failures, only a wrong cell does. Wrong frames do
  /// not excuse a crash.
  package var fails: Bool {
    outcome != .right
      && (expectedOutcome.map { $0 != outcome || isFailureOfWorker && !expectsFailureOfWorker }
        ?? (outcome == .wrong))
  }

  /// Whether the cell is right although it was expected to fail.
  package var isFixed: Bool { outcome == .right && (expectedOutcome ?? .right) != .right }
}

/// What one cell makes use of, at any step.
package struct CellNeeds: Hashable, Sendable {
  /// As engines name them, such as `kind.row` and `css.grid`.
  package var features: Set<String> = []
  /// The CSS properties that it sets.
  package var properties: Set<String> = []

  package init() {}
}

/// One engine on one scene.
package struct SceneScore: Sendable {
  package let name: String
  /// One for each cell.
  let needs: [CellNeeds]
  package var cells: [CellScore]

  package init(name: String, needs: [CellNeeds], cells: [CellScore]) {
    self.name = name
    self.needs = needs
    self.cells = cells
  }

  package var tally: Tally { Tally(cells.lazy.map(\.outcome)) }
}

/// One engine on every scene.
package struct EngineScore: Sendable {
  package let name: String
  package var scenes: [SceneScore] = []

  package init(name: String) { self.name = name }

  package var cells: [CellScore] { scenes.flatMap(\.cells) }

  package var tally: Tally { Tally(cells.lazy.map(\.outcome)) }

  /// For each feature or each property, the outcomes of the cells that use it.
  package func tallies(by names: KeyPath<CellNeeds, Set<String>>) -> [String: Tally] {
    var tallies: [String: Tally] = [:]
    for scene in scenes {
      for (needs, cell) in zip(scene.needs, scene.cells) {
        for name in needs[keyPath: names] { tallies[name, default: Tally()].add(cell.outcome) }
      }
    }
    return tallies
  }
}
