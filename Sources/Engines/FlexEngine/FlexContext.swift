import FlexLibrary
import LayoutEngine

/// One `FlexTree` that holds a root for each cell.
final class FlexContext: EngineContext {
  /// A cell of the context.
  private struct Slot {
    /// The cell's nodes in pre-order, as an app keeps a node in each of its views.
    var nodes: [FlexTree.NodeID]
    /// The scene's cell that the slot shows.
    var cell: Int
  }

  private let scene: Scene
  private let tree: FlexTree
  @exclusivity(unchecked) private var slots: [Slot] = []

  init(scene: Scene, cells: Range<Int>, measurer: TextMeasurer) {
    self.scene = scene
    tree = FlexTree(measurer: SceneMeasurer(measurer: measurer))
    slots = cells.map { Slot(nodes: makeSubtree(at: scene.nodeRange(ofCell: $0).lowerBound), cell: $0) }
  }

  func layout(_ range: Range<Int>, in viewport: Viewport) {
    for index in range { tree.layout(slots[index].nodes[0], in: viewport, direction: scene.direction) }
  }

  func writeFrames(of range: Range<Int>, to frames: UnsafeMutableBufferPointer<Frame>) {
    var written: Int = 0
    for index in range {
      let rest: UnsafeMutableBufferPointer<Frame> = frames.extracting(written...)
      var span: MutableSpan<Frame> = rest.mutableSpan
      let nodes: [FlexTree.NodeID] = slots[index].nodes
      tree.copyFrames(of: nodes.span, to: &span)
      written += nodes.count
    }
  }

  func apply(_ edits: [Edit]) {
    for edit in edits { apply(edit, to: &slots[edit.slot]) }
  }

  private func apply(_ edit: Edit, to slot: inout Slot) {
    let start: Int = scene.nodeRange(ofCell: edit.cell).lowerBound
    switch edit.change {
    case .update(let position):
      update(slot.nodes[position], to: start + position)
    case .rebind:
      for position in slot.nodes.indices where scene.nodes[start + position].childCount == 0 {
        update(slot.nodes[position], to: start + position)
      }
    case .insert(let position):
      let place: (parent: Int, index: Int) = place(of: start + position, under: start)
      let added: [FlexTree.NodeID] = makeSubtree(at: start + position)
      tree.setContentID(nil, of: slot.nodes[place.parent - start])
      tree.insert(added[0], into: slot.nodes[place.parent - start], at: place.index)
      slot.nodes.insert(contentsOf: added, at: position)
    case .remove(let position):
      let removed: Node = scene.nodes[scene.nodeRange(ofCell: slot.cell).lowerBound + position]
      tree.remove(slot.nodes[position])
      slot.nodes.removeSubrange(position..<position + Int(removed.subtreeSize))
    default:
      tree.remove(slot.nodes[0])
      slot.nodes.removeAll(keepingCapacity: true)
      makeSubtree(at: start, listingIn: &slot.nodes)
    }
    slot.cell = edit.cell
  }

  /// Gives a node the style and the content of the scene's node at `index`.
  private func update(_ node: FlexTree.NodeID, to index: Int) {
    let source: Node = scene.nodes[index]
    tree.setStyle(scene.style(of: source), of: node)
    if source.childCount == 0 { tree.setContentID(source.content?.rawValue, of: node) }
  }

  /// Builds the scene's node at `index` and all below it, and returns the nodes in pre-order.
  private func makeSubtree(at index: Int) -> [FlexTree.NodeID] {
    var nodes: [FlexTree.NodeID] = []
    makeSubtree(at: index, listingIn: &nodes)
    return nodes
  }

  /// `nodes` must be empty.
  private func makeSubtree(at index: Int, listingIn nodes: inout [FlexTree.NodeID]) {
    let source: Node = scene.nodes[index]
    let root: FlexTree.NodeID = tree.makeNode(scene.style(of: source))
    if source.childCount == 0, let content = source.content { tree.setContentID(content.rawValue, of: root) }
    let count: Int = Int(source.subtreeSize)
    if nodes.capacity < count {
      nodes = Array(repeating: root, count: count)
    } else {
      nodes += repeatElement(root, count: count)
    }
    var list: MutableSpan<FlexTree.NodeID> = nodes.mutableSpan
    makeChildren(at: 0, under: index, listingIn: &list)
  }

  /// Builds all below the node at a pre-order position of the subtree that starts at the scene's node `root`.
  private func makeChildren(
    at position: Int, under root: Int, listingIn nodes: inout MutableSpan<FlexTree.NodeID>
  ) {
    let parent: FlexTree.NodeID = nodes[position]
    let end: Int = position + Int(scene.nodes[root + position].subtreeSize)
    var child: Int = position + 1
    while child < end {
      let source: Node = scene.nodes[root &+ child]
      if source.subtreeSize == 1, let content = source.content {
        nodes[child] = tree.makeLeaf(
          scene.style(of: source), contentID: content.rawValue, appendingTo: parent)
      } else {
        nodes[child] = tree.makeNode(scene.style(of: source), appendingTo: parent)
        if source.subtreeSize > 1 { makeChildren(at: child, under: root, listingIn: &nodes) }
      }
      child &+= Int(source.subtreeSize)
    }
  }

  /// The parent of the scene's node at `target`, and the node's index among its siblings.
  private func place(of target: Int, under root: Int) -> (parent: Int, index: Int) {
    var (parent, index, current): (Int, Int, Int) = (root, 0, root + 1)
    while current < target {
      let end: Int = current + Int(scene.nodes[current].subtreeSize)
      (parent, index, current) = target < end ? (current, 0, current + 1) : (parent, index + 1, end)
    }
    return (parent, index)
  }
}

/// Passes the tree's questions about text to the harness.
private final class SceneMeasurer: FlexMeasurer {
  private let measurer: TextMeasurer

  init(measurer: TextMeasurer) { self.measurer = measurer }

  func size(ofContent contentID: Int32, width: Float) -> Size {
    measurer.size(of: ContentID(rawValue: contentID), width: width)
  }

  func minContentWidth(ofContent contentID: Int32) -> Float {
    measurer.minContentWidth(of: ContentID(rawValue: contentID))
  }

  func baseline(ofContent contentID: Int32) -> Float? {
    measurer.baseline(of: ContentID(rawValue: contentID))
  }
}
