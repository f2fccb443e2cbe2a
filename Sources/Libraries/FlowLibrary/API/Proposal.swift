/// The size that a parent offers a child. A side that is `nil` asks for the child's ideal length.
public struct Proposal: Hashable, Sendable {
  // A negative value stands for `nil`. Two plain numbers are cheaper to pass and compare than two optionals.
  @usableFromInline let storedWidth: Float
  @usableFromInline let storedHeight: Float

  /// A negative length counts as 0.
  @inlinable public init(width: Float?, height: Float?) {
    storedWidth = width.map { max(0, $0) } ?? -1
    storedHeight = height.map { max(0, $0) } ?? -1
  }

  @inlinable init(stored: Float) {
    storedWidth = stored
    storedHeight = stored
  }

  /// The proposed width.
  @inlinable public var width: Float? { storedWidth < 0 ? nil : storedWidth }
  /// The proposed height.
  @inlinable public var height: Float? { storedHeight < 0 ? nil : storedHeight }

  /// Asks for the smallest size.
  @inlinable public static var zero: Proposal { Proposal(stored: 0) }
  /// Asks for the ideal size.
  @inlinable public static var unspecified: Proposal { Proposal(stored: -1) }
  /// Asks for the largest size.
  @inlinable public static var infinity: Proposal { Proposal(stored: .infinity) }

  /// Marks an empty place in a cache: it is not equal to any proposal that a layout can make.
  @inlinable static var never: Proposal { Proposal(stored: -2) }
}
