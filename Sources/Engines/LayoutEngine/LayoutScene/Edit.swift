/// A change to one cell of a context.
///
/// An edit says where the cell changed, and names a cell of the scene that shows the whole result.
/// Node positions count in pre-order from the cell's root, which is 0.
public struct Edit: Hashable, Sendable {
  /// An engine meets only the changes that it names as features, and `replace`.
  @nonexhaustive public enum Change: Hashable, Sendable {
    /// One node's own values changed: its content, a size, its style, or one container kind for another.
    /// Its children stay.
    case update(node: Int)
    /// The subtree at this position of the new cell is new.
    case insert(node: Int)
    /// The subtree at this position of the old cell is gone.
    case remove(node: Int)
    /// Any of the leaves changed as by `update`, keeping their kind, as when a list reuses a cell.
    case rebind
    /// The cell is another one altogether.
    case replace
  }

  /// Which of the context's cells changes, counted from 0 in the order they were built.
  public package(set) var slot: Int
  /// What is different about the cell.
  public let change: Change
  /// The scene's cell that the slot holds afterwards.
  public let cell: Int
  /// The position of the parent of the node that is updated, inserted or removed. It is 0 for a root, and for the
  /// other changes.
  public internal(set) var parent: Int = 0
  /// How many siblings come before that node.
  public internal(set) var index: Int = 0

  package init(slot: Int, change: Change, cell: Int) {
    self.slot = slot
    self.change = change
    self.cell = cell
  }
}
