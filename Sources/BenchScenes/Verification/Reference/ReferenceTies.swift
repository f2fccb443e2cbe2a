import LayoutEngine

extension ReferenceLayout {
  /// Moves each tied layer onto its target. A layer waits until its own ancestors, its target and the
  /// target's ancestors have moved, if they are tied too.
  mutating func moveTiedLayers() {
    var waiting: Set<Int> = Set(
      range.filter { layer in
        self[layer].isShown && scene.tie(of: scene.nodes[layer]).map { self[$0.target].isShown } == true
      })
    guard !waiting.isEmpty else { return }
    var parents: [Int: Int] = [:]
    for parent in range {
      for child in scene.children(of: parent) { parents[child] = parent }
    }
    func ancestry(_ index: Int) -> [Int] { Array(sequence(first: index) { parents[$0] }) }

    // This uses an explicit stack, because a chain of ties can be too long for recursion.
    var stack: [Int] = waiting.sorted(by: >)
    while let layer = stack.last {
      guard waiting.contains(layer), let tie = scene.tie(of: scene.nodes[layer]) else {
        stack.removeLast()
        continue
      }
      let above: [Int] = Array(ancestry(layer).dropFirst())
      let target: [Int] = ancestry(tie.target)
      if let first = (above + target).first(where: waiting.contains) {
        stack.append(first)
        continue
      }
      let own: Node = scene.nodes[layer]
      let x: Double = target.reduce(0) { $0 + self[$1].x } - above.reduce(0) { $0 + self[$1].x }
      let y: Double = target.reduce(0) { $0 + self[$1].y } - above.reduce(0) { $0 + self[$1].y }
      self[layer].x = x + Double(tie.x) * self[tie.target].width - Double(own.x) * self[layer].width
      self[layer].y = y + Double(tie.y) * self[tie.target].height - Double(own.y) * self[layer].height
      waiting.remove(layer)
    }
  }
}
