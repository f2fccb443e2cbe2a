/// A width and a height, in points.
public struct Size: Hashable, Sendable, BitwiseCopyable {
  /// The extent across.
  public var width: Float
  /// The extent down.
  public var height: Float

  /// Makes a size.
  @inlinable public init(width: Float, height: Float) {
    self.width = width
    self.height = height
  }

  /// No extent.
  @inlinable public static var zero: Size { Size(width: 0, height: 0) }
}

/// A rectangle in points, relative to its parent's top left corner and unrounded.
public struct Frame: Hashable, Sendable, BitwiseCopyable {
  /// The left edge, in either direction.
  public var x: Float
  /// The top edge.
  public var y: Float
  /// The extent across.
  public var width: Float
  /// The extent down.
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

/// Distances from the four edges. `leading` is the left edge until the scene is mirrored.
public struct Insets: Hashable, Sendable, BitwiseCopyable {
  /// From the top edge.
  public var top: Float
  /// From the edge where text starts.
  public var leading: Float
  /// From the bottom edge.
  public var bottom: Float
  /// From the edge where text ends.
  public var trailing: Float

  /// Takes the sides in the order of a scene file.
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

/// The size that the root of a cell is given.
public struct Viewport: Hashable, Sendable {
  /// A core root takes this width whatever it says, and a flexbox root if its own is `auto`.
  public var width: Float
  /// When set, a core root takes this height whatever it says, and a flexbox root if its own is `auto`.
  public var height: Float?

  /// Without a height, the content decides.
  @inlinable public init(width: Float, height: Float? = nil) {
    self.width = width
    self.height = height
  }
}

/// By how many points a word, a `flow` child or a `fits` child may overshoot and still fit.
@inlinable public var fitTolerance: Float { 0.01 }
