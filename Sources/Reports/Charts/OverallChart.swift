import Basics
import Graphics
import Rankings
import Results
import Summaries
import TextFormatting

/// Each engine's time as a multiple of the leader's, over all scenes.
struct OverallChart: ChartContent {
  let summary: RunSummary

  func draw(width: Double, palette: Palette) -> Canvas {
    let magnitudes: Magnitudes = Magnitudes(items: items(palette))
    let subtitle: String =
      "Time for \(summary.phase) at \(Format.count(summary.run.baseThreads, "thread")) as a multiple of the leader's"
      + "\(magnitudes.scaleNote); less is better. Geometric means over the scenes where both have checked frames, with 95% intervals."
    var canvas: Canvas = Canvas(
      width: width, title: title, subtitle: summary.overallRanking == nil ? Wording.rule : subtitle)
    magnitudes.plot(tickLabel: Format.ratio).draw(on: &canvas)
    return canvas
  }

  private var title: String {
    guard let next = summary.overallRanking?.rivals.first, summary.overallRanking?.hasWinner == true else {
      return summary.headline
    }
    return "\(summary.headline); \(next.engine.brief) takes \(Format.ratio(next.ratio.value)) as long"
  }

  private func items(_ palette: Palette) -> [Magnitudes.Item] {
    var items: [Magnitudes.Item] = []
    if let overallRanking = summary.overallRanking {
      func item(_ rival: OverallRanking.Rival, isFloor: Bool) -> Magnitudes.Item {
        let scope: String =
          rival.scenes == summary.scenes.count ? "" : "\(Format.count(rival.scenes, "scene")) · "
        return Magnitudes.Item(
          name: rival.engine, style: palette[rival.engine], value: rival.ratio.value,
          interval: rival.ratio.interval,
          figure: (isFloor ? "limit · " : "") + scope + Format.ratio(rival.ratio.value),
          doubt: isFloor ? .muted : nil)
      }
      items = [
        Magnitudes.Item(
          name: overallRanking.leader, style: palette[overallRanking.leader], value: 1,
          figure: Format.ratio(1))
      ]
      items +=
        overallRanking.rivals.map { item($0, isFloor: false) }
        + overallRanking.floors.map { item($0, isFloor: true) }
    }
    let shown: Set<String> = Set(items.map(\.name))
    return items
      + summary.run.engines.filter { !shown.contains($0.name) && !$0.isFloor }.map {
        Magnitudes.Item(
          name: $0.name, style: palette[$0.name], value: nil, figure: absence(of: $0.name), doubt: .muted)
      }
  }

  private func absence(of engine: String) -> String {
    let statuses: [Status] = summary.scenes.flatMap(\.ranking.entries).filter { $0.engine == engine }.map(
      \.status
    ).uniqued()
    guard !statuses.isEmpty, !statuses.contains(.ok) else { return "not compared" }
    return statuses.prefix(2).map(\.rawValue).joined(separator: ", ")
  }
}
