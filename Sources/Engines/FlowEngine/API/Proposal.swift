/// The size that a parent offers a child. A side that is `nil` asks for the child's ideal length.
public struct Proposal: Hashable, Sendable {
  // Negative stands for `nil`, so that a proposal is two plain numbers to pass and compare.
  private let storedWidth: Float
  private let storedHeight: Float

  /// A negative length counts as 0.
  public init(width: Float?, height: Float?) {
    storedWidth = width.map { max(0, $0) } ?? -1
    storedHeight = height.map { max(0, $0) } ?? -1
  }

  private init(stored: Float) {
    storedWidth = stored
    storedHeight = stored
  }

  /// The width on offer.
  public var width: Float? { storedWidth < 0 ? nil : storedWidth }
  /// The height on offer.
  public var height: Float? { storedHeight < 0 ? nil : storedHeight }

  /// Asks for the smallest size.
  public static var zero: Proposal { Proposal(stored: 0) }
  /// Asks for the ideal size.
  public static var unspecified: Proposal { Proposal(stored: -1) }
  /// Asks for the largest size.
  public static var infinity: Proposal { Proposal(stored: .infinity) }

  /// Equal to nothing that a layout can propose.
  static var never: Proposal { Proposal(stored: -2) }
}
