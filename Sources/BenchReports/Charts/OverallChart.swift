import BenchResults
import BenchSupport

/// The engines over all shared scenes: times as multiples of the fastest's or, with a reference engine, speeds as
/// multiples of the reference's.
struct OverallChart: ChartContent {
  let summary: RunSummary

  func draw(width: Double, palette: Palette) -> Canvas {
    let magnitudes: Magnitudes = Magnitudes(items: compared(palette) + notCompared(palette))
    let measure: String = "\(summary.phase) at \(Format.count(summary.run.baseThreads, "thread"))"
    let axis: String =
      summary.reference.map {
        "Speed on \(measure) as a multiple of \($0.engine.brief)'s\(magnitudes.scaleNote); more is better."
      } ?? "Time for \(measure) as a multiple of the fastest engine's\(magnitudes.scaleNote); less is better."
    var canvas: Canvas = Canvas(
      width: width, title: title,
      subtitle: summary.ranking.ranked.isEmpty
        ? summary.evidence : "\(axis) Geometric means of \(summary.sceneCount), with 95% intervals.")
    magnitudes.plot(tickLabel: Format.ratio).draw(on: &canvas)
    for note in summary.omissions { canvas.note(note.text, color: .warning) }
    return canvas
  }

  private var title: String {
    guard summary.ranking.winners.count == 1, let next = summary.runnerUp else { return summary.headline }
    let ratio: String = Format.ratio(next.ratio(to: summary.ranking.ranked[0]).value)
    return summary.reference == nil
      ? "\(summary.headline); \(next.engine.brief) takes \(ratio) as long"
      : "\(summary.headline), \(ratio) as fast as \(next.engine.brief)"
  }

  private func compared(_ palette: Palette) -> [Magnitudes.Item] {
    guard let baseline = summary.reference ?? summary.ranking.ranked.first else { return [] }
    return (summary.ranking.ranked + summary.ranking.floors).map { entry in
      let ratio: Estimate = entry.engine == baseline.engine ? .one : entry.ratio(to: baseline)
      let plotted: Estimate = summary.reference == nil ? ratio : ratio.reciprocal
      return Magnitudes.Item(
        name: entry.engine, style: palette[entry.engine], value: plotted.value, interval: plotted.interval,
        figure: (entry.rank == nil ? "limit · " : "") + summary.comparison(of: entry),
        unrankedColor: entry.rank == nil ? .muted : nil)
    }
  }

  /// A row of text for each engine that has no mean, which says why.
  private func notCompared(_ palette: Palette) -> [Magnitudes.Item] {
    summary.run.engines.filter { summary.ranking[$0.name] == nil && !$0.isFloor }.map { engine in
      let entries: [Ranking.Entry] = summary.scenes.compactMap { $0.ranking[engine.name] }
      let ranked: Int = entries.count { $0.rank != nil }
      let reasons: [String] = entries.map { $0.result.statusWord(of: summary.phase) }.filter { $0 != "ok" }
        .uniqued()
      let figure: String =
        ranked > 0
        ? "ranked on \(Format.count(ranked, "scene"))"
        : reasons.isEmpty ? "not timed" : reasons.prefix(2).joined(separator: ", ")
      return Magnitudes.Item(
        name: engine.name, style: palette[engine.name], value: nil, figure: figure, unrankedColor: .muted)
    }
  }
}
