import Graphics
import Rankings
import Results
import Summaries
import TextFormatting

/// Speed-up against threads, beside the ideal and what the machine gives to pure arithmetic.
struct ThreadsChart: ChartContent {
  private let summary: SceneSummary
  private let engines: [(name: String, steps: [Scaling.Step])]
  private let counts: [Int]

  init?(_ summary: SceneSummary) {
    self.summary = summary
    engines = summary.engines.map {
      ($0, summary.scaling(of: $0).steps.filter { $0.threads >= summary.ranking.threads })
    }
    .filter { $0.steps.contains { $0.speedUp != nil } }
    counts = Set(engines.flatMap { $0.steps.map(\.threads) }).sorted()
    guard counts.count > 1 else { return nil }
  }

  private var most: Int { counts[counts.count - 1] }

  func draw(width: Double, palette: Palette) -> Canvas {
    let cores: Int = summary.run.environment.cores
    let control: [Scaling.Step] = summary.control.steps.filter { counts.contains($0.threads) }
    let subtitle: String =
      "Speed-up of \(summary.phase) over \(Format.count(counts[0], "thread")), with 95% intervals."
      + (control.count > 1 ? " The control is pure arithmetic." : "")
      + (most > cores ? " Shaded: more threads than the \(Format.count(cores, "core"))." : "")
    var canvas: Canvas = Canvas(
      width: width, title: "\(summary.scene.title.brief): \(finding)", subtitle: subtitle)
    let ideal: [LinePlot.Sample] = [counts[0], most].map {
      LinePlot.Sample(x: Double($0), y: Double($0) / Double(counts[0]))
    }
    var all: [LinePlot.Series] = [
      LinePlot.Series(name: "ideal", style: nil, pattern: .dotted, samples: ideal)
    ]

    if control.contains(where: { $0.speedUp != nil }) {
      all.append(series("control", control, style: .control))
    }
    all += engines.map { series($0.name, $0.steps, style: palette[$0.name]) }
    let top: Double =
      all.flatMap(\.samples).map { min($0.interval?.upperBound ?? $0.y, $0.y * 1.2) }.max() ?? 1
    let bottom: Double =
      all.flatMap(\.samples).map { max($0.interval?.lowerBound ?? $0.y, $0.y / 1.2) }.min() ?? 1
    let range: Scale = Scale(domain: Double(counts[0])...Double(most), isLogarithmic: false, ticks: [])
    LinePlot(
      series: all, xTitle: "threads",
      x: LinePlot.Axis(
        label: { Format.plain($0) }, scale: { range.ticked(at: counts.map(Double.init), gap: $0 * 0.4) }),
      y: LinePlot.Axis(label: Format.ratio) { .linear(from: bottom, upTo: top, gap: $0) },
      shadedFrom: most > cores ? Double(cores) : nil
    ).draw(on: &canvas)
    return canvas
  }

  /// Speaks of the largest count that had cores to run on, if there is one.
  private var finding: String {
    let threads: Int = counts.dropFirst().last { $0 <= summary.run.environment.cores } ?? most
    let ranked: Set<String> = Set(summary.ranking.ranked.map(\.engine))
    let gains: [Double] = engines.filter { ranked.contains($0.name) }.compactMap {
      $0.steps.first { $0.threads == threads && $0.status == .ok }?.speedUp?.value
    }
    guard let least = gains.min(), let best = gains.max() else { return "no speed-up with checked frames" }
    let control: String =
      summary.control[threads: threads]?.speedUp.map { "; the control gets \(Format.ratio($0.value))" } ?? ""
    return "\(threads) threads give \(Format.span(least, best))×\(control)"
  }

  private func series(_ name: String, _ steps: [Scaling.Step], style: SeriesStyle) -> LinePlot.Series {
    let samples: [LinePlot.Sample] = steps.map {
      LinePlot.Sample(x: Double($0.threads), y: $0.speedUp?.value ?? 1, interval: $0.speedUp?.interval)
    }
    let doubt: Status? = steps.map(\.status).first { $0 != .ok }
    return LinePlot.Series(
      name: name, figure: doubt.map { "(\($0))" } ?? Format.ratio(samples.last?.y ?? 1), style: style,
      pattern: doubt != nil || style.color == .muted ? .dashed : .solid, samples: samples)
  }
}
