import BenchResults
import BenchSupport

/// Allocations in one pass, and bytes held for each node.
struct MemoryChart: ChartContent {
  private let summary: SceneSummary
  private let entries: [Ranking.Entry]

  init?(_ summary: SceneSummary) {
    self.summary = summary
    entries = summary.ranking.entries.filter { $0.time != nil }
    guard entries.contains(where: { value(.allocations, $0) != nil || value(.bytesHeld, $0) != nil })
    else { return nil }
  }

  func draw(width: Double, palette: Palette) -> Canvas {
    var canvas: Canvas = Canvas(
      width: width, title: "\(summary.scene.title.brief): \(finding)",
      subtitle: "Exact counts for \(summary.size); less is better.")
    panel(
      .allocations, "Allocations in \(summary.phase)", palette, on: &canvas,
      figure: { Format.count(Int($0)) }, tick: Format.rate)
    canvas.y += 6
    panel(.bytesHeld, "Bytes held per node", palette, on: &canvas, figure: Format.bytes, tick: Format.bytes)
    return canvas
  }

  private func value(_ metric: CountedMetric, _ entry: Ranking.Entry) -> Double? {
    MetricColumn(metric).value(entry.result, summary.phase, summary.scene)
  }

  private var finding: String {
    func best(_ metric: CountedMetric) -> String? {
      let counted: [Ranking.Entry] = summary.ranking.ranked.filter { value(metric, $0) != nil }
      guard counted.count > 1, let least = counted.compactMap({ value(metric, $0) }).min() else { return nil }
      let names: [String] = counted.filter { value(metric, $0) == least }.map(\.engine.brief)
      return names.count == counted.count ? nil : Format.list(names, limit: 2)
    }
    switch (best(.allocations), best(.bytesHeld)) {
    case (let first?, let second?) where first == second: return "fewest allocations and bytes in \(first)"
    case (let first?, let second?): return "fewest allocations in \(first), fewest bytes in \(second)"
    case (let first?, nil): return "fewest allocations in \(first)"
    case (nil, let second?): return "fewest bytes in \(second)"
    case (nil, nil): return "allocations and memory"
    }
  }

  private func panel(
    _ metric: CountedMetric, _ heading: String, _ palette: Palette, on canvas: inout Canvas,
    figure: (Double) -> String,
    tick: @escaping (Double) -> String
  ) {
    let magnitudes: Magnitudes = Magnitudes(
      items: entries.map { entry in
        let amount: Double? = value(metric, entry)
        return Magnitudes.Item(
          name: entry.engine, style: palette[entry.engine], value: amount,
          figure: amount.map { entry.qualified(figure($0), in: summary.phase) } ?? "unavailable",
          unrankedColor: amount == nil ? .muted : entry.unrankedColor)
      })
    canvas.paragraph(heading + magnitudes.scaleNote, .strong, .text)
    canvas.describe(heading)
    canvas.y += 4
    magnitudes.plot(leastStep: 1, tickLabel: tick).draw(on: &canvas)
  }
}
