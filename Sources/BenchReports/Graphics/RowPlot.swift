import BenchSupport

/// Rows that share one horizontal axis. Each has a name, marks on the axis, and its figure as text.
///
/// A wide plot has the name at the left and the figure at the right. A narrow one has both above the row.
struct RowPlot {
  struct Row {
    let name: String
    let style: SeriesStyle
    let figure: String
    let figureColor: ThemeColor
    /// Draws the row's marks. `nil` for a row that has only text, which goes below the axis.
    let marks: ((Track) -> [Shape])?

    init(
      name: String, style: SeriesStyle, figure: String, figureColor: ThemeColor = .text,
      marks: ((Track) -> [Shape])? = nil
    ) {
      self.name = name
      self.style = style
      self.figure = figure
      self.figureColor = figureColor
      self.marks = marks
    }
  }

  /// The strip in which one row draws.
  struct Track {
    let frame: Rect
    let scale: Scale

    var y: Double { frame.centre.y }

    func x(_ value: Double) -> Double { frame.x + frame.width * scale.share(of: value) }

    /// The same strip, `distance` further down.
    func moved(by distance: Double) -> Track {
      Track(
        frame: Rect(x: frame.x, y: frame.y + distance, width: frame.width, height: frame.height), scale: scale
      )
    }

    /// A bar from zero. Its error bar is outlined in the background's colour, so that it shows over a dark bar.
    func bar(
      _ value: Double, interval: ClosedRange<Double>?, _ color: ThemeColor, isSolid: Bool, height: Double = 14
    ) -> [Shape] {
      let bar: Rect = Rect(x: frame.x, y: y - height / 2, width: x(value) - frame.x, height: height)
      let outline: Stroke? = isSolid ? nil : Stroke(color: color, width: 1.3, pattern: .dotted)
      return [.rect(bar, fill: isSolid ? color : nil, stroke: outline, radius: 2)]
        + errorBar(interval, .paper, width: 3.2) + errorBar(interval, .text)
    }

    /// An error bar. An end that lies beyond the axis has no cap.
    func errorBar(_ interval: ClosedRange<Double>?, _ color: ThemeColor, width: Double = 1.3)
      -> [Shape]
    {
      guard let interval else { return [] }
      let stroke: Stroke = Stroke(color: color, width: width)
      let caps: [Double] = [interval.lowerBound, interval.upperBound].filter(scale.domain.contains).map(x)
      return [.line(Point(x(interval.lowerBound), y), Point(x(interval.upperBound), y), stroke)]
        + caps.map { .line(Point($0, y - 4), Point($0, y + 4), stroke) }
    }
  }

  private let rows: [Row]
  private let trackHeight: Double
  /// A value that is marked with a line stronger than the grid's.
  private let reference: Double?
  private let tickLabel: (Double) -> String
  /// Makes the scale, given the least distance between two ticks as a share of the axis's length.
  private let scale: (Double) -> Scale

  init(
    rows: [Row], trackHeight: Double = 16, reference: Double? = nil, tickLabel: @escaping (Double) -> String,
    scale: @escaping (Double) -> Scale
  ) {
    self.rows = rows
    self.trackHeight = trackHeight
    self.reference = reference
    self.tickLabel = tickLabel
    self.scale = scale
  }

  func draw(on canvas: inout Canvas) {
    let isNarrow: Bool = canvas.isNarrow
    let figureWidth: Double = rows.map { $0.marks == nil ? 0 : Font.label.width(of: $0.figure) }.max() ?? 0
    let nameWidth: Double = min(
      rows.map { Font.label.width(of: $0.name) }.max() ?? 0, canvas.innerWidth * 0.3)
    let left: Double = isNarrow ? canvas.left : canvas.left + nameWidth + 32
    let width: Double = max(60, (isNarrow ? canvas.right : canvas.right - figureWidth - 16) - left)
    let scale: Scale = scale(max(58 / width, 0.11))
    for row in rows.filter({ $0.marks != nil }) {
      let room: Double = isNarrow ? canvas.innerWidth - Font.label.width(of: row.figure) - 30 : nameWidth
      let height: Double = isNarrow ? trackHeight : trackHeight + 12
      drawText(of: row, y: canvas.y + (isNarrow ? 8 : height / 2), nameWidth: room, on: &canvas)
      if isNarrow { canvas.y += 18 }
      let track: Track = Track(frame: Rect(x: left, y: canvas.y, width: width, height: height), scale: scale)
      canvas.shapes.append(
        .rect(Rect(x: left, y: track.y - trackHeight / 2, width: width, height: trackHeight), fill: .wash))
      canvas.shapes += grid(in: track) + (row.marks?(track) ?? [])
      canvas.y += height + (isNarrow ? 7 : 0)
    }
    if rows.contains(where: { $0.marks != nil }) {
      drawTicks(
        of: Track(
          frame: Rect(x: left, y: canvas.y - (isNarrow ? 7 : 0), width: width, height: 0), scale: scale),
        on: &canvas)
    }
    for row in rows.filter({ $0.marks == nil }) {
      drawText(
        of: row, y: canvas.y + 10, nameWidth: canvas.innerWidth - Font.label.width(of: row.figure) - 30,
        on: &canvas)
      canvas.y += 22
    }
  }

  private func drawText(of row: Row, y: Double, nameWidth: Double, on canvas: inout Canvas) {
    let name: String = Font.label.metrics.shorten(row.name.printable, to: max(40, nameWidth))
    canvas.shapes += [
      row.style.shape(at: Point(canvas.left + 6, y)),
      .text(name, at: Point(canvas.left + 18, y + Font.label.drop), .label),
      .text(row.figure, at: Point(canvas.right, y + Font.label.drop), .label, row.figureColor, anchor: .end),
    ]
    canvas.describe("\(row.name): \(row.figure)")
  }

  private func grid(in track: Track) -> [Shape] {
    func rule(at value: Double, _ color: ThemeColor) -> Shape {
      .line(
        Point(track.x(value), track.frame.y), Point(track.x(value), track.frame.maxY), Stroke(color: color))
    }
    return track.scale.ticks.map { rule(at: $0, .grid) } + (reference.map { [rule(at: $0, .muted)] } ?? [])
  }

  private func drawTicks(of axis: Track, on canvas: inout Canvas) {
    var labelsEnd: Double = 0
    for tick in axis.scale.ticks {
      let label: String = Format.tick(tickLabel(tick))
      let half: Double = Font.small.width(of: label) / 2
      let x: Double = min(max(axis.x(tick), half + 8), canvas.width - half - 8)
      guard x - half >= labelsEnd + 3 else { continue }
      labelsEnd = x + half
      canvas.shapes.append(.text(label, at: Point(x, axis.y + 15), .small, .muted, anchor: .middle))
    }
    canvas.y = axis.y + 22
  }
}
