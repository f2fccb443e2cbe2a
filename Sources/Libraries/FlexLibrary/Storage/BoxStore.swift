/// Makes and frees the boxes of one tree.
///
/// Invariant: the memory of a record is never used for anything else, so the stamp behind an old `NodeID` can always
/// be read.
extension Solver {
  /// Stops the program if the node is not one of this tree's.
  @inline(__always) subscript(node: FlexTree.NodeID) -> LayoutBox {
    require(node.tree == workspace.stamp, "the node belongs to another FlexTree")
    let box: LayoutBox = LayoutBox(UnsafeMutablePointer(bitPattern: node.address).unsafelyUnwrapped)
    require(box.record.stamp == node.stamp, "the node was removed from its FlexTree")
    return box
  }

  @inline(__always) func id(of box: LayoutBox) -> FlexTree.NodeID {
    FlexTree.NodeID(address: box.address, tree: workspace.stamp, stamp: box.record.stamp)
  }

  /// A dirty, empty box without links.
  @inline(__always) func makeBox(style: SharedStyle) -> LayoutBox {
    let box: LayoutBox
    if let freed = workspace.lastFreedBox {
      workspace.lastFreedBox = freed.record.previousSibling
      box = freed
      box.record = LayoutBox.Record(style: style, stamp: box.record.stamp)
    } else {
      box = LayoutBox(
        workspace.arena.allocateUnused(bytes: MemoryLayout<LayoutBox.Record>.stride)
          .initializeMemory(as: LayoutBox.Record.self, to: LayoutBox.Record(style: style, stamp: 0)))
    }
    if _slowPath(workspace.journal.isOpen) { noteNewBox(box) }
    return box
  }

  func free(_ box: LayoutBox) {
    setKind(.empty, of: box)
    releaseStyle(box.record.style)
    box.record.stamp &+= 1
    box.record.previousSibling = workspace.lastFreedBox
    workspace.lastFreedBox = box
  }

  /// Gives a box a new interior for its new kind. A leaf's content is still to be set.
  @inline(__always) func setKind(_ kind: LayoutBox.Kind, of box: LayoutBox) {
    if let old = box.record.interior {
      removeLog(of: box)
      workspace.arena.free(old, bytes: box.interiorBytes)
    }
    (box.record.kind, box.record.interior) = (kind, nil)
    guard kind != .empty else { return }
    let memory: UnsafeMutableRawPointer = workspace.arena.allocate(bytes: box.interiorBytes)
    box.record.interior = memory
    if kind == .container {
      memory.initializeMemory(as: LayoutBox.Interior.self, to: LayoutBox.Interior())
    } else {
      memory.initializeMemory(as: LayoutBox.Leaf.self, to: LayoutBox.Leaf())
    }
  }

  /// Replaces a box's style, and releases the old one. Only a block's interior has room for margins.
  func replaceStyle(of box: LayoutBox, with style: SharedStyle) {
    let (old, oldBytes): (SharedStyle, Int) = (box.record.style, box.interiorBytes)
    box.record.style = style
    releaseStyle(old)
    guard box.interiorBytes != oldBytes, let memory = box.record.interior else { return }
    let moved: UnsafeMutableRawPointer = workspace.arena.allocate(bytes: box.interiorBytes)
    moved.initializeMemory(as: LayoutBox.Interior.self, to: box.interior)
    workspace.arena.free(memory, bytes: oldBytes)
    box.record.interior = moved
    box.findings.remove(.hasBlockMargins)
  }
}

extension LayoutBox {
  @inline(__always) fileprivate var interiorBytes: Int {
    guard kind == .container else { return MemoryLayout<Leaf>.stride }
    return MemoryLayout<Interior>.stride &+ (style.mode == .block ? MemoryLayout<BlockMargins>.stride : 0)
  }
}
