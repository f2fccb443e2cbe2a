import BenchResults
import BenchSupport

/// The parts of `total`, stacked as shares of each engine's own time, so that fast and slow engines can both be read.
struct PhasesChart: ChartContent {
  private static let colors: [(fill: ThemeColor, text: ThemeColor)] = [
    (.shade1, .paper), (.shade2, .paper), (.shade3, .text), (.shade4, .text),
  ]

  private let title: String
  private let threads: Int
  private let bars: [(entry: Ranking.Entry, parts: [Double])]

  init?(_ summary: SceneSummary) {
    title = summary.scene.title
    threads = summary.ranking.threads
    bars = Ranking(of: summary.scene, in: summary.run, phase: .total, threads: threads).entries
      .map { entry in (entry, Phase.partsOfTotal.compactMap { entry.result.time(of: $0)?.value }) }
      .filter { $0.parts.count == Phase.partsOfTotal.count }
    guard !bars.isEmpty else { return nil }
  }

  func draw(width: Double, palette: Palette) -> Canvas {
    var canvas: Canvas = Canvas(
      width: width, title: "\(title.brief): \(finding)",
      subtitle: "Each phase's share of an engine's own total at \(Format.count(threads, "thread")).")
    canvas.legend(
      Phase.partsOfTotal.enumerated().map { ($1.rawValue, Self.colors[$0 % Self.colors.count].fill, nil) })
    let rows: [RowPlot.Row] = bars.map { entry, parts in
      let total: Double = parts.reduce(0, +)
      let shares: [String] = zip(Phase.partsOfTotal, parts).map { "\($0) \(Format.percent($1 / total))" }
      canvas.describe("\(entry.engine): \(shares.joined(separator: ", "))")
      return RowPlot.Row(
        name: entry.engine, style: palette[entry.engine],
        figure: entry.qualified(Format.time(entry.time?.value ?? total), in: .total)
      ) { Self.stack(parts.map { $0 / total }, in: $0) }
    }
    RowPlot(rows: rows, trackHeight: 18, tickLabel: Format.percent) { .linear(upTo: 1, gap: $0) }.draw(
      on: &canvas)
    return canvas
  }

  private var finding: String {
    let counted: [(entry: Ranking.Entry, parts: [Double])] = bars.filter {
      bars.count == 1 || !$0.entry.isFloor
    }
    let largest: [Int] = counted.compactMap { bar in
      bar.parts.firstIndex { part in bar.parts.count { $0 >= part } == 1 }
    }
    let votes: [Int] = Phase.partsOfTotal.indices.map { part in largest.count { $0 == part } }
    let most: Int = votes.max() ?? 0
    guard most > 0 else { return "no phase is the largest" }
    let scope: String =
      counted.count == 1
      ? counted[0].entry.engine.brief
      : most == counted.count ? "every engine" : "\(most) of \(counted.count) engines"
    return "\(Phase.partsOfTotal[votes.firstIndex(of: most) ?? 0]) is the largest part for \(scope)"
  }

  private static func stack(_ shares: [Double], in track: RowPlot.Track) -> [Shape] {
    var start: Double = 0
    return shares.enumerated().flatMap { index, share -> [Shape] in
      let part: Rect = Rect(
        x: track.x(start), y: track.y - 9, width: track.x(start + share) - track.x(start), height: 18)
      start += share
      let color: (fill: ThemeColor, text: ThemeColor) = colors[index % colors.count]
      let label: String = Format.percent(share)
      let text: Shape = .text(
        label, at: Point(part.centre.x, track.y + Font.small.drop), .small, color.text, anchor: .middle)
      return [.rect(part, fill: color.fill)] + (Font.small.width(of: label) + 6 < part.width ? [text] : [])
    }
  }
}
