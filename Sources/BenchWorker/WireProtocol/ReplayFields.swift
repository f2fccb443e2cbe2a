import LayoutEngine

// The wire form of a replay is a record of its counts, one for each change, and one for each step.

extension RecordWriter {
  mutating func write(_ replay: Replay) {
    var (own, counts): (Replay, Counts) = (replay, (replay.changes.count, replay.steps.count))
    record { $0.code(&own, counts: &counts) }
    for var change in replay.changes { record { $0.code(&change) } }
    for var step in replay.steps { record { $0.code(&step) } }
  }
}

extension RecordReader {
  mutating func readReplay() throws -> Replay {
    var (replay, counts): (Replay, Counts) = (Replay(nodeCount: 0, firstWidth: 0), (0, 0))
    try record { $0.code(&replay, counts: &counts) }
    replay.changes = try list(of: counts.changes, NodeChange(.style, node: 0)) { $0.code(&$1) }
    replay.steps = try list(of: counts.steps, Replay.Step(changes: 0..<0, width: 0)) { $0.code(&$1) }
    return replay
  }
}

private typealias Counts = (changes: Int, steps: Int)

extension FieldCoder {
  fileprivate mutating func code(_ replay: inout Replay, counts: inout Counts) {
    code(whole: &counts.changes)
    code(whole: &counts.steps)
    code(whole: &replay.nodeCount)
    code(&replay.firstWidth)
  }

  fileprivate mutating func code(_ change: inout NodeChange) {
    code(choice: &change.kind)
    code(signed: &change.node)
    code(signed: &change.source)
    code(signed: &change.parent)
    code(signed: &change.index)
    code(signed: &change.oldParent)
    code(signed: &change.oldIndex)
  }

  fileprivate mutating func code(_ step: inout Replay.Step) {
    var (first, count): (Int, Int) = (step.changes.lowerBound, step.changes.count)
    code(whole: &first)
    code(whole: &count)
    code(&step.width)
    step.changes = first..<first + count
  }
}
