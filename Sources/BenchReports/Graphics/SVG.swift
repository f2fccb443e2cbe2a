import BenchSupport

/// Writes charts as SVG.
package enum SVG {
  /// A file that stands alone.
  package static func document(_ canvas: Canvas) -> String {
    element(canvas, head: "<style>\(styles)</style>\n") + "\n"
  }

  /// For a page that holds `styles` once.
  static func inline(_ canvas: Canvas) -> String { element(canvas, head: "") }

  /// A class for each colour, because `rsvg-convert` does not know CSS variables. Printing uses the light theme.
  static let styles: String = {
    func rules(_ color: (ThemeColor) -> String) -> String {
      ThemeColor.allCases.map { ".f-\($0){fill:\(color($0))}.s-\($0){stroke:\(color($0))}" }.joined()
    }
    return "\(rules(\.colors.light))\n@media screen and (prefers-color-scheme:dark){\(rules(\.colors.dark))}"
  }()

  private static func element(_ canvas: Canvas, head: String) -> String {
    let width: String = number(canvas.width)
    let height: String = number(canvas.height)
    return """
      <svg xmlns="http://www.w3.org/2000/svg" width="\(width)" height="\(height)" viewBox="0 0 \(width) \(height)" \
      role="img" fill="none" font-family="Helvetica,Arial,'Liberation Sans',sans-serif">
      <title>\(canvas.title.markupEscaped)</title>
      <desc>\(canvas.description.markupEscaped)</desc>
      \(head)\(body(of: canvas).joined(separator: "\n"))
      </svg>
      """
  }

  private static func body(of canvas: Canvas) -> [String] {
    let card: Rect = Rect(x: 0.5, y: 0.5, width: canvas.width - 1, height: canvas.height - 1)
    let background: [Shape] =
      canvas.isFramed ? [.rect(card, fill: .paper, stroke: Stroke(color: .grid), radius: 8)] : []
    let content: [String] = canvas.shapes.map(markup)
    guard canvas.heading.height > 0 else { return background.map(markup) + content }
    let group: String = "<g transform=\"translate(0 \(number(canvas.heading.height)))\">"
    return (background + canvas.heading.shapes).map(markup) + [group] + content + ["</g>"]
  }

  private static func markup(_ shape: Shape) -> String {
    switch shape {
    case .line(let points, let stroke):
      return "<path d=\"\(path(points))\"\(paint(nil, stroke))/>"
    case .polygon(let points, let fill, let stroke):
      return "<path d=\"\(path(points))Z\"\(paint(fill, stroke))/>"
    case .rect(let rect, let fill, let stroke, let radius):
      return "<rect \(place(rect))\(radius > 0 ? " rx=\"\(number(radius))\"" : "")\(paint(fill, stroke))/>"
    case .dots(let points, let color):
      let dots: String = points.map { "<circle cx=\"\(number($0.x))\" cy=\"\(number($0.y))\" r=\"1.8\"/>" }
        .joined()
      return "<g fill-opacity=\".55\"\(paint(color, nil))>\(dots)</g>"
    case .text(let text, let point, let font, let color, let anchor, let length):
      var attributes: String =
        "x=\"\(number(point.x))\" y=\"\(number(point.y))\" font-size=\"\(number(font.size))\""
      if font.isBold { attributes += " font-weight=\"bold\"" }
      if anchor != .start { attributes += " text-anchor=\"\(anchor)\"" }
      if let length { attributes += " textLength=\"\(number(length))\" lengthAdjust=\"spacingAndGlyphs\"" }
      return "<text \(attributes)\(paint(color, nil))>\(text.markupEscaped)</text>"
    case .viewport(let shapes, let window, let frame):
      let box: String = [window.x, window.y, window.width, window.height].map(number).joined(separator: " ")
      return "<svg \(place(frame)) viewBox=\"\(box)\">\n\(shapes.map(markup).joined(separator: "\n"))\n</svg>"
    }
  }

  private static func paint(_ fill: ThemeColor?, _ stroke: Stroke?) -> String {
    let classes: [String] = [fill.map { "f-\($0.rawValue)" }, stroke.map { "s-\($0.color.rawValue)" }]
      .compactMap { $0 }
    var attributes: String = " class=\"\(classes.joined(separator: " "))\""
    guard let stroke else { return attributes }
    if stroke.width != 1 { attributes += " stroke-width=\"\(number(stroke.width))\"" }
    switch stroke.pattern {
    case .solid: return attributes
    case .dashed: return attributes + " stroke-dasharray=\"6 4\""
    case .dotted: return attributes + " stroke-dasharray=\"2 3\""
    }
  }

  private static func path(_ points: [Point]) -> String {
    "M" + points.map { "\(number($0.x)) \(number($0.y))" }.joined(separator: "L")
  }

  private static func place(_ rect: Rect) -> String {
    "x=\"\(number(rect.x))\" y=\"\(number(rect.y))\" width=\"\(number(max(0, rect.width)))\" "
      + "height=\"\(number(max(0, rect.height)))\""
  }

  private static func number(_ value: Double) -> String { Format.plain(value) }
}
