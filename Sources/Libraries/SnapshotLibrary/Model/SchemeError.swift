/// Why a scheme cannot be made into a plan.
@nonexhaustive public enum SchemeError: Error, Hashable, CustomStringConvertible {
  /// Each of these elements needs the next one's frame, and the last the first one's.
  case cycle([String])
  /// The block of `block` names an element that is not in the hierarchy, which may be its own.
  case removedElement(String, block: String)
  /// An element has two blocks, or the root has one.
  case placedTwice(String)
  /// Two elements are wrapped into the same lines, but have different parents.
  case notSiblings(String, String)

  /// The cause, and what to do about it.
  public var description: String {
    switch self {
    case .cycle(let names):
      "a cycle of constraints: \((names + names.prefix(1)).map { "'\($0)'" }.joined(separator: " needs ")). "
        + "Remove one of these references."
    case .removedElement(let name, let block):
      "the block of '\(block)' names '\(name)', which was removed or is of another hierarchy. "
        + "Take that reference out of the scheme."
    case .placedTwice(let name):
      "'\(name)' is placed twice. Give an element one block, and the root, which takes the snapshot's size, none."
    case .notSiblings(let first, let second):
      "'\(first)' and '\(second)' are wrapped into the same lines, but have different parents. Add them to one."
    }
  }
}
