import LayoutEngine

extension FuzzCase {
  typealias Change = (inout FuzzCase) -> Void

  /// The passes remove slots first, then steps, then nodes, and then properties.
  static var shrinkingPasses: [(FuzzCase) -> [Change]] {
    let ofWholeCase: [Change] = [
      { $0.direction = .ltr },
      { fuzzCase in fuzzCase.viewports = fuzzCase.viewports.map { Viewport(width: $0.width) } },
    ]
    return [
      \.slotCuts, \.stepCuts, { $0.inEveryCell(Simplification.cuts) },
      { $0.inEveryCell(Simplification.resets) },
      { _ in ofWholeCase },
    ]
  }

  /// Halving finds a slot that fails alone; dropping one at a time finds slots that fail together.
  private var slotCuts: [Change] {
    let halves: [Change] = [
      { $0.histories = Array($0.histories.prefix(max(1, $0.histories.count / 2))) },
      { $0.histories = Array($0.histories.dropFirst($0.histories.count / 2)) },
    ]
    let singles: [Change] = histories.map { history in
      { if $0.histories.count > 1 { $0.histories.removeAll { $0 == history } } }
    }
    return Array(repeatElement(halves, count: Int.bitWidth - histories.count.leadingZeroBitCount).joined())
      + singles
  }

  private var stepCuts: [Change] {
    let drops: [Change] = viewports.indices.reversed().map { step in
      { fuzzCase in
        guard fuzzCase.viewports.count > 1 else { return }
        fuzzCase.viewports.remove(at: step)
        for slot in fuzzCase.histories.indices { fuzzCase.histories[slot].remove(at: step) }
      }
    }
    let withoutEdits: Change = { fuzzCase in
      fuzzCase.histories = fuzzCase.histories.map { history in history.map { _ in history[0] } }
    }
    let withoutResizes: Change = { fuzzCase in
      fuzzCase.viewports = fuzzCase.viewports.map { _ in fuzzCase.viewports[0] }
    }
    return drops + [withoutEdits, withoutResizes]
  }

  private func inEveryCell(_ changes: ([Element]) -> [Simplification.Change]) -> [Change] {
    changes(histories.flatMap(\.self)).map { change in
      { fuzzCase in
        for slot in fuzzCase.histories.indices {
          for step in fuzzCase.viewports.indices { change(&fuzzCase.histories[slot][step]) }
        }
      }
    }
  }
}
