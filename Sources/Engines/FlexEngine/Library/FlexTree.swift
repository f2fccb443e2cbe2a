@_exported import LayoutScene

/// Trees of CSS flexbox nodes. Make nodes, join them, call `layout`, read frames; after a change, `layout`
/// redoes only what the change reaches.
///
/// One thread uses a `FlexTree` at a time; separate ones share nothing. Passing a node that was removed, or that
/// belongs to another `FlexTree`, is a programming error.
public final class FlexTree {
  /// Names a node of one `FlexTree`.
  public struct NodeID: Hashable, Sendable {
    fileprivate let tree: ObjectIdentifier
    fileprivate let index: Int
    fileprivate let serial: Int
  }

  private struct Entry {
    let serial: Int
    let box: Box
    var style: FlexStyle
    var content: FlexContent?
    var parent: NodeID?
    var children: [NodeID] = []
  }

  private var store: BoxStore = BoxStore()
  private var entries: [Entry?] = []
  private var vacantIndices: [Int] = []
  private var madeCount: Int = 0

  /// Makes a tree without nodes.
  public init() {}

  /// Makes a container, or an empty box. The children must have no parent yet.
  public func makeNode(_ style: FlexStyle = FlexStyle(), children: [NodeID] = []) -> NodeID {
    let node: NodeID = makeEntry(style, content: nil)
    for (index, child) in children.enumerated() { insert(child, into: node, at: index) }
    return node
  }

  /// Makes a leaf whose content is measured by callback. It cannot have children.
  public func makeLeaf(_ style: FlexStyle = FlexStyle(), content: FlexContent) -> NodeID {
    makeEntry(style, content: content)
  }

  /// The style that the node was last given.
  public func style(of node: NodeID) -> FlexStyle { self[node].style }

  /// Replaces a node's style, and marks it dirty.
  public func setStyle(_ style: FlexStyle, of node: NodeID) {
    let box: Box = self[node].box
    self[node].style = style
    store.resetStyle(of: box)
    store.apply(style, to: box)
    if self[node].content != nil { box.style.content = Int32(node.index) }
    box.markDirty()
  }

  /// A node's children, in order.
  public func children(of node: NodeID) -> [NodeID] { self[node].children }

  /// Makes a node without a parent the child of `parent` at `index`, or its last child.
  public func insert(_ child: NodeID, into parent: NodeID, at index: Int? = nil) {
    let index: Int = index ?? self[parent].children.count
    let box: Box = self[parent].box
    let root: Box? = sequence(first: box) { $0.parent }.first { $0.parent == nil }
    precondition(self[parent].content == nil, "a leaf with content cannot have children")
    precondition(self[child].parent == nil, "the node has a parent already; detach it first")
    precondition(self[child].box != root, "a node cannot be put inside itself")
    self[parent].children.insert(child, at: index)
    self[child].parent = parent
    box.link(self[child].box, after: self.box(before: index, in: parent))
    box.markDirty()
  }

  /// Takes a node from its parent, if it has one. It stays valid, as the root of a tree of its own.
  public func detach(_ node: NodeID) {
    guard let parent = self[node].parent, let index = self[parent].children.firstIndex(of: node) else {
      return
    }
    self[parent].box.unlink(self[node].box, after: box(before: index, in: parent))
    self[parent].box.markDirty()
    self[parent].children.remove(at: index)
    self[node].parent = nil
  }

  /// Detaches a node and frees it with all below it.
  public func remove(_ node: NodeID) {
    detach(node)
    store.release(self[node].box)
    var doomed: [NodeID] = [node]
    while let next = doomed.popLast() {
      doomed += self[next].children
      entries[next.index] = nil
      vacantIndices.append(next.index)
    }
  }

  /// Says that a leaf's callbacks now give other answers.
  public func markDirty(_ node: NodeID) { self[node].box.markDirty() }

  /// Computes the frames of a node without a parent and of all below it. A root of automatic width or height
  /// takes the viewport's. Callbacks run during this call, and must leave the tree alone.
  public func layout(_ root: NodeID, in viewport: Viewport, direction: Direction = .ltr) {
    precondition(self[root].parent == nil, "only a node without a parent can be laid out")
    precondition(
      viewport.width.isFinite && viewport.height?.isFinite != false,
      "the viewport must be finite; to fit the content, give the root the width .content and no viewport height"
    )
    store.layOut(self[root].box, in: viewport, direction: direction, leaves: .tree(.passUnretained(self)))
  }

  /// The node's frame in its parent as of the last `layout`, unrounded.
  public func frame(of node: NodeID) -> Frame { self[node].box.frame }

  func size(ofContent index: Int32, width: Float) -> Size {
    let size: Size = entries[Int(index)]?.content?.size(width) ?? .zero
    precondition(size.width.isFinite && size.height.isFinite, "a leaf's callback must return a finite size")
    return Size(width: min(size.width, width), height: size.height)
  }

  func minContentWidth(ofContent index: Int32) -> Float {
    entries[Int(index)]?.content?.minContentWidth?() ?? size(ofContent: index, width: .infinity).width
  }

  func baseline(ofContent index: Int32) -> Float? { entries[Int(index)]?.content?.baseline?() }

  private subscript(node: NodeID) -> Entry {
    _read { yield entries[checkedIndex(of: node)]! }
    _modify { yield &entries[checkedIndex(of: node)]! }
  }

  private func checkedIndex(of node: NodeID) -> Int {
    precondition(node.tree == ObjectIdentifier(self), "the node belongs to another FlexTree")
    precondition(entries[node.index]?.serial == node.serial, "the node was removed")
    return node.index
  }

  private func box(before index: Int, in parent: NodeID) -> Box? {
    index == 0 ? nil : self[self[parent].children[index - 1]].box
  }

  private func makeEntry(_ style: FlexStyle, content: FlexContent?) -> NodeID {
    madeCount += 1
    let index: Int = vacantIndices.popLast() ?? entries.count
    if index == entries.count { entries.append(nil) }
    entries[index] = Entry(serial: madeCount, box: store.makeBox(), style: style, content: content)
    let node: NodeID = NodeID(tree: ObjectIdentifier(self), index: index, serial: madeCount)
    setStyle(style, of: node)
    return node
  }
}
