import LayoutScene

/// Builds and edits the boxes of a cell. An `index` is a place in the scene's nodes.
extension BoxStore {
  mutating func makeSlot(for cell: Int, of scene: borrowing Scene) -> Slot {
    let start: Int = scene.nodeRange(ofCell: cell).lowerBound
    return slot(root: makeSubtree(at: start, of: scene, role: .root), start: start, of: scene)
  }

  mutating func apply(_ edit: Edit, to slot: inout Slot, of scene: borrowing Scene) {
    let start: Int = scene.nodeRange(ofCell: edit.cell).lowerBound
    switch edit.change {
    case .update(let node):
      let place: Place = Place(of: start + node, under: slot.root, at: start, in: scene)
      guard let box = place.box else { return }
      restyle(box, at: start + node, of: scene, role: place.role)
      if scene.nodes[start + node].kind != .flex { restyleChildren(of: box, at: start + node, of: scene) }
      box.markDirty()
      if node == 0 { slot = self.slot(root: box, start: start, of: scene) }
    case .insert(let node):
      let place: Place = Place(of: start + node, under: slot.root, at: start, in: scene)
      guard let parent = place.parent else { return }
      parent.link(makeSubtree(at: start + node, of: scene, role: place.role), after: place.previous)
      childrenChanged(in: parent, at: place.parentIndex, of: scene)
    case .remove(let node):
      let place: Place = Place(of: slot.start + node, under: slot.root, at: slot.start, in: scene)
      guard let parent = place.parent, let box = place.box else { return }
      parent.unlink(box, after: place.previous)
      release(box)
      childrenChanged(in: parent, at: place.parentIndex - slot.start + start, of: scene)
    case .rebind:
      rebindLeaves(of: slot.root, at: start, of: scene, role: .root)
      if slot.root.firstChild == nil { slot = self.slot(root: slot.root, start: start, of: scene) }
    case .replace:
      release(slot.root)
      slot = makeSlot(for: edit.cell, of: scene)
    }
    slot.start = start
  }

  /// The slot for a root that has just been styled.
  private func slot(root: Box, start: Int, of scene: borrowing Scene) -> Slot {
    Slot(root: root, start: start, coreHeight: scene.nodes[start].kind == .flex ? nil : root.style.height)
  }

  private mutating func makeSubtree(at index: Int, of scene: borrowing Scene, role: Role) -> Box {
    let box: Box = makeBox()
    style(box, at: index, of: scene, role: role)
    var previous: Box?
    scene.forEachChild(of: index) { childIndex, role in
      let child: Box = makeSubtree(at: childIndex, of: scene, role: role)
      box.link(child, after: previous)
      previous = child
    }
    return box
  }

  @inline(__always) private mutating func style(
    _ box: Box, at index: Int, of scene: borrowing Scene, role: Role
  ) {
    let node: Node = scene.nodes[index]
    if case .flex = node.kind {
      apply(scene.style(of: node), to: box)
    } else {
      translate(node, role: role, direction: scene.direction, to: box)
    }
    if node.childCount == 0, let content = node.content { box.style.content = content.rawValue }
  }

  private mutating func restyle(_ box: Box, at index: Int, of scene: borrowing Scene, role: Role) {
    resetStyle(of: box)
    style(box, at: index, of: scene, role: role)
    box.invalidate()
  }

  /// A core node's flexbox style depends on its parent's kind.
  private mutating func restyleChildren(of box: Box, at index: Int, of scene: borrowing Scene) {
    forEachChild(of: box, at: index, of: scene) { store, child, childIndex, role in
      store.restyle(child, at: childIndex, of: scene, role: role)
    }
  }

  private mutating func childrenChanged(in box: Box, at index: Int, of scene: borrowing Scene) {
    // Another child may have become the first, or ceased to be it.
    if case .overlay = scene.nodes[index].kind { restyleChildren(of: box, at: index, of: scene) }
    box.markDirty()
  }

  private mutating func rebindLeaves(of box: Box, at index: Int, of scene: borrowing Scene, role: Role) {
    guard box.firstChild != nil else { return restyle(box, at: index, of: scene, role: role) }
    box.invalidate()
    forEachChild(of: box, at: index, of: scene) { store, child, childIndex, role in
      store.rebindLeaves(of: child, at: childIndex, of: scene, role: role)
    }
  }

  @inline(__always) private mutating func forEachChild(
    of box: Box, at index: Int, of scene: borrowing Scene, _ visit: (inout BoxStore, Box, Int, Role) -> Void
  ) {
    var children: Box.Siblings = box.children
    scene.forEachChild(of: index) { childIndex, role in
      if let child = children.next() { visit(&self, child, childIndex, role) }
    }
  }
}

extension Scene {
  @inline(__always) fileprivate func forEachChild(of index: Int, _ visit: (Int, Role) -> Void) {
    let kind: Node.Kind = nodes[index].kind
    let end: Int = index &+ Int(nodes[index].subtreeSize)
    var child: Int = index &+ 1
    while child < end {
      visit(child, Role(in: kind, isFirst: child == index &+ 1))
      child &+= Int(nodes[child].subtreeSize)
    }
  }
}

/// Where a node of the scene belongs among the boxes. Finding it costs the path and the siblings before it.
private struct Place {
  /// The box there now.
  var box: Box?
  var parent: Box?
  var previous: Box?
  var parentIndex: Int = 0
  var role: Role = .root

  init(of target: Int, under root: Box, at start: Int, in scene: borrowing Scene) {
    box = root
    var index: Int = start
    while index < target {
      let end: Int = index + Int(scene.nodes[index].subtreeSize)
      if target < end {
        (parent, parentIndex, previous, box) = (box, index, nil, box?.firstChild)
        index += 1
      } else {
        (previous, box, index) = (box, box?.nextSibling, end)
      }
    }
    if parent != nil { role = Role(in: scene.nodes[parentIndex].kind, isFirst: previous == nil) }
  }
}
