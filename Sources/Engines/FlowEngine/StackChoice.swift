import LayoutEngine

/// Which layout gives a scene's row or column the frames that docs/scenes.md asks for.
enum StackChoice {
  /// No child's size depends on the free space, so the library's `StackLayout` does.
  case plain
  /// Several children of a row share the free space equally, which `StackLayout` does by ranking them.
  case equalShares
  /// Anything else: a single child that fills, unequal weights, percentages, or justification.
  case weighted

  @inline(__always) init(for stack: Int, along axis: Axis, in nodes: NodeBuffer) {
    guard nodes[stack].justify == .start else {
      self = .weighted
      return
    }
    var firstFilling: Int?
    self = .plain
    for child in nodes.children(of: stack) {
      if nodes[child].fillsHeight || (axis == .horizontal && nodes[child].hasPercentageWidth) {
        self = .weighted
        return
      }
      guard axis == .horizontal, nodes[child].fillsWidth else { continue }
      guard let first = firstFilling else {
        (firstFilling, self) = (child, .weighted)
        continue
      }
      let isEqual: Bool = nodes[child].sharesSpace(like: nodes[first])
      self = isEqual ? .equalShares : .weighted
      if !isEqual { return }
    }
  }
}

extension Node {
  /// Whether the two nodes agree in everything that a `StackChoice` looks at.
  @inline(__always) func sharesSpace(like other: Node) -> Bool {
    fillsWidth == other.fillsWidth && fillsHeight == other.fillsHeight
      && hasPercentageWidth == other.hasPercentageWidth && weight == other.weight
      && padding.horizontal == other.padding.horizontal
  }

  @inline(__always) fileprivate var fillsWidth: Bool { if case .fill = width { true } else { false } }
  @inline(__always) fileprivate var fillsHeight: Bool { if case .fill = height { true } else { false } }
  @inline(__always) fileprivate var hasPercentageWidth: Bool {
    if case .fraction = width { true } else { false }
  }
}
