extension Script {
  /// Like `Scene.containsBox`, and for the tree after each step of the replay too.
  func containsBox(where matches: (Node, Scene.ParentBox) -> Bool) -> Bool {
    if scene.containsBox(where: matches) { return true }
    guard let replay else { return false }
    var boxes: ReplayBoxes = ReplayBoxes(scene: scene, tree: ReplayTree(scene))
    return replay.steps.contains { step in
      boxes.apply(replay.changes[step.changes]).contains { number, withDescendants in
        boxes.contains(from: number, withDescendants: withDescendants, where: matches)
      }
    }
  }
}

/// Finds the boxes that a step of a replay changes or gives another parent, without visiting the others.
private struct ReplayBoxes {
  let scene: Scene
  var tree: ReplayTree

  /// Returns the nodes to look at again, each with whether those below it need that too.
  mutating func apply(_ changes: ArraySlice<NodeChange>) -> [Int: Bool] {
    var touched: [Int: Bool] = [:]
    for change in changes {
      let number: Int = Int(change.node)
      let reachesDown: Bool =
        switch change.kind {
        case .style: !style(number).holdsBoxes(like: scene.style(of: scene.nodes[Int(change.source)]))
        case .content, .remove: false
        case .insert, .move: true
        }
      tree.apply(change, from: scene)
      touched[number] = touched[number] == true || reachesDown
      for parent in [change.parent, change.oldParent] where parent >= 0 {
        touched[Int(parent)] = touched[Int(parent)] == true
      }
    }
    return touched.filter { tree.contains($0.key) }
  }

  func contains(from number: Int, withDescendants: Bool, where matches: (Node, Scene.ParentBox) -> Bool)
    -> Bool
  {
    let ancestors: [Int] = Array(sequence(first: number, next: tree.parent(of:)).dropFirst())
    guard !ancestors.contains(where: { style($0).display == .hidden }) else { return false }
    var waiting: [(number: Int, parent: Int?)] = [(number, ancestors.first(where: hasBox))]
    while let (next, parent) = waiting.popLast() {
      guard style(next).display != .hidden else { continue }
      if hasBox(next), let parent, matches(tree.node(next), (tree.node(parent), parent == 0)) { return true }
      guard withDescendants else { break }
      let container: Int? = hasBox(next) ? next : parent
      waiting += tree.children(of: next).map { (Int($0), container) }
    }
    return false
  }

  private func style(_ number: Int) -> FlexStyle { scene.style(of: tree.node(number)) }

  private func hasBox(_ number: Int) -> Bool { number == 0 || style(number).display != .contents }
}
