/// A rectangle in a feed, which can be too long for the single precision of a `Frame`.
package struct FeedRect: Equatable, Sendable {
  package var x: Double
  package var y: Double
  package var width: Double
  package var height: Double

  package init(x: Double, y: Double, width: Double, height: Double) {
    self.x = x
    self.y = y
    self.width = width
    self.height = height
  }

  package var maxY: Double { y + height }

  /// Rectangles that only touch do not overlap.
  package func overlaps(_ other: FeedRect) -> Bool {
    x < other.x + other.width && other.x < x + width && y < other.maxY && other.y < maxY
  }
}
