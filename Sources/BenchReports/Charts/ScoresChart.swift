import BenchResults
import BenchSupport

/// The share of each engine's cells that `check` found right, wrong, unsupported or unchecked.
struct ScoresChart: ChartContent {
  private static let colors: [ThemeColor] = [.good, .bad, .shade4, .warning]

  /// `counts` are in the order of `CellOutcome.allCases`.
  let engines: [(name: String, counts: [Int])]

  /// As in `297 of 300`.
  static func figure(_ counts: [Int]) -> String {
    "\(Format.count(counts[0])) of \(Format.count(counts.reduce(0, +)))"
  }

  var finding: String {
    let most: Int = engines.map { $0.counts[0] }.max() ?? 0
    guard most > 0, let best = engines.first(where: { $0.counts[0] == most }) else {
      return "No cell is right"
    }
    let names: [String] = engines.filter { Self.figure($0.counts) == Self.figure(best.counts) }.map(
      \.name.brief)
    return
      "\(Format.list(names, limit: 4)) \(names.count == 1 ? "gets" : "get") \(Self.figure(best.counts)) cells right"
  }

  func draw(width: Double, palette: Palette) -> Canvas {
    var canvas: Canvas = Canvas(
      width: width, title: finding, subtitle: "Each outcome's share of the cells that an engine was given.")
    canvas.legend(zip(CellOutcome.allCases, Self.colors).map { ($0.rawValue, $1, nil) })
    let rows: [RowPlot.Row] = engines.map { name, counts in
      let total: Double = Double(max(1, counts.reduce(0, +)))
      let wrong: String = counts[1] > 0 ? ", \(Format.count(counts[1])) wrong" : ""
      return RowPlot.Row(name: name, style: palette[name], figure: "\(Self.figure(counts)) right\(wrong)") {
        track in
        counts.indices.filter { counts[$0] > 0 }.map { outcome in
          let ends: [Double] = [outcome, outcome + 1].map {
            track.x(Double(counts.prefix($0).reduce(0, +)) / total)
          }
          return .rect(
            Rect(x: ends[0], y: track.y - 7, width: max(1, ends[1] - ends[0]), height: 14),
            fill: Self.colors[outcome])
        }
      }
    }
    RowPlot(rows: rows, tickLabel: Format.percent) { .linear(upTo: 1, gap: $0) }.draw(on: &canvas)
    return canvas
  }
}
