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
    var cycle: Cycle?
    let steps: [Step] = Array(unsafeUninitializedCapacity: graph.steps.count) { sorted, count in
      cycle = sort(graph, into: sorted)
      count = cycle == nil ? graph.steps.count : 0
    }
    if let cycle { throw cycle }
    return steps
  }

  /// Writes each of the graph's steps once, unless it finds a cycle.
  private static func sort(_ graph: borrowing BlockInputs, into sorted: UnsafeMutableBufferPointer<Step>)
    -> Cycle?
  {
    var states: Buffer<State> = Buffer(repeating: .waiting, count: graph.blockCount)
    var written: Int = 0
    // This uses an explicit stack, because a chain of references can be too long for recursion.
    var path: Buffer<Visit> = Buffer(capacity: 32)
    for first in 0..<graph.blockCount where states[first] == .waiting {
      var visit: Visit = Visit(block: first, input: graph.inputs(of: first).lowerBound)
      states[first] = .onPath
      while true {
        guard visit.input < graph.inputs(of: visit.block).upperBound else {
          let steps: Range<Int> = graph.steps(of: visit.block)
          var index: Int = steps.upperBound
          while index > steps.lowerBound {
            index &-= 1
            sorted.initializeElement(at: written, to: graph.steps[index])
            written &+= 1
          }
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
          return Cycle(slots: path.elements.drop { $0.block != writer }.map { graph.output(of: $0.block) })
        }
        states[writer] = .onPath
        visit = Visit(block: writer, input: graph.inputs(of: writer).lowerBound)
      }
    }
    return nil
  }
}
