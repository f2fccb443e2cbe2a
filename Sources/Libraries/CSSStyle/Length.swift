extension FlexStyle {
  /// A CSS length.
  @nonexhaustive public enum Length: Hashable, Sendable, BitwiseCopyable {
    /// `auto`, or `none` for a maximum.
    case auto
    /// CSS pixels.
    case points(Float)
    /// A percentage, where 1 is 100%.
    case fraction(Float)
    /// `flex-basis: content`. On `width` it means the same as `maxContent`. No other property takes it.
    case content
    /// `min-content`, for a size, a minimum, a maximum, a flex basis or a grid track.
    case minContent
    /// `max-content`, for a size, a minimum, a maximum, a flex basis or a grid track.
    case maxContent
    /// `fit-content`, for a size, a minimum, a maximum or a flex basis.
    case fitContent
    /// `stretch`, for a size, a minimum, a maximum or a flex basis: the margin box fills the available space.
    case stretch
    /// A `calc()`, `min()`, `max()` or `clamp()` that depends on a percentage. Make one with `calc(_:)`.
    case calculated(Calculation)
    /// The `fr` unit: a share of a grid's free space. Only a grid track takes it.
    case fr(Float)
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
}
