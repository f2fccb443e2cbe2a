/// What to put in a `Stack`. A side that is not fixed is flexible: along the stack it takes a share of the
/// free space, and across the stack it takes all of it.
public struct Item: Hashable, Sendable {
  let width: Float?
  let height: Float?
  let weight: Float
  let minimum: Size

  /// An item that is flexible where `width` or `height` is `nil`. Such a side is at least `minimum`; along
  /// the stack, the free space is added to that in proportion to `weight`.
  public init(width: Float?, height: Float?, weight: Float = 1, minimum: Size = .zero) {
    self.width = width
    self.height = height
    self.weight = weight
    self.minimum = minimum
  }

  /// An item that is flexible both ways.
  public static var flexible: Item { Item(width: nil, height: nil) }

  /// An item of flexible height.
  public static func fixedWidth(_ width: Float) -> Item { Item(width: width, height: nil) }

  /// An item of flexible width.
  public static func fixedHeight(_ height: Float) -> Item { Item(width: nil, height: height) }

  /// An item that keeps its size.
  public static func fixedSize(width: Float, height: Float) -> Item { Item(width: width, height: height) }
}
