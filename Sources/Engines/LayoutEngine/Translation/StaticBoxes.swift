/// A static box differs from a relative one in two ways: it ignores its insets, and it is not the containing block of
/// the absolute boxes in it. Nearly every box of a web page is static, and for most the second makes no difference.
extension Script {
  /// Whether `makeStaticBoxesRelative` keeps every frame, at any viewport.
  var staticBoxesActAsRelative: Bool {
    !containsBox { node, parent in
      // A root is the containing block whatever its position.
      scene.style(of: node).position == .absolute && scene.style(of: parent.node).position == .static
        && !parent.isRoot && scene.dependsOnContainingBlock(node, in: scene.style(of: parent.node))
    }
  }
}

extension Scene {
  mutating func makeStaticBoxesRelative() {
    styleTable.updateEach { $0.makeRelativeIfStatic() }
  }

  /// An absolute box does not if it lies at its static position, with a size of its own.
  fileprivate func dependsOnContainingBlock(_ node: Node, in parent: FlexStyle) -> Bool {
    let (own, defaults): (FlexStyle, FlexStyle) = (style(of: node), FlexStyle())
    let isPlaced: Bool =
      own.inset != defaults.inset || own.alignSelf != .auto || own.justifySelf != .auto
      || own.gridRow != defaults.gridRow || own.gridColumn != defaults.gridColumn
    // A grid aligns the box in its padding box if it is the containing block, and otherwise in its content box.
    let movesByPadding: Bool = parent.display == .grid && parent.padding != defaults.padding
    let lengths: [FlexStyle.Length] =
      [own.height, own.minWidth, own.maxWidth, own.minHeight, own.maxHeight]
      + [own.margin, own.padding].flatMap { [$0.top, $0.right, $0.bottom, $0.left] }
    let hasOwnWidth: Bool =
      switch own.width {
      case .points, .content, .minContent, .maxContent: true
      case .auto, .fitContent: hasRigidContent(node)
      default: false
      }
    return isPlaced || movesByPadding || !hasOwnWidth || !lengths.allSatisfy(\.isPointsOrAuto)
  }

  /// Whether the node's content is as wide in any room.
  private func hasRigidContent(_ node: Node) -> Bool {
    guard let content = node.content else { return node.childCount == 0 && style(of: node).display != .grid }
    return if case .fixed = contents[Int(content.rawValue)] { true } else { false }
  }
}

extension FlexStyle {
  package mutating func makeRelativeIfStatic() {
    if position == .static { (position, inset) = (.relative, FlexStyle().inset) }
  }
}

extension FlexStyle.Length {
  fileprivate var isPointsOrAuto: Bool {
    switch self {
    case .points, .auto: true
    default: false
    }
  }
}
