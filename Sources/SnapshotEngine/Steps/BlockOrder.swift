/// Puts the blocks of a draft in an order in which each follows those whose results it reads.
enum BlockOrder {
  /// The block of each slot reads the next slot, and the last the first.
  struct Cycle: Error {
    let slots: [Slot]
  }

  private enum State {
    case waiting, onPath, sorted
  }

  /// What no block of the draft stores is taken to be known before it.
  static func sorted(_ draft: [Step]) throws(Cycle) -> [Step] {
    let blocks: [BlockInputs] = split(draft)
    let writers: [Quantity: Int] = Dictionary(uniqueKeysWithValues: zip(blocks.map(\.output), blocks.indices))
    var states: [State] = Array(repeating: .waiting, count: blocks.count)
    var sorted: [Step] = []
    // A stack rather than recursion, since a chain of references can be as long as the draft.
    var path: [(block: Int, inputs: ArraySlice<Quantity>)] = []
    func enter(_ block: Int) {
      states[block] = .onPath
      path.append((block, blocks[block].inputs[...]))
    }
    for first in blocks.indices where states[first] == .waiting {
      enter(first)
      while let block = path.last?.block {
        guard let input = path[path.count - 1].inputs.popFirst() else {
          sorted += blocks[block].steps
          states[block] = .sorted
          path.removeLast()
          continue
        }
        guard let writer = writers[input], states[writer] != .sorted else { continue }
        guard states[writer] == .waiting else {
          throw Cycle(slots: path.drop { $0.block != writer }.map { blocks[$0.block].output.slot })
        }
        enter(writer)
      }
    }
    return sorted
  }

  private static func split(_ draft: [Step]) -> [BlockInputs] {
    var blocks: [BlockInputs] = []
    var start: Int = 0
    for (index, step) in draft.enumerated() where step.operation == .fill || step.operation == .place {
      blocks.append(BlockInputs(constraints: draft[start..<index], last: step))
      start = index + 1
    }
    return blocks
  }
}
