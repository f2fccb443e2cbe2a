/// Sorts the blocks of a draft topologically, so that each runs after those whose results it reads.
enum BlockOrder {
  /// The block of each slot reads the next slot, and the last one reads the first.
  struct Cycle: Error {
    let slots: [Slot]

    /// The elements of the cycle, each once. Numbers from `count` on are temporary guides, and are left out.
    func elements(below count: Int) -> [Int] {
      var seen: Set<Int> = []
      return slots.map(\.element).filter { $0 < count && seen.insert($0).inserted }
    }
  }

  private enum State {
    case waiting, onPath, sorted
  }

  /// A value that no block of the draft stores is assumed to be known before the draft runs.
  static func sorted(_ draft: Draft) throws(Cycle) -> [Step] {
    let graph: BlockInputs = BlockInputs(draft.steps)
    // For each quantity, the block that stores it, or -1.
    var writers: [Int32] = Array(repeating: -1, count: 2 * draft.slotCount)
    for (number, block) in graph.blocks.enumerated() { writers[block.output.index] = Int32(number) }
    var states: [State] = Array(repeating: .waiting, count: graph.blocks.count)
    var sorted: [Step] = []
    sorted.reserveCapacity(graph.steps.count)
    // This uses an explicit stack, because a chain of references can be too long for recursion.
    var path: [(block: Int, inputs: Range<Int>)] = []
    func enter(_ block: Int) {
      states[block] = .onPath
      path.append((block, graph.blocks[block].inputs))
    }
    for first in graph.blocks.indices where states[first] == .waiting {
      enter(first)
      while let block = path.last?.block {
        guard let input = path[path.count - 1].inputs.popFirst() else {
          for index in graph.blocks[block].steps.reversed() { sorted.append(graph.steps[index]) }
          states[block] = .sorted
          path.removeLast()
          continue
        }
        let writer: Int = Int(writers[graph.inputs[input].index])
        guard writer >= 0, states[writer] != .sorted else { continue }
        guard states[writer] == .waiting else {
          throw Cycle(slots: path.drop { $0.block != writer }.map { graph.blocks[$0.block].output.slot })
        }
        enter(writer)
      }
    }
    return sorted
  }
}
