/// A rectangle's extent on one axis. It has double precision because rounding errors would build up
/// along a long chain of anchors.
public struct Interval: Hashable, Sendable {
  /// A direction in which rectangles extend.
  public enum Axis: Int, CaseIterable, Sendable {
    case horizontal, vertical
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

  init(from origin: Double, to end: Double) { self.init(origin: origin, length: end - origin) }

  static var zero: Interval { Interval(origin: 0, length: 0) }

  /// Where the trailing or bottom edge lies.
  public var end: Double { origin + length }

  func moved(to origin: Double) -> Interval { Interval(origin: origin, length: length) }
  func resized(to length: Double) -> Interval { Interval(origin: origin, length: length) }

  func inset(_ leading: Double, _ trailing: Double) -> Interval {
    Interval(origin: origin + leading, length: max(0, length - leading - trailing))
  }
}

@usableFromInline typealias Axis = Interval.Axis
