import BenchSupport
import LayoutEngine

/// Where Yoga places an absolute node otherwise than CSS does.
extension CapturedNode {
  /// Rewrites this absolute node's `css`. `containingBlock` is the nearest ancestor that is not static.
  func placeAbsolutely(_ css: inout FlexStyle, in parent: CapturedNode, containingBlock: FlexStyle) {
    // Yoga never gives free space to an absolute node's margins, nor aligns a node that has insets.
    css.margin = css.margin.map { $0 == .auto ? .points(0) : $0 }
    if hasInset(StyleAxis.horizontal.isMain(in: parent.style) ? .vertical : .horizontal) {
      css.alignSelf = .auto
    }
    for axis in StyleAxis.allCases {
      if parent.errata.contains(.absolutePercentOfInnerSize) {
        takePercentages(&css, axis, inside: containingBlock)
      }
      if errata.contains(.absoluteIgnoresPadding), !hasInset(axis) {
        ignorePadding(&css, axis, of: parent.style)
      }
    }
  }

  private func hasInset(_ axis: StyleAxis) -> Bool { axis.ends(of: style.inset).contains { $0 != .auto } }

  /// In CSS these percentages include the containing block's padding, so its share is taken off.
  private func takePercentages(_ css: inout FlexStyle, _ axis: StyleAxis, inside block: FlexStyle) {
    let fields: [WritableKeyPath<FlexStyle, FlexStyle.Length>] =
      axis == .horizontal
      ? [
        \.width, \.minWidth, \.maxWidth, \.inset.left, \.inset.right, \.margin.left, \.margin.right,
        \.padding.left,
        \.padding.right, \.padding.top, \.padding.bottom,
      ]
      : [\.height, \.minHeight, \.maxHeight, \.inset.top, \.inset.bottom]
    for field in fields {
      guard case .fraction(let share) = css[keyPath: field], let padding = padding(of: block, axis) else {
        continue
      }
      css[keyPath: field] = Self.length(.fraction(share), minus: share * padding.reduce(0, +))
    }
  }

  /// Negative margins undo the parent's padding, whichever way the node is aligned.
  private func ignorePadding(_ css: inout FlexStyle, _ axis: StyleAxis, of parent: FlexStyle) {
    let margins: [WritableKeyPath<FlexStyle, FlexStyle.Length>] =
      axis == .horizontal ? [\.margin.left, \.margin.right] : [\.margin.top, \.margin.bottom]
    for (margin, padding) in zip(margins, padding(of: parent, axis) ?? []) {
      css[keyPath: margin] = Self.length(css[keyPath: margin], minus: padding)
    }
  }

  private func padding(of box: FlexStyle, _ axis: StyleAxis) -> [Float]? {
    let points: [Float] = axis.ends(of: box.padding).compactMap { $0.points(of: nil) }
    if points.count == 2 { return points }
    source.approximate(
      "rule of Yoga that CSS lacks",
      "Yoga's errata move this absolute node by a padding in percent. That is dropped, and it follows CSS.")
    return nil
  }

  private static func length(_ length: FlexStyle.Length, minus points: Float) -> FlexStyle.Length {
    let clamped: (Float) -> Float = { min(max($0, -Limits.magnitude), Limits.magnitude) }
    return switch length {
    case .points(let own): .points(clamped(own - points))
    case .fraction(let share) where points != 0: .calc(.fraction(share) - .points(clamped(points)))
    default: length
    }
  }
}
