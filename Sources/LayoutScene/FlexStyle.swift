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
    public var top: Value
    public var right: Value
    public var bottom: Value
    public var left: Value

    @inlinable public init(top: Value, right: Value, bottom: Value, left: Value) {
      self.top = top
      self.right = right
      self.bottom = bottom
      self.left = left
    }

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

  public var display: Display = .flex
  /// `nil` inherits.
  public var direction: Direction?
  public var boxSizing: BoxSizing = .borderBox
  public var position: Position = .relative
  public var overflow: Overflow = .visible
  public var flexDirection: FlexDirection = .row
  public var flexWrap: Wrap = .nowrap
  public var justifyContent: ContentAlignment = .normal
  public var alignContent: ContentAlignment = .normal
  public var alignItems: ItemAlignment = .auto
  public var alignSelf: ItemAlignment = .auto
  public var flexGrow: Float = 0
  public var flexShrink: Float = 1
  /// Width ÷ height, or 0 for `auto`.
  public var aspectRatio: Float = 0
  public var flexBasis: Length = .auto
  public var width: Length = .auto
  public var height: Length = .auto
  public var minWidth: Length = .auto
  public var minHeight: Length = .auto
  public var maxWidth: Length = .auto
  public var maxHeight: Length = .auto
  public var rowGap: Length = .points(0)
  public var columnGap: Length = .points(0)
  /// `top`, `right`, `bottom` and `left`.
  public var inset: Sides<Length> = Sides(all: .auto)
  public var margin: Sides<Length> = Sides(all: .points(0))
  public var padding: Sides<Length> = Sides(all: .points(0))
  public var border: Sides<Float> = Sides(all: 0)

  @inlinable public init() {}
}
