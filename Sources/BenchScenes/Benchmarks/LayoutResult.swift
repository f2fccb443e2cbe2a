import Foundation
import LayoutEngine

/// What an implementation returns: an array of `CGRect`, `Frame` or `NamedFrame`, a dictionary of those by name, or
/// a type of your own that conforms.
public protocol LayoutResult: SendableMetatype {
  /// The rectangle of each view. Their number may vary. This is read off the clocks, so it may be slow.
  var namedFrames: [NamedFrame] { get }
}

/// A rectangle that an implementation can return.
public protocol LayoutRectangle: SendableMetatype {
  /// The rectangle, with its name if it has one.
  var namedFrame: NamedFrame { get }
}

/// A view's rectangle, with the name by which a failure calls it. Several views may share a name.
public struct NamedFrame: Hashable, Sendable, LayoutRectangle {
  /// Empty for a view without a name.
  public var name: String
  /// In any coordinates, as long as all implementations use the same.
  public var frame: Frame

  /// Names a frame.
  @inlinable public init(_ name: String, _ frame: Frame) {
    self.name = name
    self.frame = frame
  }

  /// Names a rectangle.
  @inlinable public init(_ name: String, _ rect: CGRect) {
    self.init(
      name,
      Frame(
        x: Float(rect.origin.x), y: Float(rect.origin.y), width: Float(rect.size.width),
        height: Float(rect.size.height)))
  }

  /// This value itself.
  public var namedFrame: NamedFrame { self }
}

extension CGRect: LayoutRectangle {
  /// This rectangle, without a name.
  public var namedFrame: NamedFrame { NamedFrame("", self) }
}

extension Frame: LayoutRectangle {
  /// This frame, without a name.
  public var namedFrame: NamedFrame { NamedFrame("", self) }
}

extension Array: LayoutResult where Element: LayoutRectangle {
  /// The rectangles in their order.
  public var namedFrames: [NamedFrame] { map(\.namedFrame) }
}

extension Dictionary: LayoutResult where Value: LayoutRectangle {
  /// The rectangles named by their keys, and sorted by those names.
  public var namedFrames: [NamedFrame] {
    map { NamedFrame("\($0.key)", $0.value.namedFrame.frame) }.sorted { $0.name < $1.name }
  }
}
