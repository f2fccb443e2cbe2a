/// What to put in a `Stack`. A side that is not fixed is flexible: along the stack it takes a share of the
/// free space, and across the stack it takes all of it.
public struct Item: Hashable, Sendable {
  @usableFromInline let width: Float?
  @usableFromInline let height: Float?
  @usableFromInline let weight: Float
  @usableFromInline let minimum: Size

  /// An item that is flexible where `width` or `height` is `nil`. A flexible side is at least `minimum`.
  /// Along the stack, it also gets a part of the free space, in proportion to `weight`.
  @inlinable public init(width: Float?, height: Float?, weight: Float = 1, minimum: Size = .zero) {
    self.width = width
    self.height = height
    self.weight = weight
    self.minimum = minimum
  }

  /// An item that is flexible both ways.
  @inlinable public static var flexible: Item { Item(width: nil, height: nil) }

  /// An item of flexible height.
  @inlinable public static func fixedWidth(_ width: Float) -> Item { Item(width: width, height: nil) }

  /// An item of flexible width.
  @inlinable public static func fixedHeight(_ height: Float) -> Item { Item(width: nil, height: height) }

  /// An item that keeps its size.
  @inlinable public static func fixedSize(width: Float, height: Float) -> Item {
    Item(width: width, height: height)
  }
}
