/// The frames that one pass computed. A snapshot never changes, so it can be sent to another thread and kept.
public struct Snapshot: Hashable, Sendable {
  /// The size that the pass was for.
  public let size: Size
  /// The frame of each element in its parent, indexed by the order in which the elements were added or by
  /// their numbers in a `PlanBuilder`. The root is first.
  public let frames: [Frame]

  /// An element's frame in its parent, or `nil` if it was added after the plan was made.
  public subscript(element: Hierarchy.Element) -> Frame? {
    element.index < frames.count ? frames[element.index] : nil
  }
}
