import LayoutEngine

extension Scene {
  /// The pre-order position of the node that most likely caused a cell's wrong frames, or `nil` if none is wrong.
  ///
  /// One fault spreads: a container that hugs follows its children, a node that fills follows its parent and its
  /// siblings, text gets another height at another width, and later siblings move. This follows that spread
  /// backwards. It looks at widths first, then at heights, and at positions only if every size is right.
  func likelyCause(inCell cell: Int, expected: [Frame], actual: [Frame]) -> Int? {
    let search: CauseSearch = CauseSearch(
      scene: self, nodes: nodeRange(ofCell: cell), expected: expected, actual: actual)
    let cause: Int? = search.causeOfSize(along: .horizontal) ?? search.causeOfSize(along: .vertical)
    return cause.map { $0 - search.nodes.lowerBound }
      ?? expected.indices.first { !actual[$0].agrees(with: expected[$0]) }
  }

  /// The index of a node's parent, or `nil` for a root.
  func parent(of index: Int) -> Int? {
    (0..<index).last { index < $0 + Int(nodes[$0].subtreeSize) }
  }
}

/// Nodes are given by their index in the scene.
private struct CauseSearch {
  enum Axis { case horizontal, vertical }

  /// What decides a node's size along one axis.
  private enum Source { case itself, content, parent, spareRoom }

  let scene: Scene
  let nodes: Range<Int>
  let expected: [Frame]
  let actual: [Frame]

  func causeOfSize(along axis: Axis) -> Int? {
    guard var node = nodes.first(where: { hasWrongSize($0, axis) }) else { return nil }
    var parent: Int? = node == nodes.lowerBound ? nil : scene.parent(of: node)
    // A node that shares spare room is wrong whenever a sibling takes the wrong amount.
    if let parent, source(of: node, in: parent, axis) == .spareRoom {
      node = wrongChild(of: parent, axis, from: [.itself, .content]) ?? node
    }
    while source(of: node, in: parent, axis) == .content {
      // A stretched child still contributes its content, but is also wrong whenever its parent is.
      guard
        let child = wrongChild(of: node, axis, from: [.itself, .content]) ?? childWithFaultInside(node, axis)
      else { return scene.children(of: node).first { hasWrongPosition($0, axis) } ?? node }
      // The child is known not to follow its parent, so the parent plays no further part.
      (node, parent) = (child, nil)
    }
    return node
  }

  private func wrongChild(of parent: Int, _ axis: Axis, from sources: Set<Source>) -> Int? {
    scene.children(of: parent).first {
      hasWrongSize($0, axis) && sources.contains(source(of: $0, in: parent, axis))
    }
  }

  /// A child whose size follows `parent`, but which holds a node that is wrong for reasons of its own.
  private func childWithFaultInside(_ parent: Int, _ axis: Axis) -> Int? {
    scene.children(of: parent).first { child in
      hasWrongSize(child, axis)
        && (wrongChild(of: child, axis, from: [.itself, .content]) ?? childWithFaultInside(child, axis))
          != nil
    }
  }

  /// Without a `parent`, a size that would follow one counts as coming from the content.
  private func source(of index: Int, in parent: Int?, _ axis: Axis) -> Source {
    let node: Node = scene.nodes[index]
    if index == nodes.lowerBound, axis == .horizontal, node.kind != .flex { return .itself }
    if node.kind == .flex {
      return source(of: scene.style(of: node), in: parent.map { scene.style(of: scene.nodes[$0]) }, axis)
    }
    let container: Node.Kind? = parent.map { scene.nodes[$0].kind }
    if axis == .horizontal, container == .grid || container == .masonry { return .parent }
    switch axis == .horizontal ? node.width : node.height {
    case .points: return .itself
    case .fill where container == (axis == .horizontal ? .row : .column): return .spareRoom
    case .fill, .fraction: return parent == nil ? .content : .parent
    case .hug: return .content
    }
  }

  private func source(of style: FlexStyle, in container: FlexStyle?, _ axis: Axis) -> Source {
    let isRow: Bool = container?.flexDirection == .row || container?.flexDirection == .rowReverse
    let isMainAxis: Bool = container?.display == .flex && isRow == (axis == .horizontal)
    if isMainAxis, style.flexGrow > 0, style.position != .absolute { return .spareRoom }
    let size: FlexStyle.Length = axis == .horizontal ? style.width : style.height
    if case .points = size { return .itself }
    guard let container else { return .content }
    switch size {
    case .fraction, .calculated, .stretch: return .parent
    case .auto where !isMainAxis && style.position != .absolute:
      if container.display == .block || container.display == .flowRoot {
        return axis == .horizontal ? .parent : .content
      }
      let (own, inherited): (FlexStyle.ItemAlignment, FlexStyle.ItemAlignment) =
        container.display == .grid && axis == .horizontal
        ? (style.justifySelf, container.justifyItems) : (style.alignSelf, container.alignItems)
      return [.auto, .normal, .stretch].contains(own == .auto ? inherited : own) ? .parent : .content
    default: return .content
    }
  }

  private func hasWrongSize(_ node: Int, _ axis: Axis) -> Bool {
    isWrong(node, in: axis == .horizontal ? \.width : \.height)
  }

  private func hasWrongPosition(_ node: Int, _ axis: Axis) -> Bool {
    isWrong(node, in: axis == .horizontal ? \.x : \.y)
  }

  private func isWrong(_ node: Int, in number: WritableKeyPath<Frame, Float>) -> Bool {
    let right: Frame = expected[node - nodes.lowerBound]
    var withActualNumber: Frame = right
    withActualNumber[keyPath: number] = actual[node - nodes.lowerBound][keyPath: number]
    return !withActualNumber.agrees(with: right)
  }
}
