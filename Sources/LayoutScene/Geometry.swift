/// A width and a height, in points.
public struct Size: Hashable, Sendable, BitwiseCopyable {
  public var width: Float
  public var height: Float

  @inlinable public init(width: Float, height: Float) {
    self.width = width
    self.height = height
  }

  @inlinable public static var zero: Size { Size(width: 0, height: 0) }
}

/// A rectangle in points, relative to its parent's top left corner and unrounded.
public struct Frame: Hashable, Sendable, BitwiseCopyable {
  public var x: Float
  public var y: Float
  public var width: Float
  public var height: Float

  @inlinable public init(x: Float, y: Float, width: Float, height: Float) {
    self.x = x
    self.y = y
    self.width = width
    self.height = height
  }

  @inlinable public static var zero: Frame { Frame(x: 0, y: 0, width: 0, height: 0) }
}

/// Distances from the four edges. `leading` is the left edge until the scene is mirrored.
public struct Insets: Hashable, Sendable, BitwiseCopyable {
  public var top: Float
  public var leading: Float
  public var bottom: Float
  public var trailing: Float

  @inlinable public init(top: Float, leading: Float, bottom: Float, trailing: Float) {
    self.top = top
    self.leading = leading
    self.bottom = bottom
    self.trailing = trailing
  }

  @inlinable public init(all: Float) { self.init(top: all, leading: all, bottom: all, trailing: all) }

  @inlinable public static var zero: Insets { Insets(all: 0) }
  @inlinable public var horizontal: Float { leading + trailing }
  @inlinable public var vertical: Float { top + bottom }
}

/// The writing direction.
public enum Direction: UInt8, CaseIterable, Sendable {
  case ltr, rtl
}

/// The size that the root of a cell is given.
public struct Viewport: Hashable, Sendable {
  public var width: Float
  /// When set, a core root takes this height whatever it says, and a flexbox root if its own is `auto`.
  public var height: Float?

  @inlinable public init(width: Float, height: Float? = nil) {
    self.width = width
    self.height = height
  }
}

/// By how many points a word, a `flow` child or a `fits` child may overshoot and still fit.
@inlinable public var fitTolerance: Float { 0.01 }
