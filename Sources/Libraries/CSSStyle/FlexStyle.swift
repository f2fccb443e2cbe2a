/// The CSS properties of a flexbox node. Defaults are CSS's, except `display: flex`,
/// `position: relative` and `box-sizing: border-box`.
public struct FlexStyle: Hashable, Sendable {
  /// A CSS length.
  @nonexhaustive public enum Length: Hashable, Sendable {
    /// `auto`, or `none` for a maximum.
    case auto
    case points(Float)
    /// A percentage, where 1 is 100%.
    case fraction(Float)
    /// `width: max-content` or `flex-basis: content`. No other property takes it.
    case content
  }

  /// One value for each physical side.
  public struct Sides<Value: Hashable & Sendable>: Hashable, Sendable {
    /// The top side.
    public var top: Value
    /// The right side, in either direction.
    public var right: Value
    /// The bottom side.
    public var bottom: Value
    /// The left side, in either direction.
    public var left: Value

    /// Takes the sides in the order of CSS.
    @inlinable public init(top: Value, right: Value, bottom: Value, left: Value) {
      self.top = top
      self.right = right
      self.bottom = bottom
      self.left = left
    }

    /// One value on every side.
    @inlinable public init(all: Value) { self.init(top: all, right: all, bottom: all, left: all) }
  }

  /// `display`, where `hidden` is CSS's `none`.
  @nonexhaustive public enum Display: UInt8, CaseIterable, Sendable { case flex, hidden }
  /// `box-sizing`.
  public enum BoxSizing: UInt8, CaseIterable, Sendable { case borderBox, contentBox }
  /// `position`.
  @nonexhaustive public enum Position: UInt8, CaseIterable, Sendable { case relative, absolute }
  /// `overflow`. Scroll bars take no room.
  @nonexhaustive public enum Overflow: UInt8, CaseIterable, Sendable { case visible, hidden, scroll }
  /// `flex-direction`.
  public enum FlexDirection: UInt8, CaseIterable, Sendable { case row, rowReverse, column, columnReverse }
  /// `flex-wrap`.
  public enum Wrap: UInt8, CaseIterable, Sendable { case nowrap, wrap, wrapReverse }

  /// `align-items` and `align-self`. On `align-items`, `auto` is CSS's `normal`.
  @nonexhaustive public enum ItemAlignment: UInt8, CaseIterable, Sendable {
    case auto, stretch, flexStart, flexEnd, start, end, center, baseline
  }

  /// `justify-content` and `align-content`.
  @nonexhaustive public enum ContentAlignment: UInt8, CaseIterable, Sendable {
    case normal, stretch, flexStart, flexEnd, start, end, center, spaceBetween, spaceAround, spaceEvenly
  }

  /// `display`.
  public var display: Display = .flex
  /// `nil` inherits.
  public var direction: Direction?
  /// `box-sizing`.
  public var boxSizing: BoxSizing = .borderBox
  /// `position`.
  public var position: Position = .relative
  /// `overflow`.
  public var overflow: Overflow = .visible
  /// `flex-direction`.
  public var flexDirection: FlexDirection = .row
  /// `flex-wrap`.
  public var flexWrap: Wrap = .nowrap
  /// `justify-content`.
  public var justifyContent: ContentAlignment = .normal
  /// `align-content`.
  public var alignContent: ContentAlignment = .normal
  /// `align-items`.
  public var alignItems: ItemAlignment = .auto
  /// `align-self`.
  public var alignSelf: ItemAlignment = .auto
  /// `flex-grow`.
  public var flexGrow: Float = 0
  /// `flex-shrink`.
  public var flexShrink: Float = 1
  /// Width ÷ height, or 0 for `auto`.
  public var aspectRatio: Float = 0
  /// `flex-basis`.
  public var flexBasis: Length = .auto
  /// `width`.
  public var width: Length = .auto
  /// `height`.
  public var height: Length = .auto
  /// `min-width`.
  public var minWidth: Length = .auto
  /// `min-height`.
  public var minHeight: Length = .auto
  /// `max-width`.
  public var maxWidth: Length = .auto
  /// `max-height`.
  public var maxHeight: Length = .auto
  /// `row-gap`.
  public var rowGap: Length = .points(0)
  /// `column-gap`.
  public var columnGap: Length = .points(0)
  /// `top`, `right`, `bottom` and `left`.
  public var inset: Sides<Length> = Sides(all: .auto)
  /// `margin`. A percentage is of the parent's width, on every side.
  public var margin: Sides<Length> = Sides(all: .points(0))
  /// `padding`. A percentage is of the parent's width, on every side.
  public var padding: Sides<Length> = Sides(all: .points(0))
  /// `border-width`, in points.
  public var border: Sides<Float> = Sides(all: 0)

  /// The defaults.
  @inlinable public init() {}
}
