/// Ties a layer of an `overlay` to another node of its cell, wherever that is in the hierarchy.
///
/// The layer is moved, never resized, so that the point at its own `x` and `y` (as shares of its size)
/// lies on the point at this `x` and `y` of the target. Ties never form a cycle.
public struct Tie: Hashable, Sendable {
  /// The target's index in `Scene.nodes`.
  public let target: Int
  /// A share of the target's width, from its leading edge.
  public let x: Float
  /// A share of the target's height, from its top.
  public let y: Float
}
