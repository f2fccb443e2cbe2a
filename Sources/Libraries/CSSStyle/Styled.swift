/// Something with a style, which can be set in one expression: `FlexStyle().width(40).shrink(0)`.
public protocol Styled {
  /// The style that the modifiers change.
  var style: FlexStyle { get set }
}

extension FlexStyle: Styled {
  /// The style itself.
  @inlinable public var style: FlexStyle {
    _read { yield self }
    _modify { yield &self }
  }
}

extension Styled {
  /// Changes any properties, such as those without a modifier of their own.
  @inlinable @inline(__always) public consuming func styled(_ change: (inout FlexStyle) -> Void) -> Self {
    change(&style)
    return self
  }

  /// Sets `width`.
  @inlinable @inline(__always) public consuming func width(_ width: FlexStyle.Length) -> Self {
    styled { $0.width = width }
  }

  /// Sets `height`.
  @inlinable @inline(__always) public consuming func height(_ height: FlexStyle.Length) -> Self {
    styled { $0.height = height }
  }

  /// Sets `width` and `height`.
  @inlinable @inline(__always) public consuming func size(width: FlexStyle.Length, height: FlexStyle.Length)
    -> Self
  {
    styled { ($0.width, $0.height) = (width, height) }
  }

  /// Sets `min-width`.
  @inlinable @inline(__always) public consuming func minWidth(_ width: FlexStyle.Length) -> Self {
    styled { $0.minWidth = width }
  }

  /// Sets `max-width`.
  @inlinable @inline(__always) public consuming func maxWidth(_ width: FlexStyle.Length) -> Self {
    styled { $0.maxWidth = width }
  }

  /// Sets `min-height`.
  @inlinable @inline(__always) public consuming func minHeight(_ height: FlexStyle.Length) -> Self {
    styled { $0.minHeight = height }
  }

  /// Sets `max-height`.
  @inlinable @inline(__always) public consuming func maxHeight(_ height: FlexStyle.Length) -> Self {
    styled { $0.maxHeight = height }
  }

  /// Sets `aspect-ratio`: width ÷ height.
  @inlinable @inline(__always) public consuming func aspectRatio(_ ratio: Float) -> Self {
    styled { $0.aspectRatio = ratio }
  }

  /// Sets `flex-grow`.
  @inlinable @inline(__always) public consuming func grow(_ factor: Float) -> Self {
    styled { $0.flexGrow = factor }
  }

  /// Sets `flex-shrink`.
  @inlinable @inline(__always) public consuming func shrink(_ factor: Float) -> Self {
    styled { $0.flexShrink = factor }
  }

  /// Sets `flex-basis`.
  @inlinable @inline(__always) public consuming func basis(_ basis: FlexStyle.Length) -> Self {
    styled { $0.flexBasis = basis }
  }

  /// Sets `flex-direction`.
  @inlinable @inline(__always) public consuming func flexDirection(_ direction: FlexStyle.FlexDirection)
    -> Self
  {
    styled { $0.flexDirection = direction }
  }

  /// Sets `flex-wrap`.
  @inlinable @inline(__always) public consuming func wrap(_ wrap: FlexStyle.Wrap = .wrap) -> Self {
    styled { $0.flexWrap = wrap }
  }

  /// Sets `row-gap` and `column-gap`.
  @inlinable @inline(__always) public consuming func gap(_ gap: FlexStyle.Length) -> Self {
    styled { ($0.rowGap, $0.columnGap) = (gap, gap) }
  }

  /// Sets `row-gap` and `column-gap` apart.
  @inlinable @inline(__always) public consuming func gap(row: FlexStyle.Length, column: FlexStyle.Length)
    -> Self
  {
    styled { ($0.rowGap, $0.columnGap) = (row, column) }
  }

  /// Sets `justify-content`.
  @inlinable @inline(__always) public consuming func justifyContent(_ alignment: FlexStyle.ContentAlignment)
    -> Self
  {
    styled { $0.justifyContent = alignment }
  }

  /// Sets `align-content`.
  @inlinable @inline(__always) public consuming func alignContent(_ alignment: FlexStyle.ContentAlignment)
    -> Self
  {
    styled { $0.alignContent = alignment }
  }

