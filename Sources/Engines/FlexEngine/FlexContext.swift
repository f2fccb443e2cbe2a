import FlexLibrary
import LayoutEngine

/// One `FlexTree` that holds a root for each cell.
final class FlexContext: EngineContext {
  /// A cell of the context.
  private struct Slot {
    /// Where the cell's nodes lie in `nodes`.
    var start: Int
    var count: Int
    /// How many nodes have room there.
    var capacity: Int
  }

  private let scene: Scene
  private let tree: FlexTree
  @exclusivity(unchecked) private var slots: [Slot] = []
  /// The nodes of each cell in pre-order, as an app keeps a node in each of its views.
  @exclusivity(unchecked) private var nodes: [FlexTree.NodeID] = []
  /// Those of the scene's styles that nodes were made with so far.
  @exclusivity(unchecked) private var styles: [FlexTree.StyleID?]

  init(scene: Scene, cells: Range<Int>, measurer: TextMeasurer) {
    self.scene = scene
    tree = FlexTree(measurer: SceneMeasurer(measurer: measurer))
    styles = Array(repeating: nil, count: scene.styles.count)
    let all: Range<Int> = scene.nodeRange(ofCells: cells)
    slots = cells.map { cell in
      let own: Range<Int> = scene.nodeRange(ofCell: cell)
      let root: FlexTree.NodeID = makeRoot(at: own.lowerBound)
      if nodes.isEmpty { nodes = Array(repeating: root, count: all.count) }
      let start: Int = own.lowerBound - all.lowerBound
      makeDescendants(of: root, at: own.lowerBound, listingFrom: start, in: &nodes)
      return Slot(start: start, count: own.count, capacity: own.count)
    }
  }

  func layout(_ range: Range<Int>, in viewport: Viewport) {
    for index in range { tree.layout(nodes[slots[index].start], in: viewport, direction: scene.direction) }
  }

  func writeFrames(of range: Range<Int>, to frames: UnsafeMutableBufferPointer<Frame>) {
    let (list, slots): ([FlexTree.NodeID], [Slot]) = (nodes, slots)
    let all: Span<FlexTree.NodeID> = list.span
    var written: Int = 0
    for slot in slots[range] {
      let rest: UnsafeMutableBufferPointer<Frame> = frames.extracting(written...)
      var span: MutableSpan<Frame> = rest.mutableSpan
      tree.copyFrames(of: all.extracting(slot.start..<slot.start &+ slot.count), to: &span)
      written &+= slot.count
    }
  }

  func apply(_ edits: [Edit]) {
    for edit in edits { apply(edit, to: &slots[edit.slot]) }
  }

  private func apply(_ edit: Edit, to slot: inout Slot) {
    let new: Range<Int> = scene.nodeRange(ofCell: edit.cell)
    let first: Int = new.lowerBound
    if new.count > slot.capacity { moveToEnd(&slot, capacity: max(new.count, 2 * slot.capacity)) }
    switch edit.change {
    case .update(let position):
      update(nodes[slot.start + position], to: first + position)
    case .rebind:
      for position in 0..<slot.count where scene.nodes[first + position].childCount == 0 {
        update(nodes[slot.start + position], to: first + position)
      }
    case .insert(let position):
      let parent: FlexTree.NodeID = nodes[slot.start + edit.parent]
      for index in (slot.start + position..<slot.start + slot.count).reversed() {
        nodes[index + new.count - slot.count] = nodes[index]
      }
      let added: FlexTree.NodeID = makeRoot(at: first + position)
      makeDescendants(of: added, at: first + position, listingFrom: slot.start + position, in: &nodes)
      tree.setContentID(nil, of: parent)
      tree.insert(added, into: parent, at: edit.index)
    case .remove(let position):
      tree.remove(nodes[slot.start + position])
      for index in slot.start + position..<slot.start + new.count {
        nodes[index] = nodes[index + slot.count - new.count]
      }
    default:
      tree.remove(nodes[slot.start])
      makeDescendants(of: makeRoot(at: first), at: first, listingFrom: slot.start, in: &nodes)
    }
    slot.count = new.count
  }

  /// Gives a slot more room. Its old place stays unused.
  private func moveToEnd(_ slot: inout Slot, capacity: Int) {
    let end: Int = nodes.count
    nodes += repeatElement(nodes[slot.start], count: capacity)
    for position in 0..<slot.count { nodes[end + position] = nodes[slot.start + position] }
    (slot.start, slot.capacity) = (end, capacity)
  }

