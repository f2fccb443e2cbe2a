import LayoutScene

extension Float {
  /// A size that is not known. It spreads through arithmetic, and through the first argument of `min` and
  /// `max`, so a percentage of an indefinite size is indefinite by itself.
  static var indefinite: Float { .nan }

  /// Nested percentages and ratios stop growing here, so that sums of sizes stay finite.
  static var largestSize: Float { 1e18 }

  var isDefinite: Bool { self == self }

  /// This size, or `fallback` if it is indefinite.
  @inline(__always) func or(_ fallback: @autoclosure () -> Float) -> Float { isDefinite ? self : fallback() }
}

/// A CSS length, or one of two more that core cells need.
struct Length {
  enum Unit: UInt8 {
    case auto, points, fraction, maxContent
    /// A width only: `max-content` with `max-width: 100%`.
    case cappedContent
    /// A height only: the box's width ÷ `value`. Unlike `aspect-ratio`, it never acts on the width.
    case widthRatio
  }

  var value: Float = 0
  var unit: Unit

  static var auto: Length { Length(unit: .auto) }
  static var zero: Length { Length(unit: .points) }

  var isAuto: Bool { unit == .auto }
  var isFraction: Bool { unit == .fraction }

  /// Points, or indefinite for a keyword or for a fraction of an indefinite `whole`.
  @inline(__always) func resolved(of whole: Float) -> Float {
    unit == .points ? value : isFraction ? min(value * whole, .largestSize) : .indefinite
  }
}

extension Length {
  @inline(__always) init(_ length: FlexStyle.Length) {
    switch length {
    case .points(let points): self.init(value: points, unit: .points)
    case .fraction(let fraction): self.init(value: fraction, unit: .fraction)
    case .content: self.init(unit: .maxContent)
    default: self = .auto
    }
  }
}

/// Points on each physical side.
struct Edges: Equatable {
  var left: Float = 0
  var top: Float = 0
  var right: Float = 0
  var bottom: Float = 0

  var horizontal: Float { left + right }
  var vertical: Float { top + bottom }

  static func + (first: Edges, second: Edges) -> Edges {
    Edges(
      left: first.left + second.left, top: first.top + second.top, right: first.right + second.right,
      bottom: first.bottom + second.bottom)
  }

  func along(_ axis: Axis) -> (start: Float, end: Float) {
    axis == .down ? (top, bottom) : axis == .rightward ? (left, right) : (right, left)
  }
}

/// A length on each physical side.
struct EdgeLengths {
  var left: Length
  var top: Length
  var right: Length
  var bottom: Length

  init(all: Length) { (left, top, right, bottom) = (all, all, all, all) }

  @inline(__always) init(_ sides: FlexStyle.Sides<FlexStyle.Length>) {
    (left, top) = (Length(sides.left), Length(sides.top))
    (right, bottom) = (Length(sides.right), Length(sides.bottom))
  }

  /// Margins and paddings: all four are fractions of a width, and 0 where that is indefinite or for `auto`.
  @inline(__always) func resolved(of width: Float) -> Edges {
    Edges(
      left: left.resolved(of: width).or(0), top: top.resolved(of: width).or(0),
      right: right.resolved(of: width).or(0), bottom: bottom.resolved(of: width).or(0))
  }

  func along(_ axis: Axis) -> (start: Length, end: Length) {
    axis == .down ? (top, bottom) : axis == .rightward ? (left, right) : (right, left)
  }
}

/// A direction in which positions count. They count from the start of the line of text, and are mirrored
/// last, so no step is written twice.
enum Axis {
  case down, rightward, leftward

  /// The left edge of something `size` wide that lies `offset` along this horizontal axis of `whole`.
  @inline(__always) func x(at offset: Float, size: Float, in whole: Float) -> Float {
    self == .leftward ? whole - offset - size : offset
  }
}
