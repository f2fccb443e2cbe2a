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
}

struct Stroke {
  enum Pattern { case solid, dashed, dotted }

  var ink: Ink
  var width: Double = 1
  var pattern: Pattern = .solid
}

/// What charts are made of. Shapes know nothing of SVG, and name their colours by role.
enum Shape {
  enum Anchor: String { case start, middle, end }

  case line([Point], Stroke)
  case polygon([Point], fill: Ink, stroke: Stroke? = nil)
  case rect(Rect, fill: Ink?, stroke: Stroke? = nil, radius: Double = 0)
  /// Translucent, so that a crowd is darker than a stray.
  case dots([Point], Ink)
  /// `at` is on the baseline. With `length`, the text is squeezed to that width.
  case text(String, at: Point, Font, Ink = .text, anchor: Anchor = .start, length: Double? = nil)
  /// Shapes in coordinates of their own, of which `window` is scaled into `frame` and the rest is cut off.
  case viewport([Shape], window: Rect, frame: Rect)

  static func line(_ from: Point, _ to: Point, _ stroke: Stroke) -> Shape { .line([from, to], stroke) }
}
