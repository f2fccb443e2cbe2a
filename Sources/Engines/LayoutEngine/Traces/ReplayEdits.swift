/// A replay as edits, for an engine that does not name `Feature.replay`.
///
/// Each edit needs a whole cell, and the engine must have all cells when its context is made. So the steps come in
/// chunks of a bounded size, each for a context of its own.
package struct ReplayEdits {
  package struct Chunk {
    /// Its first cell is the tree before its steps.
    package var scene: Scene
    package var steps: [Script.Step] = []
    /// For each step, the numbers of the nodes after it, in pre-order.
    package var numbers: [[Int32]] = []
  }

  /// A chunk ends once its cells have this many nodes.
  package static let nodesInChunk: Int = 400_000

  private let scene: Scene
  private let replay: Replay
  private let features: Set<Feature>
  private var tree: ReplayTree
  private var done: Int = 0

  package init(_ replay: Replay, of scene: Scene, for features: Set<Feature>) {
    (self.scene, self.replay, self.features) = (scene, replay, features)
    tree = ReplayTree(scene)
  }

  /// The next steps: one at least.
  package mutating func nextChunk(ofNodes limit: Int = nodesInChunk) -> Chunk {
    var script: Script = Script(scene: tree.scene(sharing: scene))
    var numbers: [[Int32]] = []
    var order: [Int32] = tree.preorder()
    repeat {
      let changes: ArraySlice<NodeChange> = replay.changes[replay.steps[done].changes]
      let edits: [Edit] =
        replay.replacesCell(inStep: done, for: features)
        ? [replacing(changes, in: &script.scene, order: &order)]
        : editing(changes, in: &script.scene, order: &order)
      done += 1
      script.steps.append(Script.Step(edits: edits, viewport: replay.viewport(after: done)))
      numbers.append(order)
    } while done < replay.steps.count && script.scene.nodes.count < limit
    return Chunk(scene: script.scene, steps: script.steps(for: features), numbers: numbers)
  }

  private mutating func replacing(
    _ changes: ArraySlice<NodeChange>, in cells: inout Scene, order: inout [Int32]
  )
    -> Edit
  {
    for change in changes { tree.apply(change, from: scene) }
    order = tree.preorder()
    return Edit(slot: 0, change: .replace, cell: tree.append(to: &cells))
  }

  /// `order` is the tree's pre-order, and stays so. Updates that follow each other share the cell after the last.
  private mutating func editing(
    _ changes: ArraySlice<NodeChange>, in cells: inout Scene, order: inout [Int32]
  )
    -> [Edit]
  {
    var edits: [Edit] = []
    var updated: Set<Int32> = []
    func endUpdates() {
      guard !updated.isEmpty else { return }
      let cell: Int = tree.append(to: &cells)
      for position in order.indices where updated.contains(order[position]) {
        edits.append(Edit(slot: 0, change: .update(node: position), cell: cell))
      }
      updated = []
    }
    for change in changes {
      guard !change.isUpdate else {
        tree.apply(change, from: scene)
        updated.insert(change.node)
        continue
      }
      endUpdates()
      if change.kind != .insert, let position = order.firstIndex(of: change.node) {
        if change.kind == .move { tree.detach(change) } else { tree.apply(change, from: scene) }
        edits.append(Edit(slot: 0, change: .remove(node: position), cell: tree.append(to: &cells)))
      }
      if change.kind == .move { tree.attach(change) }
      if change.kind == .insert { tree.apply(change, from: scene) }
      order = tree.preorder()
      guard let position = order.firstIndex(of: change.node) else { continue }
      edits.append(Edit(slot: 0, change: .insert(node: position), cell: tree.append(to: &cells)))
    }
    endUpdates()
    return edits
  }
}

extension Replay {
  /// Whether an engine that names `features` gets a whole new cell in the step at an index: because it lacks an edit,
  /// or because the cells of the step's edits would be more than a chunk.
  package func replacesCell(inStep step: Int, for features: Set<Feature>) -> Bool {
    guard !features.contains(.replay) else { return false }
    var (cells, followsUpdate): (Int, Bool) = (0, false)
    for change in changes[steps[step].changes] {
      guard change.edits.allSatisfy(features.contains) else { return true }
      if !(change.isUpdate && followsUpdate) { cells += change.edits.count }
      followsUpdate = change.isUpdate
    }
    return cells > max(2, ReplayEdits.nodesInChunk / nodeCount)
  }
}

extension NodeChange {
  fileprivate var isUpdate: Bool { kind == .style || kind == .content }

  fileprivate var edits: [Feature] {
    switch kind {
    case .style, .content: [.update]
    case .insert: [.insert]
    case .move: [.remove, .insert]
    case .remove: [.remove]
    }
  }
}
