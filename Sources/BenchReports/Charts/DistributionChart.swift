import BenchResults
import BenchSupport
import Foundation

/// Every timed pass as a multiple of its engine's time, so that fast and slow engines share one axis.
struct DistributionChart: ChartContent {
  /// The axis goes no further than this, so that one very slow pass does not squeeze all others together.
  private static let shown: ClosedRange<Double> = 0.25...4

  private let summary: SceneSummary
  private let strips: [(entry: Ranking.Entry, time: Double, processes: [[Double]])]

  init?(_ summary: SceneSummary) {
    self.summary = summary
    strips = summary.ranking.entries.compactMap { entry in
      guard let time = entry.time?.value, let samples = entry.result[summary.phase]?.processes else {
        return nil
      }
      return (entry, time, samples.map { $0.map { max($0, Estimate.shortestTime) / time } })
    }
    guard !strips.isEmpty else { return nil }
  }

  func draw(width: Double, palette: Palette) -> Canvas {
    let all: [Double] = strips.flatMap { $0.processes.joined() }
    let spread: Double = Statistics.quantile(0.9, ofSorted: all.map { abs($0 - 1) }.sorted()) ?? 0
    let finding: String =
      all.count < 10 * strips.count
      ? "too few passes to show a spread"
      : "9 in 10 passes are within \(Format.percent(spread)) of their engine's time"
    let subtitle: String =
      "Each dot is one pass of \(summary.phase), divided by its engine's time, on a log scale. Each line of dots is one worker process."
      + (all.allSatisfy(Self.shown.contains) ? "" : " Dots beyond the axis are drawn at its end.")
    var canvas: Canvas = Canvas(
      width: width, title: "\(summary.scene.title.brief): \(finding)", subtitle: subtitle)
    let rows: [RowPlot.Row] = strips.map { entry, time, processes in
      let figure: String = "\(Format.count(processes.joined().count, "pass")) · \(Format.time(time))"
      return RowPlot.Row(
        name: entry.engine, style: palette[entry.engine], figure: entry.qualified(figure, in: summary.phase)
      ) {
        [.dots(Self.dots(processes, in: $0), palette[entry.engine].color)]
      }
    }
    let extent: [Double] = [
      max(all.min() ?? 1, Self.shown.lowerBound), min(all.max() ?? 1, Self.shown.upperBound), 1,
    ]
    RowPlot(rows: rows, trackHeight: 28, reference: 1, tickLabel: Format.ratio) {
      .logarithmic(covering: extent, gap: $0)
    }
    .draw(on: &canvas)
    return canvas
  }

  /// Dots that would fall on the same spot are drawn once, which keeps the file small.
  private static func dots(_ processes: [[Double]], in track: RowPlot.Track) -> [Point] {
    processes.enumerated().flatMap { index, passes in
      let y: Double = (track.y + 24 * ((Double(index) + 0.5) / Double(processes.count) - 0.5)).rounded()
      return passes.map { Point((track.x($0) / 2).rounded() * 2, y) }
    }.uniqued()
  }
}
