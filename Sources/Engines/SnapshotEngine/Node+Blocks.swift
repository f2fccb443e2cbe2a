extension Node {
  /// Whether both nodes are leaves that differ only in their content.
  func hasSameBlocks(as other: Node) -> Bool {
    kind.isLeaf && kind == other.kind && width == other.width && height == other.height
      && aspect == other.aspect && weight == other.weight && x == other.x && y == other.y
  }

  @inline(__always) func fills(_ axis: Axis) -> Bool {
    switch axis {
    case .horizontal: if case .fill = width { true } else { false }
    case .vertical: if case .fill = height { aspect == 0 } else { false }
    }
  }

  /// The padding at both ends together.
  @inline(__always) func padding(along axis: Axis) -> Float {
    axis == .horizontal ? padding.horizontal : padding.vertical
  }

  /// The alignment of the children across a row or column, as the fraction of the spare room before them.
  var crossShare: Float { align == .start ? 0 : align == .center ? 0.5 : 1 }
}
