import LayoutEngine

extension TraceCase {
  typealias Change = (inout TraceCase) -> Void

  /// A try costs steps × nodes, so the boldest cuts come first. Then the passes remove steps, changes, nodes and
  /// properties.
  static var shrinkingPasses: [(TraceCase) -> [Change]] {
    let passes: [(TraceCase) -> [Change]] = [
      \.folds, \.prunings, \.stepCuts, \.changeCuts,
      { $0.inEveryElement(Simplification.cuts) }, { $0.inEveryElement(Simplification.resets) },
      { _ in [{ $0.direction = .ltr }] },
    ]
    return passes.map { pass in { pass($0).map(mending) } }
  }

  /// Most faults need only the last few steps, on the tree that the others lead to.
  private var folds: [Change] {
    sequence(first: 1) { 2 * $0 }.prefix { $0 < steps.count }.map { kept in
      { $0.fold(steps: max(0, $0.steps.count - kept)) }
    }
  }

  /// Most faults need only the nodes that the trace names, and a few around those and their ancestors.
  private var prunings: [Change] {
    [0, 1, 4, 32].map { reach in
      { trace in
        let named: Set<String> = Set(trace.steps.joined().flatMap(\.ids))
        trace.cell = trace.cell.pruned(to: named, reach: reach).element
      }
    }
  }

  /// Runs of steps go, from long to short. Each is counted from the end, so that a kept cut does not shift the next.
  private var stepCuts: [Change] {
    let drops: [Change] = Self.runs(in: steps.count).map { run in
      { $0.steps.removeSubrange(run.clamped(to: $0.steps.indices)) }
    }
    let merges: [Change] = steps.indices.dropFirst().reversed().map { step in
      { trace in
        guard step < trace.steps.count else { return }
        trace.steps[(step - 1)...step] = [trace.steps[step - 1] + trace.steps[step]]
      }
    }
    return drops + Array(repeating: { $0.fold(steps: 1) }, count: min(steps.count, 8)) + merges
  }

  private var changeCuts: [Change] {
    let drops: [Change] = steps.indices.reversed().flatMap { step in
      Self.runs(in: steps[step].count).map { run -> Change in
        { $0.steps[step].removeSubrange(run.clamped(to: $0.steps[step].indices)) }
      }
    }
    let foldFirst: Change = { trace in
      if !trace.steps[0].isEmpty { trace.fold([trace.steps[0].removeFirst()]) }
    }
    return drops + Array(repeating: foldFirst, count: min(steps[0].count, 8))
  }

  /// The whole, its halves, its quarters and so on down to single items, each size from the end to the start.
  private static func runs(in count: Int) -> [Range<Int>] {
    sequence(first: max(1, count)) { $0 > 1 ? ($0 + 1) / 2 : nil }.flatMap { length in
      stride(from: 0, to: count, by: length).reversed().map { $0..<$0 + length }
    }
  }

  private func inEveryElement(_ changes: ([Element]) -> [Simplification.Change]) -> [Change] {
    changes(elements).map { change in { $0.updateElements(change) } }
  }

  /// The change, followed by what it takes to leave a trace that can be replayed. If there is none, nothing changes.
  private static func mending(after change: @escaping Change) -> Change {
    { trace in
      var changed: TraceCase = trace
      change(&changed)
      guard changed != trace, !changed.steps.isEmpty, let steps = try? changed.possibleSteps() else { return }
      changed.steps = steps
      trace = changed
    }
  }

  /// The steps without the changes whose nodes are gone, and with every place among the children that are left.
  private func possibleSteps() throws -> [[Trace.Change]] {
    var tree: TraceTree = try TraceTree(cell)
    return try steps.map { step in
      try step.compactMap { change in
        let numbers: [Int] = change.ids.compactMap { try? tree.number(of: $0) }
        guard numbers.count == change.ids.count else { return nil }
        var fitted: Trace.Change = change
        if case .insert(let element, let parent, let index) = change {
          fitted = .insert(element, into: parent, at: min(index, tree.boxes[numbers[0]].children.count))
        } else if case .move(let id, let parent, let index) = change {
          let others: Int = tree.boxes[numbers[1]].children.count { $0 != numbers[0] }
          fitted = .move(id, into: parent, at: min(index, others))
        }
        try tree.apply(fitted)
        return fitted
      }
    }
  }
}

extension Element {
  /// Keeps the named nodes and their ancestors. Of other children it keeps the first `reach`, and those within `reach`
  /// of one that is needed.
  fileprivate func pruned(to named: Set<String>, reach: Int) -> (element: Element, isNeeded: Bool) {
    let parts: [(element: Element, isNeeded: Bool)] = children.map { $0.pruned(to: named, reach: reach) }
    var rest: Element = self
    rest.children = parts.indices.filter { index in
      index < reach || parts[max(0, index - reach)...].prefix(2 * reach + 1).contains(where: \.isNeeded)
    }.map { parts[$0].element }
    return (rest, id.map(named.contains) == true || parts.contains(where: \.isNeeded))
  }
}