  /// Gives a node the style and the content of the scene's node at `index`.
  private func update(_ node: FlexTree.NodeID, to index: Int) {
    let source: Node = scene.nodes[index]
    restyle(node, as: source)
    if source.childCount == 0 { tree.setContentID(source.content?.rawValue, of: node) }
  }

  /// A change registers no style, since the tree would keep every style that a node ever had.
  private func restyle(_ node: FlexTree.NodeID, as source: Node) {
    let number: Int = Int(scene.styleIndex(of: source))
    guard let style = styles[number] else { return tree.setStyle(scene.styles.span[number], of: node) }
    tree.setStyle(style, of: node)
  }

  /// Builds the scene's node at `index`, without its children.
  private func makeRoot(at index: Int) -> FlexTree.NodeID {
    let source: Node = scene.nodes[index]
    let root: FlexTree.NodeID = tree.makeNode(scene.style(of: source))
    if source.childCount == 0, let content = source.content { tree.setContentID(content.rawValue, of: root) }
    return root
  }

  /// Builds all below the scene's node at `index`, and lists the subtree in `nodes` from `start` on.
  private func makeDescendants(
    of root: FlexTree.NodeID, at index: Int, listingFrom start: Int, in nodes: inout [FlexTree.NodeID]
  ) {
    var list: MutableSpan<FlexTree.NodeID> = nodes.mutableSpan
    list[start] = root
    makeChildren(at: start, shiftedBy: index - start, listingIn: &list)
  }

  /// Builds all below the node at a position of the list. Adding `shift` to a position gives the scene's node.
  private func makeChildren(
    at position: Int, shiftedBy shift: Int, listingIn nodes: inout MutableSpan<FlexTree.NodeID>
  ) {
    let parent: FlexTree.NodeID = nodes[position]
    let end: Int = position + Int(scene.nodes[position + shift].subtreeSize)
    var child: Int = position + 1
    while child < end {
      let source: Node = scene.nodes[child &+ shift]
      let number: Int = Int(scene.styleIndex(of: source))
      let style: FlexTree.StyleID = styles[number] ?? registerStyle(at: number)
      if source.subtreeSize == 1, let content = source.content {
        nodes[child] = tree.makeLeaf(style, contentID: content.rawValue, appendingTo: parent)
      } else {
        nodes[child] = tree.makeNode(style, appendingTo: parent)
        if source.subtreeSize > 1 { makeChildren(at: child, shiftedBy: shift, listingIn: &nodes) }
      }
      child &+= Int(source.subtreeSize)
    }
  }

  @inline(never) private func registerStyle(at number: Int) -> FlexTree.StyleID {
    let style: FlexTree.StyleID = tree.register(scene.styles.span[number])
    styles[number] = style
    return style
  }
}

/// A node's number is its position in `nodes`, and its tag.
extension FlexContext: ReplayContext {
  func beginReplay(nodeCount: Int) {
    setTags(nodes.indices)
    nodes += repeatElement(nodes[0], count: nodeCount - nodes.count)
    tree.trackChangedFrames()
  }

  func apply(_ changes: UnsafeBufferPointer<NodeChange>) {
    for change in changes {
      let (number, source): (Int, Int) = (Int(change.node), Int(change.source))
      switch change.kind {
      case .style: restyle(nodes[number], as: scene.nodes[source])
      case .content: tree.setContentID(scene.nodes[source].content?.rawValue, of: nodes[number])
      case .insert:
        makeDescendants(of: makeRoot(at: source), at: source, listingFrom: number, in: &nodes)
        setTags(number..<number + Int(scene.nodes[source].subtreeSize))
        tree.insert(nodes[number], into: nodes[Int(change.parent)], at: Int(change.index))
      case .move where change.parent == change.oldParent:
        tree.move(nodes[number], by: Int(change.index - change.oldIndex))
      case .move: tree.move(nodes[number], into: nodes[Int(change.parent)], at: Int(change.index))
      case .remove: tree.remove(nodes[number])
      @unknown default: fatalError("flex does not know the change \(change.kind)")
      }
    }
  }

  func writeChangedFrames(to frames: UnsafeMutableBufferPointer<NodeFrame>) -> Int {
    var count: Int = 0
    tree.forEachChangedFrame { _, tag, frame in
      frames[count] = NodeFrame(node: Int32(truncatingIfNeeded: tag ?? -1), frame: frame)
      count &+= 1
    }
    return count
  }

  private func setTags(_ numbers: Range<Int>) {
    for number in numbers { tree.setTag(number, of: nodes[number]) }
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
