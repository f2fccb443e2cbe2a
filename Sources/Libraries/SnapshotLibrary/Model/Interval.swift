/// A rectangle's extent on one axis. It has double precision because rounding errors would build up
/// along a long chain of anchors.
public struct Interval: Hashable, Sendable {
  /// A direction in which rectangles extend.
  public enum Axis: Int, CaseIterable, Sendable {
    case horizontal, vertical

    /// Unlike `==`, this can be inlined in other modules.
    @inlinable @inline(__always) var isHorizontal: Bool { if case .horizontal = self { true } else { false } }
  }

  /// Where the leading or top edge lies.
  public var origin: Double
  /// The width or height.
  public var length: Double

  /// An interval from `origin` to `origin + length`.
  public init(origin: Double, length: Double) {
    self.origin = origin
    self.length = length
  }

  static var zero: Interval { Interval(origin: 0, length: 0) }

  /// Where the trailing or bottom edge lies.
  public var end: Double { origin + length }

  func inset(_ leading: Double, _ trailing: Double) -> Interval {
    Interval(origin: origin + leading, length: max(0, length - leading - trailing))
  }
}

@usableFromInline typealias Axis = Interval.Axis
