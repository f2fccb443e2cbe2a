import LayoutScene

/// The rules that make a captured tree mean in CSS what it meant to Yoga, where a node's place decides that.
enum YogaMeaning {
  /// Frees the root's width, so that the run gives it, and fixes its height. Returns the captured width.
  static func unpin(root: inout Element, availableWidth: Float?, availableHeight: Float?) -> Float? {
    var style: FlexStyle = root.style ?? FlexStyle()
    defer { root.style = style }
    let width: Float? = pinned(style.width, style.minWidth, style.maxWidth, available: availableWidth)
    if width != nil { (style.width, style.minWidth, style.maxWidth) = (.auto, .points(0), .auto) }
    if let height = pinned(style.height, style.minHeight, style.maxHeight, available: availableHeight) {
      (style.height, style.minHeight, style.maxHeight) = (.points(height), .points(0), .auto)
    }
    return width ?? availableWidth
  }

  static func carryIntoCSS(_ root: inout Element) {
    adjustChildren(of: &root, hasDefiniteHeight: root.style?.height != .auto)
  }

  private static func pinned(
    _ size: FlexStyle.Length, _ minimum: FlexStyle.Length, _ maximum: FlexStyle.Length, available: Float?
  ) -> Float? {
    if minimum == maximum, case .points(let points) = minimum { return points }
    guard minimum == .points(0), maximum == .auto else { return nil }
    switch size {
    case .points(let points): return points
    case .fraction(let fraction): return available.map { min($0 * fraction, Limits.magnitude) }
    case .auto, .content: return available
    }
  }

  private static func adjustChildren(of parent: inout Element, hasDefiniteHeight: Bool) {
    guard let container = parent.style else { return }
    let isColumn: Bool = container.flexDirection == .column || container.flexDirection == .columnReverse
    for index in parent.children.indices {
      guard var style = parent.children[index].style else { continue }
      if isColumn, !hasDefiniteHeight, style.flexBasis == .points(0) { style.flexBasis = .auto }
      parent.children[index].style = style
      let isDefinite: Bool = style.height != .auto || (hasDefiniteHeight && (!isColumn || style.flexGrow > 0))
      adjustChildren(of: &parent.children[index], hasDefiniteHeight: isDefinite)
    }
  }
}
