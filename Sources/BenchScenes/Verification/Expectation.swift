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
    /// The frames of that cell that were excused, if any were.
    fileprivate var excused: [Frame]?

    /// `actual`, with the right frame in place of each one that is excused.
    package var actualWithoutExcused: [Frame] {
      actual.indices.map { excused?[$0].repeats(actual[$0]) == true ? expected[$0] : actual[$0] }
    }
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

  /// Compares each step's frames, given by `frames`, wherever the answer is known.
  package func firstDifference(in frames: (_ step: Int) throws -> [Frame]) rethrows -> Difference? {
    try firstDifference(in: frames, excusing: { _ in nil })
  }

  /// Like `firstDifference(in:)`, but a node that is wrong just as it is in the `excused` frames counts as right.
  package func firstDifference(
    in frames: (_ step: Int) throws -> [Frame], excusing excused: (_ step: Int) throws -> [Frame]?
  ) rethrows -> Difference? {
    var found: Difference?
    try script.forEachState { step, slots in
      guard found == nil else { return }
      found = try difference(of: frames(step), excusing: excused(step), step: step, slots: slots)
    }
    return found
  }

  private func difference(
    of frames: [Frame], excusing excused: [Frame]?, step: Int, slots: [Script.SlotState]
  )
    -> Difference?
  {
    var first: Difference?
    var differing: Int = 0
    var compared: Int = 0
    var start: Int = 0
    for (slot, state) in slots.enumerated() {
      let count: Int = script.scene.nodeRange(ofCell: state.cell).count
      defer { start += count }
      guard let expected = answer(for: state) else { continue }
      compared += count
      for node in 0..<count where !frames[start + node].agrees(with: expected[node]) {
        if let excused, frames[start + node].repeats(excused[start + node]) { continue }
        differing += 1
        first =
          first
          ?? Difference(
            step: step, differingNodes: 0, comparedNodes: 0, slot: slot, state: state, expected: expected,
            actual: Array(frames[start..<start + count]), node: node,
            excused: excused.map { Array($0[start..<start + count]) })
      }
    }
    first?.differingNodes = differing
    first?.comparedNodes = compared
    return first
  }
}
