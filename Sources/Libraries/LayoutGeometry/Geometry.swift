/// A width and a height, in points.
public struct Size: Hashable, Sendable, BitwiseCopyable {
  /// The horizontal extent.
  public var width: Float
  /// The vertical extent.
  public var height: Float

  /// Makes a size.
  @inlinable public init(width: Float, height: Float) {
    self.width = width
    self.height = height
  }

  /// A width and a height of 0.
  @inlinable public static var zero: Size { Size(width: 0, height: 0) }
}

/// A rectangle in points, relative to its parent's top left corner and unrounded.
public struct Frame: Hashable, Sendable, BitwiseCopyable {
  /// The left edge, also in a right-to-left layout.
  public var x: Float
  /// The top edge.
  public var y: Float
  /// The horizontal extent.
  public var width: Float
  /// The vertical extent.
  public var height: Float

  /// Makes a frame.
  @inlinable public init(x: Float, y: Float, width: Float, height: Float) {
    self.x = x
    self.y = y
    self.width = width
    self.height = height
  }

  /// The frame of a hidden node.
  @inlinable public static var zero: Frame { Frame(x: 0, y: 0, width: 0, height: 0) }
}

/// Distances from the four edges. `leading` is the left edge, or the right one in a right-to-left layout.
public struct Insets: Hashable, Sendable, BitwiseCopyable {
  /// From the top edge.
  public var top: Float
  /// From the edge where text starts.
  public var leading: Float
  /// From the bottom edge.
  public var bottom: Float
  /// From the edge where text ends.
  public var trailing: Float

  /// Makes insets from the four distances.
  @inlinable public init(top: Float, leading: Float, bottom: Float, trailing: Float) {
    self.top = top
    self.leading = leading
    self.bottom = bottom
    self.trailing = trailing
  }

  /// One distance on every side.
  @inlinable public init(all: Float) { self.init(top: all, leading: all, bottom: all, trailing: all) }

  /// No distance on any side.
  @inlinable public static var zero: Insets { Insets(all: 0) }
  /// `leading` plus `trailing`.
  @inlinable public var horizontal: Float { leading + trailing }
  /// `top` plus `bottom`.
  @inlinable public var vertical: Float { top + bottom }
}

/// The writing direction.
public enum Direction: UInt8, CaseIterable, Sendable {
  case ltr, rtl
}

/// The size that is given to the root of a tree.
public struct Viewport: Hashable, Sendable {
  /// A CSS box takes this width if its own is `auto`. Any other root always takes it.
  public var width: Float
  /// If this is set, a CSS box takes it if its own height is `auto`. Any other root always takes it.
  public var height: Float?

  /// Without a height, the content decides.
  @inlinable public init(width: Float, height: Float? = nil) {
    self.width = width
    self.height = height
  }
}

/// The number of points by which a word or a child may exceed its room and still count as fitting. It absorbs
/// rounding errors.
@inlinable public var fitTolerance: Float { 0.01 }
