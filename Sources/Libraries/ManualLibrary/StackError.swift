/// Why a `Stack` refused a call. A refused call leaves the stack unchanged.
@nonexhaustive public enum StackError: Error, Hashable, CustomStringConvertible {
  /// The item is longer than what is left of the stack, or broader than the stack.
  case outOfSpace(needed: Float, available: Float)
  /// An item was begun, and the next one came before `finish(length:)`.
  case unfinishedItem
  /// `finish(length:)` was called without `begin(breadth:)`.
  case nothingToFinish

  /// The cause and the remedy.
  public var description: String {
    switch self {
    case .outOfSpace(let needed, let available):
      "the item needs \(needed) points and the stack has \(available). Make it smaller, or allow overflow."
    case .unfinishedItem: "the previous item is unfinished. Call finish(length:) before adding another."
    case .nothingToFinish: "no item was begun. Call begin(breadth:) before finish(length:)."
    }
  }
}
