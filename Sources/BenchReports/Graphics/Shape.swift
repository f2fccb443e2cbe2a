package struct Point: Hashable {
  package var x: Double
  package var y: Double

  package init(_ x: Double, _ y: Double) {
    self.x = x
    self.y = y
  }
}

package struct Rect {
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

  package var maxX: Double { x + width }
  package var maxY: Double { y + height }
  package var centre: Point { Point(x + width / 2, y + height / 2) }

  /// The smallest rectangle that holds both.
  package func union(_ other: Rect) -> Rect {
    let corner: Point = Point(min(x, other.x), min(y, other.y))
    return Rect(
      x: corner.x, y: corner.y, width: max(maxX, other.maxX) - corner.x,
      height: max(maxY, other.maxY) - corner.y)
  }

  /// Whether the two overlap or touch.
  package func intersects(_ other: Rect) -> Bool {
    x <= other.maxX && other.x <= maxX && y <= other.maxY && other.y <= maxY
  }
}

package struct Stroke {
  package enum Pattern { case solid, dashed, dotted }

  let color: ThemeColor
  let width: Double
  let pattern: Pattern

  package init(color: ThemeColor, width: Double = 1, pattern: Pattern = .solid) {
    self.color = color
    self.width = width
    self.pattern = pattern
  }
}

/// What charts are made of. Shapes know nothing of SVG, and name their colours by role.
package enum Shape {
  package enum Anchor: String { case start, middle, end }

  case line([Point], Stroke)
  case polygon([Point], fill: ThemeColor, stroke: Stroke? = nil)
  case rect(Rect, fill: ThemeColor?, stroke: Stroke? = nil, radius: Double = 0)
  /// Translucent dots, so that many on one spot look darker than a single one.
  case dots([Point], ThemeColor)
  /// `at` is on the baseline. With `length`, the text is squeezed to that width.
  case text(String, at: Point, Font, ThemeColor = .text, anchor: Anchor = .start, length: Double? = nil)
  /// Shapes with coordinates of their own. The part inside `window` is scaled into `frame`, and the rest is cut off.
  case viewport([Shape], window: Rect, frame: Rect)

  package static func line(_ from: Point, _ to: Point, _ stroke: Stroke) -> Shape {
    .line([from, to], stroke)
  }
}
