extension FlexStyle {
  /// A CSS length. A number stands for points, as in `style.width = 40`.
  @nonexhaustive public enum Length: Hashable, Sendable {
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
}

extension FlexStyle.Length: ExpressibleByIntegerLiteral, ExpressibleByFloatLiteral {
  /// So many points.
  @inlinable public init(integerLiteral points: Int) { self = .points(Float(points)) }

  /// So many points.
  @inlinable public init(floatLiteral points: Float) { self = .points(points) }

  /// A percentage, where 100 is the whole.
  @inlinable public static func percent(_ percent: Float) -> FlexStyle.Length { .fraction(percent / 100) }
}
