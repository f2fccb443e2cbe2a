extension Float {
  /// A size that is not known. It spreads through arithmetic, and through the first argument of `min` and
  /// `max`, so a percentage of an indefinite size is indefinite by itself.
  @_transparent static var indefinite: Float { .nan }

  /// Nested percentages and ratios stop growing here, so that sums of sizes stay finite.
  @_transparent static var largestSize: Float { 1e18 }

  @_transparent var isDefinite: Bool { self == self }

  /// This size, or `fallback` if it is indefinite.
  @inline(__always) func or(_ fallback: @autoclosure () -> Float) -> Float { isDefinite ? self : fallback() }

  /// Unlike `==`, this takes one indefinite size for the same as another.
  @inline(__always) func isSame(as other: Float) -> Bool { self == other || !isDefinite && !other.isDefinite }

  /// A percentage of this size, where 1 is 100%.
  @inline(__always) func part(_ fraction: Float) -> Float {
    max(min(fraction * self, .largestSize), -.largestSize)
  }
}

/// The standard library's `max`, with the comparison that a processor does in one instruction.
@inline(__always) func max(_ first: Float, _ second: Float) -> Float { second > first ? second : first }

/// Points on each physical side.
struct Edges: Equatable {
  let left: Float
  let top: Float
  let right: Float
  let bottom: Float
  let horizontal: Float
  let vertical: Float

  @inline(__always) init(left: Float, top: Float, right: Float, bottom: Float) {
    (self.left, self.top, self.right, self.bottom) = (left, top, right, bottom)
    (horizontal, vertical) = (left + right, top + bottom)
  }

  /// From the top, clockwise.
  @inline(always) init(_ sides: SIMD4<Float>) {
    self.init(left: sides[3], top: sides[0], right: sides[1], bottom: sides[2])
  }

  @inline(__always) static func + (first: Edges, second: Edges) -> Edges {
    Edges(
      left: first.left + second.left, top: first.top + second.top, right: first.right + second.right,
      bottom: first.bottom + second.bottom)
  }

  @inline(__always) func along(_ axis: Axis) -> (start: Float, end: Float) {
    axis == .down ? (top, bottom) : axis == .rightward ? (left, right) : (right, left)
  }
}

/// A direction in which positions count. Horizontal positions count from the side where text starts, and are
/// mirrored last, so that no step is written twice.
enum Axis {
  case down, rightward, leftward

  /// The left edge of something `size` wide that lies `offset` along this horizontal axis of `whole`.
  @inline(__always) func x(at offset: Float, size: Float, in whole: Float) -> Float {
    self == .leftward ? whole - offset - size : offset
  }
}

/// The rectangle that a box's percentages resolve against. Either size may be indefinite.
struct ContainingBlock {
  var width: Float
  var height: Float
}

/// The least and the greatest size of a border box. Where they conflict, the least wins.
struct SizeLimits {
  var least: Float
  var greatest: Float

  @inline(__always) func clamp(_ size: Float) -> Float {
    let capped: Float = greatest < size ? greatest : size
    return least > capped ? least : capped
  }

  /// Applies an automatic minimum, which gives way to the maximum.
  @inline(__always) mutating func raise(to size: Float) { least = max(least, min(size, greatest)) }
}
