struct Point: Hashable {
  var x: Double
  var y: Double

  init(_ x: Double, _ y: Double) {
    self.x = x
    self.y = y
  }
}

struct Rect {
  var x: Double
  var y: Double
  var width: Double
  var height: Double

  var maxX: Double { x + width }
  var maxY: Double { y + height }
  var centre: Point { Point(x + width / 2, y + height / 2) }

  /// The smallest rectangle that holds both.
  func union(_ other: Rect) -> Rect {
    let corner: Point = Point(min(x, other.x), min(y, other.y))
    return Rect(
      x: corner.x, y: corner.y, width: max(maxX, other.maxX) - corner.x,
      height: max(maxY, other.maxY) - corner.y)
  }

  /// Whether the two overlap or touch.
  func intersects(_ other: Rect) -> Bool {
    x <= other.maxX && other.x <= maxX && y <= other.maxY && other.y <= maxY
  }
}

struct Stroke {
  enum Pattern { case solid, dashed, dotted }

  let color: ThemeColor
  let width: Double
  let pattern: Pattern

  init(color: ThemeColor, width: Double = 1, pattern: Pattern = .solid) {
    self.color = color
    self.width = width
    self.pattern = pattern
  }
}

/// What charts are made of. Shapes know nothing of SVG, and name their colours by role.
enum Shape {
  enum Anchor: String { case start, middle, end }

  case line([Point], Stroke)
  case polygon([Point], fill: ThemeColor, stroke: Stroke? = nil)
  case rect(Rect, fill: ThemeColor?, stroke: Stroke? = nil, radius: Double = 0)
  /// Translucent dots, so that many on one spot look darker than a single one.
  case dots([Point], ThemeColor)
  /// `at` is on the baseline. With `length`, the text is squeezed to that width.
  case text(String, at: Point, Font, ThemeColor = .text, anchor: Anchor = .start, length: Double? = nil)
  /// Shapes with coordinates of their own. The part inside `window` is scaled into `frame`, and the rest is cut off.
  case viewport([Shape], window: Rect, frame: Rect)

  static func line(_ from: Point, _ to: Point, _ stroke: Stroke) -> Shape {
    .line([from, to], stroke)
  }
}
