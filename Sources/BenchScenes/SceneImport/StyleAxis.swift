import BenchSupport
import LayoutEngine

/// Lets one rule about styles serve widths and heights.
enum StyleAxis: CaseIterable {
  case horizontal, vertical

  var size: WritableKeyPath<FlexStyle, FlexStyle.Length> { self == .horizontal ? \.width : \.height }
  var minimum: WritableKeyPath<FlexStyle, FlexStyle.Length> { self == .horizontal ? \.minWidth : \.minHeight }
  var maximum: WritableKeyPath<FlexStyle, FlexStyle.Length> { self == .horizontal ? \.maxWidth : \.maxHeight }

  func ends(of sides: FlexStyle.Sides<FlexStyle.Length>) -> [FlexStyle.Length] {
    self == .horizontal ? [sides.left, sides.right] : [sides.top, sides.bottom]
  }

  func isMain(in container: FlexStyle) -> Bool {
    (container.flexDirection == .row || container.flexDirection == .rowReverse) == (self == .horizontal)
  }
}

extension FlexStyle {
  /// The size that an item starts from: its basis along its parent's main axis, if it has one.
  func startingSize(_ axis: StyleAxis, in parent: FlexStyle) -> Length {
    axis.isMain(in: parent) && flexBasis != .auto ? flexBasis : self[keyPath: axis.size]
  }

  func isStretched(_ axis: StyleAxis, in parent: FlexStyle) -> Bool {
    let alignment: ItemAlignment = alignSelf == .auto ? parent.alignItems : alignSelf
    return !axis.isMain(in: parent) && (alignment == .auto || alignment == .stretch)
      && !axis.ends(of: margin).contains(.auto)
  }

  func scrolls(along axis: StyleAxis) -> Bool { overflow == .scroll && axis.isMain(in: self) }
}

extension FlexStyle.Length {
  var isPercentage: Bool { if case .fraction = self { true } else { false } }

  var negated: Self {
    switch self {
    case .points(let points): .points(0 - points)
    case .fraction(let share): .fraction(0 - share)
    default: self
    }
  }

  /// This length in points, or `nil` for a keyword and for a percentage of an unknown `whole`.
  func points(of whole: Float?) -> Float? {
    switch self {
    case .points(let points): points
    case .fraction(let share): whole.map { min(max($0 * share, -Limits.magnitude), Limits.magnitude) }
    default: nil
    }
  }
}

extension FlexStyle.Sides {
  func map(_ transform: (Value) -> Value) -> Self {
    Self(top: transform(top), right: transform(right), bottom: transform(bottom), left: transform(left))
  }
}
