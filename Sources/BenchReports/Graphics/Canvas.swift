import BenchSupport

/// A chart while it is drawn, from top to bottom: the heading, then plots and notes.
package struct Canvas {
  private static let margin: Double = 16
  /// A paragraph is cut after this many characters, so that a plugin's text cannot make a chart endless.
  private static let longestParagraph: Int = 900

  let width: Double
  /// Where the next part starts.
  var y: Double = 12
  var shapes: [Shape] = []
  /// The first line: the finding, or the title that the user chose.
  private(set) var title: String
  /// How far the user's title has pushed all of `shapes` down, and the shapes of that title.
  private(set) var heading: (height: Double, shapes: [Shape]) = (0, [])
  /// Whether the chart has a background and a border of its own.
  private(set) var isFramed: Bool = false
  private var sentences: [String] = []

  var height: Double { (heading.height + y + 10).rounded(.up) }
  /// The content in words, for a screen reader.
  var description: String { sentences.joined(separator: " ") }
  var left: Double { Self.margin }
  var right: Double { width - Self.margin }
  var innerWidth: Double { right - left }
  /// Whether the chart is as narrow as a phone, where labels go above or below a plot instead of beside it.
  var isNarrow: Bool { width < 480 }

  init(width: Double, title: String, subtitle: String) {
    self.width = width
    self.title = title
    paragraph(title, .title, .text)
    y += 2
    paragraph(subtitle, .small, .muted)
    y += 10
    describe(subtitle)
  }

  /// Adds to what a screen reader says.
  mutating func describe(_ text: String) { sentences.append(text.sentence) }

  mutating func paragraph(_ text: String, _ font: Font, _ color: ThemeColor) {
    for line in lines(of: text, font) {
      y += font.lineHeight
      shapes.append(.text(line, at: Point(left, y - 4), font, color))
    }
  }

  /// A remark in small print below a plot.
  mutating func note(_ text: String, color: ThemeColor = .muted) {
    y += 4
    paragraph(text, .small, color)
    describe(text)
  }

  /// A row of named swatches.
  mutating func legend(_ items: [(name: String, fill: ThemeColor?, stroke: Stroke?)]) {
    var x: Double = left
    for item in items {
      if x > left, x + 17 + Font.small.width(of: item.name) > right { (x, y) = (left, y + 18) }
      shapes.append(
        .rect(Rect(x: x, y: y + 1, width: 12, height: 12), fill: item.fill, stroke: item.stroke, radius: 2))
      shapes.append(.text(item.name, at: Point(x + 17, y + 7 + Font.small.drop), .small))
      x += 31 + Font.small.width(of: item.name)
    }
    y += 22
  }

  /// Finishes a chart that stands alone. It gets the user's title above the finding, a footer, and a background
  /// of its own, so that it can be read on a light page and on a dark one.
  mutating func frame(title userTitle: String?, footer: String) {
    y += 8
    paragraph(footer, .footer, .muted)
    describe(footer)
    isFramed = true
    guard let userTitle else { return }
    sentences.insert(title.sentence, at: 0)
    title = userTitle
    for line in lines(of: userTitle, .heading) {
      heading.height += Font.heading.lineHeight
      heading.shapes.append(.text(line, at: Point(left, heading.height + 7), .heading))
    }
    heading.height += 3
  }

  private func lines(of text: String, _ font: Font) -> [String] {
    let whole: String = text.printable
    let shown: String =
      whole.count > Self.longestParagraph ? whole.prefix(Self.longestParagraph) + "…" : whole
    return font.metrics.wrap(shown, to: innerWidth)
  }
}
