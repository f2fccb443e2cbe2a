import LayoutEngine

/// The frames that each step of a script must give.
package struct Expectation {
  /// How the frames after one step differ from the right ones.
  package struct Difference {
    package var step: Int
    package var differingNodes: Int
    package var comparedNodes: Int
    /// The first cell that differs: its slot, what it shows, and both sets of its frames.
    package var slot: Int
    package var state: Script.SlotState
    package var expected: [Frame]
    package var actual: [Frame]
    /// The first node that differs, as a position in that cell.
    package var node: Int
  }

  package let script: Script
  private var answers: [Viewport: [Int: [Frame]]] = [:]

  /// An expectation that knows no answer yet.
  package init(script: Script) { self.script = script }

  /// Asks the referee about each cell once for each viewport that it is seen in, unless the answer is known.
  /// After each question of up to `cellsAtOnce` cells, `progress` gets the share that is done.
  package mutating func ask(
    _ referee: any Referee, about isJudged: (Int) -> Bool = { _ in true }, cellsAtOnce: Int = .max,
    progress: (Double) throws -> Void = { _ in }
  ) throws {
    var questions: [Viewport: Set<Int>] = [:]
    script.forEachState { _, slots in
      for slot in slots where answer(for: slot) == nil && isJudged(slot.cell) {
        questions[slot.viewport, default: []].insert(slot.cell)
      }
    }
    let total: Int = questions.values.reduce(0) { $0 + $1.count }
    var done: Int = 0
    for (viewport, cells) in questions {
      var rest: ArraySlice<Int> = cells.sorted()[...]
      while case let asked = Array(rest.prefix(cellsAtOnce)), !asked.isEmpty {
        for (cell, frames) in zip(
          asked, try referee.frames(ofCells: asked, in: script.scene, viewport: viewport))
        {
          record(frames, for: Script.SlotState(cell: cell, viewport: viewport))
        }
        rest = rest.dropFirst(asked.count)
        done += asked.count
        try progress(Double(done) / Double(total))
      }
    }
  }

  package mutating func record(_ frames: [Frame], for state: Script.SlotState) {
    answers[state.viewport, default: [:]][state.cell] = frames
  }

  package func answer(for state: Script.SlotState) -> [Frame]? { answers[state.viewport]?[state.cell] }

  /// The steps after which the right frames of some slot are not known.
  package var stepsWithoutAnswer: [Int] {
    var steps: [Int] = []
    script.forEachState { step, slots in
      if slots.contains(where: { answer(for: $0) == nil }) { steps.append(step) }
    }
    return steps
  }

  /// The right frames of a slot, allowing for the rounding in `actual`. `nil` if they are not known.
  package func answer(for state: Script.SlotState, near actual: [Frame]) -> [Frame]? {
    answer(for: state).map {
      RoundingDrift.allowed(in: actual, expected: $0, cell: state.cell, of: script.scene)
    }
  }

  /// Compares each step's frames, given by `frames`, wherever the answer is known and the slot is not excused.
  package func firstDifference(
    excusing isExcused: (_ slot: Int, _ step: Int) -> Bool = { _, _ in false },
    in frames: (_ step: Int) throws -> [Frame]
  ) rethrows -> Difference? {
    var found: Difference?
    try script.forEachState { step, slots in
      guard found == nil else { return }
      let all: [Difference] = try differences(in: frames(step), step: step, slots: slots).filter {
        !isExcused($0.slot, step)
      }
      found = all.first
      found?.differingNodes = all.reduce(0) { $0 + $1.differingNodes }
      found?.comparedNodes = slots.reduce(0) { $0 + (answer(for: $1)?.count ?? 0) }
    }
    return found
  }

  /// One for each slot whose frames are wrong after a step.
  package func differences(in frames: [Frame], step: Int, slots: [Script.SlotState]) -> [Difference] {
    var rest: ArraySlice<Frame> = frames[...]
    return slots.enumerated().compactMap { slot, state in
      let own: ArraySlice<Frame> = rest.prefix(script.scene.nodeRange(ofCell: state.cell).count)
      rest = rest.dropFirst(own.count)
      guard answer(for: state)?.elementsEqual(own, by: { $0.agrees(with: $1) }) == false,
        case let actual = Array(own), let expected = answer(for: state, near: actual),
        case let wrong = actual.indices.filter({ !actual[$0].agrees(with: expected[$0]) }), !wrong.isEmpty
      else { return nil }
      return Difference(
        step: step, differingNodes: wrong.count, comparedNodes: actual.count, slot: slot, state: state,
        expected: expected, actual: actual, node: wrong[0])
    }
  }
}
