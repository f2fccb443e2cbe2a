import TextFormatting

/// A chart being drawn from top to bottom: the heading, then plots.
package struct Canvas {
  static let margin: Double = 16

  package let width: Double
  /// Where the next part starts.
  package var y: Double = 12
  package var shapes: [Shape] = []
  /// States the finding.
  package let title: String
  private var sentences: [String] = []

  package var height: Double { (y + 10).rounded(.up) }
  /// The content in words, for a screen reader.
  var description: String { sentences.joined(separator: " ") }
  var left: Double { Self.margin }
  var right: Double { width - Self.margin }
  package var innerWidth: Double { right - left }

  package init(width: Double, title: String, subtitle: String) {
    self.width = width
    self.title = title
    paragraph(title, .title, .text)
    y += 2
    paragraph(subtitle, .small, .muted)
    y += 10
    describe(subtitle)
  }

  /// Adds to what a screen reader says.
  package mutating func describe(_ text: String) { sentences.append(text.sentence) }

  package mutating func paragraph(_ text: String, _ font: Font, _ color: ThemeColor) {
    let lines: [String] = font.metrics.wrap(String(text.printable.prefix(500)), to: innerWidth)
    for line in lines {
      y += font.lineHeight
      shapes.append(.text(line, at: Point(left, y - 4), font, color))
    }
  }

  /// A row of named swatches.
  package mutating func legend(_ items: [(name: String, fill: ThemeColor?, stroke: Stroke?)]) {
    var x: Double = left
    for item in items {
      shapes.append(
        .rect(Rect(x: x, y: y + 1, width: 12, height: 12), fill: item.fill, stroke: item.stroke, radius: 2))
      shapes.append(.text(item.name, at: Point(x + 17, y + 7 + Font.small.drop), .small))
      x += 31 + Font.small.width(of: item.name)
    }
    y += 22
  }

  /// For a chart that stands alone: a footer, and a background of its own, so it reads on a page of either theme.
  package mutating func frame(footer: String) {
    y += 8
    paragraph(footer, .footer, .muted)
    let card: Rect = Rect(x: 0.5, y: 0.5, width: width - 1, height: height - 1)
    shapes.insert(.rect(card, fill: .paper, stroke: Stroke(color: .grid), radius: 8), at: 0)
  }
}