  /// Sets `align-items`.
  @inlinable @inline(__always) public consuming func alignItems(_ alignment: FlexStyle.ItemAlignment) -> Self
  {
    styled { $0.alignItems = alignment }
  }

  /// Sets `align-self`.
  @inlinable @inline(__always) public consuming func alignSelf(_ alignment: FlexStyle.ItemAlignment) -> Self {
    styled { $0.alignSelf = alignment }
  }

  /// Sets `display`.
  @inlinable @inline(__always) public consuming func display(_ display: FlexStyle.Display) -> Self {
    styled { $0.display = display }
  }

  /// Sets `overflow` on both axes.
  @inlinable @inline(__always) public consuming func overflow(_ overflow: FlexStyle.Overflow) -> Self {
    styled { $0.overflow = overflow }
  }

  /// Sets `border-width` on every side.
  @inlinable @inline(__always) public consuming func border(_ width: Float) -> Self {
    styled { $0.border = FlexStyle.Sides(all: width) }
  }

  /// Sets `padding` on every side.
  @inlinable @inline(__always) public consuming func padding(_ all: FlexStyle.Length) -> Self {
    styled { $0.padding = FlexStyle.Sides(all: all) }
  }

  /// Sets `padding` at the two sides, and at the top and the bottom.
  @inlinable @inline(__always) public consuming func padding(
    horizontal: FlexStyle.Length, vertical: FlexStyle.Length
  ) -> Self {
    styled { $0.padding = FlexStyle.Sides(horizontal: horizontal, vertical: vertical) }
  }

  /// Sets `padding` on each side. `leading` is where the node's text starts.
  @inlinable @inline(__always) public consuming func padding(
    top: FlexStyle.Length = 0, leading: FlexStyle.Length = 0, bottom: FlexStyle.Length = 0,
    trailing: FlexStyle.Length = 0
  ) -> Self {
    styled { $0.padding = FlexStyle.Sides(top: top, leading: leading, bottom: bottom, trailing: trailing) }
  }

  /// Sets `margin` on every side.
  @inlinable @inline(__always) public consuming func margin(_ all: FlexStyle.Length) -> Self {
    styled { $0.margin = FlexStyle.Sides(all: all) }
  }

  /// Sets `margin` at the two sides, and at the top and the bottom.
  @inlinable @inline(__always) public consuming func margin(
    horizontal: FlexStyle.Length, vertical: FlexStyle.Length
  ) -> Self {
    styled { $0.margin = FlexStyle.Sides(horizontal: horizontal, vertical: vertical) }
  }

  /// Sets `margin` on each side. `leading` is where the node's text starts.
  @inlinable @inline(__always) public consuming func margin(
    top: FlexStyle.Length = 0, leading: FlexStyle.Length = 0, bottom: FlexStyle.Length = 0,
    trailing: FlexStyle.Length = 0
  ) -> Self {
    styled { $0.margin = FlexStyle.Sides(top: top, leading: leading, bottom: bottom, trailing: trailing) }
  }

  /// Sets `position: absolute`, with the distances from the containing block's edges.
  @inlinable @inline(__always) public consuming func absolute(
    top: FlexStyle.Length = .auto, leading: FlexStyle.Length = .auto, bottom: FlexStyle.Length = .auto,
    trailing: FlexStyle.Length = .auto
  ) -> Self {
    styled {
      $0.position = .absolute
      $0.inset = FlexStyle.Sides(top: top, leading: leading, bottom: bottom, trailing: trailing)
    }
  }

  /// Sets `display: grid`, with its templates.
  @inlinable @inline(__always) public consuming func grid(
    columns: FlexStyle.TrackList, rows: FlexStyle.TrackList = []
  ) -> Self {
    styled { ($0.display, $0.gridTemplateColumns, $0.gridTemplateRows) = (.grid, columns, rows) }
  }

  /// Sets `grid-row`.
  @inlinable @inline(__always) public consuming func gridRow(_ placement: FlexStyle.GridPlacement) -> Self {
    styled { $0.gridRow = placement }
  }

  /// Sets `grid-column`.
  @inlinable @inline(__always) public consuming func gridColumn(_ placement: FlexStyle.GridPlacement) -> Self
  {
    styled { $0.gridColumn = placement }
  }
}
