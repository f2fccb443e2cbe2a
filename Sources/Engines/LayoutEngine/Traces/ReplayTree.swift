/// The cell of a `Replay` after some of its changes. Its nodes refer to the styles and contents of the script's scene.
package struct ReplayTree {
  private struct Box {
    /// The index in the scene of the node that it was made from, which has its `id`.
    let origin: Int32
    var parent: Int32
    var children: [Int32] = []
    var isRemoved: Bool = false
  }

  /// By number.
  private var boxes: [Box] = []
  private var values: [Node] = []

  /// The scene's first cell.
  package init(_ scene: Scene) { add(subtreeAt: 0, of: scene, below: -1) }

  /// Whether a number is that of a node which is in the tree now.
  package func contains(_ number: Int) -> Bool { boxes.indices.contains(number) && !boxes[number].isRemoved }

  /// A node's own values and its count of children.
  func node(_ number: Int) -> Node {
    var node: Node = values[number]
    node.childCount = Int32(boxes[number].children.count)
    return node
  }

  func parent(of number: Int) -> Int? { boxes[number].parent < 0 ? nil : Int(boxes[number].parent) }

  func children(of number: Int) -> [Int32] { boxes[number].children }

  /// The numbers of a node and of all below it, in pre-order.
  package func preorder(from root: Int32 = 0) -> [Int32] {
    var (found, waiting): ([Int32], [Int32]) = ([], [root])
    while let next = waiting.popLast() {
      found.append(next)
      waiting += boxes[Int(next)].children.reversed()
    }
    return found
  }

  package mutating func apply(_ change: NodeChange, from scene: Scene) {
    let number: Int = Int(change.node)
    switch change.kind {
    case .style, .content:
      values[number] = scene.nodes[Int(change.source)]
    case .insert:
      add(subtreeAt: Int(change.source), of: scene, below: -1)
      attach(change)
    case .move:
      detach(change)
      attach(change)
    case .remove:
      detach(change)
      for gone in preorder(from: change.node) { boxes[Int(gone)].isRemoved = true }
    }
  }

  /// The first half of a move.
  mutating func detach(_ change: NodeChange) {
    boxes[Int(change.oldParent)].children.remove(at: Int(change.oldIndex))
  }

  /// The second half of a move.
  mutating func attach(_ change: NodeChange) {
    boxes[Int(change.parent)].children.insert(change.node, at: Int(change.index))
    boxes[Int(change.node)].parent = change.parent
  }

  /// A scene whose one cell is the tree as it is now. `original` is the script's scene, whose measurers serve it too.
  package func scene(sharing original: Scene) -> Scene {
    var scene: Scene = Scene(withContentsOf: original)
    scene.styleTable = original.styleTable
    append(to: &scene)
    return scene
  }

  /// The same with each node's `id`, which takes longer.
  package func labelledScene(sharing original: Scene) -> Scene {
    var labelled: Scene = scene(sharing: original)
    for (position, number) in preorder().enumerated() {
      labelled.labels[position] = original.labels[Int(boxes[Int(number)].origin)]
    }
    return labelled
  }

  /// Adds the tree as a cell to a scene that `scene(sharing:)` made, and returns the cell's index.
  @discardableResult
  func append(to scene: inout Scene) -> Int {
    append(0, to: &scene.nodes)
    return scene.endCell()
  }

  private func append(_ number: Int, to nodes: inout [Node]) {
    let index: Int = nodes.count
    nodes.append(node(number))
    for child in boxes[number].children { append(Int(child), to: &nodes) }
    nodes[index].subtreeSize = Int32(nodes.count - index)
  }

  private mutating func add(subtreeAt index: Int, of scene: Scene, below parent: Int32) {
    let number: Int = boxes.count
    boxes.append(Box(origin: Int32(index), parent: parent))
    values.append(scene.nodes[index])
    for child in scene.children(of: index) {
      boxes[number].children.append(Int32(boxes.count))
      add(subtreeAt: child, of: scene, below: Int32(number))
    }
  }
}
