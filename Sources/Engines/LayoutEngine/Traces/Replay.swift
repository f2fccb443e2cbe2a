/// A trace as engines get it. Its nodes have numbers, and what they take from a change is a node of the script's scene.
package struct Replay: Equatable, Sendable {
  package struct Step: Equatable, Sendable {
    /// Its part of `Replay.changes`.
    package var changes: Range<Int>
    /// The viewport's width in this step.
    package var width: Float

    package init(changes: Range<Int>, width: Float) {
      self.changes = changes
      self.width = width
    }
  }

  package var changes: [NodeChange] = []
  package var steps: [Step] = []
  /// How many numbers the nodes take, from the first tree to the last.
  package var nodeCount: Int
  /// The width of the first layout.
  package var firstWidth: Float

  package init(nodeCount: Int, firstWidth: Float) {
    self.nodeCount = nodeCount
    self.firstWidth = firstWidth
  }

  /// The viewport after so many steps.
  package func viewport(after count: Int) -> Viewport {
    Viewport(width: count == 0 ? firstWidth : steps[count - 1].width)
  }

  /// Whether the step at an index changes nothing.
  package func isIdle(step: Int) -> Bool {
    steps[step].changes.isEmpty && steps[step].width == viewport(after: step).width
  }

  /// What the step at an index changes, as results name it: a kind of change, `width`, `mixed` or `idle`.
  package func kind(ofStep step: Int) -> String {
    var kinds: Set<String> = Set(Set(changes[steps[step].changes].map(\.kind)).map { "\($0)" })
    if steps[step].width != viewport(after: step).width { kinds.insert("width") }
    return kinds.count > 1 ? "mixed" : kinds.first ?? "idle"
  }
}

extension Script {
  /// Has the script replay a trace of its first cell, from the viewport of its first step. Each change adds one small
  /// cell to the scene at most.
  package mutating func addReplay(of trace: Trace) throws(TraceTree.Refusal) {
    var named: TraceTree = try TraceTree(scene.element(ofCell: 0))
    var tree: ReplayTree = ReplayTree(scene)
    var made: Replay = Replay(nodeCount: 0, firstWidth: steps[0].viewport.width)
    for step in trace.steps {
      let start: Int = made.changes.count
      for change in step {
        guard var numbered = try named.apply(change) else { continue }
        numbered.source = Int32(scene.appendSource(of: change, to: Int(numbered.node), in: tree) ?? -1)
        tree.apply(numbered, from: scene)
        made.changes.append(numbered)
      }
      made.steps.append(
        Replay.Step(changes: start..<made.changes.count, width: named.width ?? made.firstWidth))
    }
    made.nodeCount = named.boxes.count
    replay = made
  }
}

extension Scene {
  /// Adds the cell that a change takes its values from, if it takes any, and returns the index of its root. What the
  /// change leaves alone is shared with the node, so that a new style neither copies a text nor makes it look new.
  fileprivate mutating func appendSource(of change: Trace.Change, to number: Int, in tree: ReplayTree) -> Int?
  {
    let values: (content: ContentID?, style: Int32)
    switch change {
    case .style(let style, _): values = (tree.node(number).content, add(style))
    case .content(let content, _): values = (content.map { add($0) }, tree.node(number).styleIndex)
    case .insert(let element, _, _):
      let cell: Int = append(element)
      return nodeRange(ofCell: cell).lowerBound
    case .move, .remove, .width: return nil
    }
    defer { endCell() }
    return beginNode(Node(kind: .flex), childCount: 0, content: values.content, styleIndex: values.style)
  }
}
