#if canImport(CoreGraphics)
  import CoreGraphics

  extension CGRect: FrameConvertible {}
  extension CGSize: SizeConvertible {}
#endif

/// Another library's rectangle, which converts to and from a `Frame`.
///
/// `CGRect` conforms wherever there is Core Graphics. Elsewhere it belongs to Foundation, which these libraries do
/// not import, so write `extension CGRect: @retroactive FrameConvertible {}`.
public protocol FrameConvertible {
  /// The type of its numbers.
  associatedtype Scalar: BinaryFloatingPoint

  /// Makes a rectangle from its top left corner and its size.
  init(x: Scalar, y: Scalar, width: Scalar, height: Scalar)

  /// The left edge.
  var minX: Scalar { get }
  /// The top edge.
  var minY: Scalar { get }
  /// The horizontal extent.
  var width: Scalar { get }
  /// The vertical extent.
  var height: Scalar { get }
}

/// Another library's size, which converts to and from a `Size`. `CGSize` conforms as `CGRect` does to
/// `FrameConvertible`.
public protocol SizeConvertible {
  /// The type of its numbers.
  associatedtype Scalar: BinaryFloatingPoint

  /// Makes a size.
  init(width: Scalar, height: Scalar)

  /// The horizontal extent.
  var width: Scalar { get }
  /// The vertical extent.
  var height: Scalar { get }
}

extension FrameConvertible {
  /// The same rectangle as `frame`.
  @inlinable public init(_ frame: Frame) {
    self.init(
      x: Scalar(frame.x), y: Scalar(frame.y), width: Scalar(frame.width), height: Scalar(frame.height))
  }
}

extension SizeConvertible {
  /// The same size as `size`.
  @inlinable public init(_ size: Size) { self.init(width: Scalar(size.width), height: Scalar(size.height)) }
}

extension Frame {
  /// The same rectangle as a `CGRect` or the like, in single precision.
  @inlinable public init(_ rectangle: some FrameConvertible) {
    self.init(
      x: Float(rectangle.minX), y: Float(rectangle.minY), width: Float(rectangle.width),
      height: Float(rectangle.height))
  }
}

extension Size {
  /// The same size as a `CGSize` or the like, in single precision.
  @inlinable public init(_ size: some SizeConvertible) {
    self.init(width: Float(size.width), height: Float(size.height))
  }
}
