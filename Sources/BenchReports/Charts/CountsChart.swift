import BenchSupport

/// One exact count of a baseline, with a panel for each scene.
struct CountsChart: ChartContent {
  let finding: String
  let subtitle: String
  let scenes: [(title: String, counts: [(engine: String, count: Int)])]

  func draw(width: Double, palette: Palette) -> Canvas {
    var canvas: Canvas = Canvas(width: width, title: finding, subtitle: subtitle)
    for (title, counts) in scenes {
      let magnitudes: Magnitudes = Magnitudes(
        items: counts.map {
          Magnitudes.Item(name: $0, style: palette[$0], value: Double($1), figure: Format.count($1))
        })
      canvas.paragraph(title.brief + magnitudes.scaleNote, .strong, .text)
      canvas.describe(title.brief)
      canvas.y += 4
      magnitudes.plot(leastStep: 1, tickLabel: Format.rate).draw(on: &canvas)
      canvas.y += 4
    }
    return canvas
  }
}
