/// A point of a rectangle, as fractions of its size, measured from the top leading corner.
public struct Anchor: Hashable, Sendable {
  /// 0 is the leading edge and 1 the trailing.
  public var x: Float
  /// 0 is the top edge and 1 the bottom.
  public var y: Float

  /// Makes an anchor, which may lie outside the rectangle.
  @inlinable public init(x: Float, y: Float) {
    self.x = x
    self.y = y
  }

  /// The corner at the origin of a frame.
  @inlinable public static var topLeading: Anchor { Anchor(x: 0, y: 0) }
  /// The middle.
  @inlinable public static var center: Anchor { Anchor(x: 0.5, y: 0.5) }
}
