import BenchResults
import BenchSupport

/// The engines' times on one scene, with their intervals.
struct RankingChart: ChartContent {
  let summary: SceneSummary

  func draw(width: Double, palette: Palette) -> Canvas {
    let magnitudes: Magnitudes = Magnitudes(items: summary.ranking.entries.map { item($0, palette) })
    let subtitle: String =
      "Time for \(summary.phase) of \(summary.size) at \(Format.count(summary.ranking.threads, "thread")), "
      + "with 95% intervals\(magnitudes.scaleNote); less is better."
    let isTimed: Bool = summary.ranking.entries.contains { $0.time != nil }
    var canvas: Canvas = Canvas(
      width: width, title: "\(summary.scene.title.brief): \(finding)",
      subtitle: isTimed ? subtitle : Explanations.onlyCheckedTimes)
    magnitudes.plot(tickLabel: Format.time).draw(on: &canvas)
    return canvas
  }

  private var finding: String {
    let ranking: Ranking = summary.ranking
    guard let best = ranking.ranked.first else { return "no engine is ranked" }
    guard ranking.ranked.count > 1 else {
      return "only \(best.engine.brief) is ranked"
    }
    guard !summary.lacksIntervals else { return "no winner, as one process gives no interval" }
    guard ranking.winners.count == 1, let next = summary.runnerUp, let ratio = next.ratio else {
      return "\(Format.list(ranking.winners.map(\.engine.brief), limit: 3)) tie"
    }
    return
      "\(best.engine.brief) wins; \(next.engine.brief) takes \(Format.ratio(ratio.value)) as long"
  }

  private func item(_ entry: Ranking.Entry, _ palette: Palette) -> Magnitudes.Item {
    let ratio: String? = entry.rank == nil ? nil : summary.comparison(of: entry)
    let rebuilt: String? = entry.result[summary.phase]?.rebuildsCells == true ? "rebuilt" : nil
    let parts: [String?] = [
      entry.caveat(in: summary.phase), rebuilt, entry.time.map { Format.time($0.value) }, ratio,
    ]
    return Magnitudes.Item(
      name: entry.engine, style: palette[entry.engine], value: entry.time?.value,
      interval: entry.time?.interval,
      figure: parts.compactMap { $0 }.joined(separator: " · "), unrankedColor: entry.unrankedColor)
  }
}

extension Ranking.Entry {
  /// The colour of its figure if it is not ranked.
  var unrankedColor: ThemeColor? { rank != nil ? nil : status.emphasis == .bad ? .bad : .muted }

  /// A figure, preceded by the reason why it is not ranked if there is one.
  func qualified(_ figure: String, in phase: Phase) -> String {
    status != .ok ? "\(result.statusWord(of: phase)) · \(figure)" : isFloor ? "limit · \(figure)" : figure
  }
}
