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

  /// A block that waits for its inputs from `input` on.
  private struct Visit {
    let block: Int
    var input: Int
  }

  /// A value that no block of the draft stores is assumed to be known before the draft runs.
  static func sorted(_ graph: borrowing BlockInputs) throws(Cycle) -> [Step] {
    var states: Buffer<State> = Buffer(repeating: .waiting, count: graph.blocks.count)
    var sorted: Buffer<Step> = Buffer(capacity: graph.steps.count)
    // This uses an explicit stack, because a chain of references can be too long for recursion.
    var path: Buffer<Visit> = Buffer(capacity: 32)
    for first in 0..<graph.blocks.count where states[first] == .waiting {
      var visit: Visit = Visit(block: first, input: graph.blocks[first].inputs.lowerBound)
      states[first] = .onPath
      while true {
        guard visit.input < graph.blocks[visit.block].inputs.upperBound else {
          for index in graph.blocks[visit.block].steps.reversed() { sorted.append(graph.steps[index]) }
          states[visit.block] = .sorted
          guard let earlier = path.elements.last else { break }
          visit = earlier
          path.keepFirst(path.count &- 1)
          continue
        }
        let writer: Int = Int(graph.writers[Int(graph.inputs[visit.input])])
        visit.input &+= 1
        guard writer >= 0, states[writer] != .sorted else { continue }
        path.append(visit)
        guard states[writer] == .waiting else {
          throw Cycle(slots: path.elements.drop { $0.block != writer }.map { graph.blocks[$0.block].output })
        }
        states[writer] = .onPath
        visit = Visit(block: writer, input: graph.blocks[writer].inputs.lowerBound)
      }
    }
    return Array(sorted.elements)
  }
}
