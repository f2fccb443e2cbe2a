import BenchSupport
import LayoutEngine

/// The size that the app passed to Yoga. `nil` is unbounded.
struct AvailableSize {
  var width: Float?
  var height: Float?
}

/// Yoga sizes a root by rules of its own. It takes its stated size; else, with a maximum, its content's size; else the
/// available size less its margins; else its content's size.
extension CapturedNode {
  /// Rewrites the style for the root of a cell, and returns the width at which to lay the scene out.
  mutating func becomeRoot(in available: AvailableSize) -> Float? {
    (style.display, style.position, style.inset) = (.flex, .relative, FlexStyle.Sides(all: .auto))
    style.margin = style.margin.map { $0 == .auto ? .points(0) : $0 }
    if style.minWidth == .auto { style.minWidth = .points(0) }
    sizeHeight(in: available)
    let width: Float? = sizeWidth(in: available.width)
    // The root's percentages refer to the available width, which the scene may no longer have.
    if available.width == nil || width != available.width {
      style.padding = style.padding.map { .points($0.points(of: available.width) ?? 0) }
    }
    return width
  }

  private mutating func sizeHeight(in available: AvailableSize) {
    for field in [\FlexStyle.height, \.minHeight, \.maxHeight] {
      style[keyPath: field] =
        style[keyPath: field].points(of: available.height).map(FlexStyle.Length.points) ?? .auto
    }
    if style.minHeight == .auto { style.minHeight = .points(0) }
    let margins: Float = StyleAxis.vertical.ends(of: style.margin).reduce(0) {
      $0 + ($1.points(of: available.width) ?? 0)
    }
    (style.margin.top, style.margin.bottom) = (.points(0), .points(0))
    if style.minHeight == style.maxHeight {
      (style.height, style.minHeight, style.maxHeight) = (style.maxHeight, .points(0), .auto)
    } else if style.height == .auto, let maximum = style.maxHeight.points(of: nil) {
      if fillsRoom(asRootAlong: .vertical) { style.height = Self.length(maximum - margins) }
    } else if style.height == .auto, let height = available.height {
      style.height = Self.length(height - margins)
    }
  }

  /// Where the root's width stands for the screen's, it becomes automatic, so that a resize moves it.
  private mutating func sizeWidth(in available: Float?) -> Float? {
    if available == nil {
      if style.width.isPercentage { style.width = .auto }
      if style.minWidth.isPercentage { style.minWidth = .points(0) }
      if style.maxWidth.isPercentage { style.maxWidth = .auto }
    }
    let isPinned: Bool = style.minWidth == style.maxWidth
    let isUnlimited: Bool = style.minWidth == .points(0) && style.maxWidth == .auto
    if let width = (isPinned ? style.maxWidth : style.width).points(of: available),
      isPinned || (isUnlimited && width == available ?? width)
    {
      (style.width, style.minWidth, style.maxWidth) = (.auto, .points(0), .auto)
      (style.margin.left, style.margin.right) = (.points(0), .points(0))
      return width
    }
    guard style.width == .auto, style.maxWidth != .auto || available == nil else { return available }
    if style.maxWidth != .auto, fillsRoom(asRootAlong: .horizontal) {
      style.width = style.maxWidth
    } else {
      style.width = .content
    }
    return available
  }

  private static func length(_ points: Float) -> FlexStyle.Length {
    .points(min(max(points, 0), Limits.magnitude))
  }
}
