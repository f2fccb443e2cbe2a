/// A rectangle in a feed, which can be too long for the single precision of a `Frame`.
package struct FeedRect: Equatable, Sendable {
  package var x: Double
  package var y: Double
  var width: Double
  var height: Double

  var maxY: Double { y + height }

  /// Rectangles that only touch do not overlap.
  func overlaps(_ other: FeedRect) -> Bool {
    x < other.x + other.width && other.x < x + width && y < other.maxY && other.y < maxY
  }
}
