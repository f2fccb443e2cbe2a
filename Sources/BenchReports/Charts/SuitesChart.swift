import BenchResults
import BenchSupport

/// Who is right and how fast: a grid of engines by suites, in which each cell has a speed and a conformance score.
struct SuitesChart: ChartContent {
  private static let gap: Double = 6
  private static let padding: Double = 7
  private static let linePitch: Double = 15

  private let summary: SuiteSummary
  /// The width that the longest text of any cell needs.
  private let widestCell: Double

  init?(_ summary: SuiteSummary) {
    guard !summary.engines.isEmpty else { return nil }
    self.summary = summary
    widestCell = Self.widestCell(in: summary)
  }

  /// Suites that do not fit side by side go into further grids below.
  func draw(width: Double, palette: Palette) -> Canvas {
    var canvas: Canvas = Canvas(
      width: width, title: summary.finding, subtitle: "\(summary.caption) A shorter bar is better.")
    let longestName: Double = summary.engines.map(Font.label.width).max() ?? 0
    let nameWidth: Double = min(longestName, canvas.innerWidth * 0.25) + 28
    let room: Double = canvas.innerWidth - nameWidth + Self.gap
    let fitting: Int = max(1, Int(room / (widestCell + Self.gap)))
    let grids: Int = (summary.suites.count + fitting - 1) / fitting
    let columns: Int = (summary.suites.count + grids - 1) / grids
    for first in stride(from: 0, to: summary.suites.count, by: columns) {
      let suites: [SuiteScore] = Array(summary.suites.dropFirst(first).prefix(columns))
      let frames: [Rect] = suites.indices.map { column in
        let pitch: Double = room / Double(columns)
        return Rect(
          x: canvas.left + nameWidth + Double(column) * pitch, y: 0, width: pitch - Self.gap, height: 0)
      }
      drawHeadings(of: suites, in: frames, on: &canvas)
      for engine in summary.engines {
        drawRow(
          of: engine, style: palette[engine], nameWidth: nameWidth - 28, suites, in: frames, on: &canvas)
      }
      canvas.y += 6
    }
    for note in summary.notes { canvas.note(note.text, color: .warning) }
    return canvas
  }

  private static func widestCell(in summary: SuiteSummary) -> Double {
    let cells: [SuiteSummary.Cell] = summary.suites.flatMap { suite in
      summary.engines.map { summary.cell(of: $0, in: suite) }
    }
    let widths: [Double] = cells.flatMap { cell in
      [Font.strong.width(of: cell.speed ?? "")] + ([cell.score.text] + cell.details).map(Font.small.width)
    }
    return (widths.max() ?? 0) + 2 * Self.padding
  }

  private func drawHeadings(of suites: [SuiteScore], in frames: [Rect], on canvas: inout Canvas) {
    for (suite, frame) in zip(suites, frames) {
      let name: String = Font.strong.metrics.shorten(suite.name.printable, to: frame.width - Self.padding)
      canvas.shapes.append(.text(name, at: Point(frame.x + Self.padding, canvas.y + 12), .strong))
    }
    canvas.y += 20
  }

  private func drawRow(
    of engine: String, style: SeriesStyle, nameWidth: Double, _ suites: [SuiteScore], in frames: [Rect],
    on canvas: inout Canvas
  ) {
    let cells: [SuiteSummary.Cell] = suites.map { summary.cell(of: engine, in: $0) }
    // A wide cell has its score beside the speed, and a narrow one below the bar.
    let isWide: Bool = frames[0].width >= 2 * widestCell
    let height: Double = (isWide ? 36 : 51) + Self.linePitch * Double(cells.map(\.details.count).max() ?? 0)
    let middle: Double = canvas.y + height / 2
    canvas.shapes += [
      style.shape(at: Point(canvas.left + 6, middle)),
      .text(
        Font.label.metrics.shorten(engine.printable, to: nameWidth + 0.01),
        at: Point(canvas.left + 18, middle + Font.label.drop), .label),
    ]
    for (index, cell) in cells.enumerated() {
      let frame: Rect = Rect(x: frames[index].x, y: canvas.y, width: frames[index].width, height: height)
      canvas.shapes += Self.shapes(of: cell, color: style.color, in: frame, isWide: isWide)
      let words: [String] = [cell.speed, cell.score.text].compactMap(\.self) + cell.details
      canvas.describe("\(engine) on \(suites[index].name): \(words.joined(separator: ", "))")
    }
    canvas.y += height + Self.gap
  }

  private static func shapes(of cell: SuiteSummary.Cell, color: ThemeColor, in frame: Rect, isWide: Bool)
    -> [Shape]
  {
    let x: Double = frame.x + padding
    var shapes: [Shape] = [.rect(frame, fill: .wash, radius: 4)]
    var score: Point = Point(x, frame.centre.y + Font.small.drop - linePitch * Double(cell.details.count) / 2)
    var firstDetail: Double = score.y + linePitch
    var anchor: Shape.Anchor = .start
    if let speed = cell.speed, let share = cell.shareOfSlowest {
      let bar: Rect = Rect(
        x: x, y: frame.y + 22, width: max(1.5, (frame.width - 2 * padding) * share), height: 7)
      shapes += [
        .text(speed, at: Point(x, frame.y + 17), .strong),
        .rect(
          bar, fill: cell.isTrusted ? color : nil, stroke: cell.isTrusted ? nil : Stroke(color: color),
          radius: 1.5),
      ]
      score = isWide ? Point(frame.maxX - padding, frame.y + 17) : Point(x, frame.y + 44)
      firstDetail = frame.y + (isWide ? 44 : 44 + linePitch)
      anchor = isWide ? .end : .start
    }
    shapes.append(.text(cell.score.text, at: score, .small, ThemeColor(cell.score.emphasis), anchor: anchor))
    return shapes
      + cell.details.enumerated().map {
        .text($1, at: Point(score.x, firstDetail + linePitch * Double($0)), .small, .muted, anchor: anchor)
      }
  }
}

extension ThemeColor {
  fileprivate init(_ emphasis: Emphasis) {
    self =
      switch emphasis {
      case .plain, .strong: .text
      case .muted: .muted
      case .good: .good
      case .warning: .warning
      case .bad: .bad
      }
  }
}
