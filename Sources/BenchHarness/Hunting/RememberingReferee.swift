import BenchScenes
import LayoutEngine

/// Remembers a slow referee's answers, and can ask it about many cases at once.
///
/// Starting a browser takes about a second however few cells it gets. Shrinking therefore asks about the cases
/// that it will try next in one go.
final class RememberingReferee: Referee {
  private struct Conditions: Hashable {
    let direction: Direction
    let viewport: Viewport
  }

  /// Most answers that are asked for in advance are never used, so a batch must stay cheap.
  private static let nodesInAdvance: Int = 3000

  private let referee: any Referee
  private var answers: [Conditions: [Element: [Frame]]] = [:]

  init(_ referee: any Referee) { self.referee = referee }

  func frames(ofCells cells: [Int], in scene: Scene, viewport: Viewport) throws -> [[Frame]] {
    let conditions: Conditions = Conditions(direction: scene.direction, viewport: viewport)
    let elements: [Element] = cells.map(scene.element(ofCell:))
    try ask(about: Set(elements), under: conditions)
    return elements.map { answers[conditions]?[$0] ?? [] }
  }

  /// Asks about the first of these cases, and about as many more as a batch holds. It asks nothing if the first
  /// needs no new answer.
  func prepare(for cases: some Sequence<FuzzCase>) throws {
    var questions: [Conditions: Set<Element>] = [:]
    var nodes: Int = 0
    for (number, fuzzCase) in cases.enumerated() {
      for history in fuzzCase.histories {
        for (cell, viewport) in zip(history, fuzzCase.viewports) {
          let conditions: Conditions = Conditions(direction: fuzzCase.direction, viewport: viewport)
          // Other conditions than those of the first case would each cost another start of the browser.
          guard answers[conditions]?[cell] == nil, number == 0 || questions[conditions] != nil else {
            continue
          }
          if questions[conditions, default: []].insert(cell).inserted { nodes += cell.nodeCount }
        }
      }
      if questions.isEmpty || nodes >= Self.nodesInAdvance { break }
    }
    for (conditions, cells) in questions { try ask(about: cells, under: conditions) }
  }

  private func ask(about cells: Set<Element>, under conditions: Conditions) throws {
    let new: [Element] = cells.filter { answers[conditions]?[$0] == nil }.map(\.self)
    guard !new.isEmpty else { return }
    let scene: Scene = Scene(name: "finding", direction: conditions.direction, cells: new)
    let frames: [[Frame]] = try referee.frames(
      ofCells: Array(new.indices), in: scene, viewport: conditions.viewport)
    answers[conditions, default: [:]].merge(zip(new, frames)) { $1 }
  }
}
