import Graphics
import Results
import Summaries
import TextFormatting

/// One scene's times over a series of runs, by commit.
struct TrendChart: ChartContent {
  private let summary: SceneSummary
  /// The runs that have this very scene, oldest first.
  private let runs: [RunResults]
  private let skipped: Int
  private let lines: [(engine: String, samples: [LinePlot.Sample], isChecked: Bool)]

  init?(_ summary: SceneSummary, history: [RunResults]) {
    let runs: [RunResults] = history.inOrderOfCommits.filter { $0.scene(like: summary.scene) != nil }
    guard runs.count > 1 else { return nil }
    self.summary = summary
    self.runs = runs
    skipped = history.count - runs.count
    lines = summary.engines.map { engine in
      let results: [CaseResult?] = runs.map {
        $0.scene(like: summary.scene)?.result(of: engine, threads: summary.ranking.threads)
      }
      let samples: [LinePlot.Sample] = results.enumerated().compactMap { index, result in
        result?.usableTime(of: summary.phase).map {
          LinePlot.Sample(x: Double(index), y: $0.value, interval: $0.interval)
        }
      }
      return (engine, samples, !results.contains { $0?.status(of: summary.phase) == .unchecked })
    }.filter { !$0.samples.isEmpty }
    guard lines.contains(where: { $0.samples.count > 1 }) else { return nil }
  }

  func draw(width: Double, palette: Palette) -> Canvas {
    let subtitle: String =
      "Time for \(summary.phase) at \(Format.count(summary.ranking.threads, "thread")) as a multiple of each engine's first, "
      + "with 95% intervals, on a log scale. Labels give the last time. " + Wording.drift(among: runs)
      + (skipped > 0 ? " Left out: \(Format.count(skipped, "run")) without this very scene." : "")
    var canvas: Canvas = Canvas(
      width: width, title: "\(summary.scene.title.brief): \(finding)", subtitle: subtitle)
    // On an axis of times, engines that are 100 times apart would flatten every change.
    let series: [LinePlot.Series] = lines.map { engine, samples, isChecked in
      let first: Double = samples[0].y
      let relative: [LinePlot.Sample] = samples.map { own in
        LinePlot.Sample(
          x: own.x, y: own.y / first,
          interval: own.interval.map { ($0.lowerBound / first)...($0.upperBound / first) })
      }
      return LinePlot.Series(
        name: engine, figure: isChecked ? Format.time(samples[samples.count - 1].y) : "(unchecked)",
        style: palette[engine],
        pattern: isChecked ? .solid : .dashed, samples: relative)
    }
    let ratios: [Double] = [0.9, 1.1] + series.flatMap(\.samples).flatMap { $0.y.extent(with: $0.interval) }
    let range: Scale = Scale(domain: 0...Double(runs.count - 1), isLogarithmic: false, ticks: [])
    LinePlot(
      series: series, xTitle: runs.contains { $0.environment.commit != nil } ? "commit" : "run",
      x: LinePlot.Axis(
        label: { runs[Int($0)].label },
        scale: { range.ticked(at: runs.indices.map(Double.init), gap: $0 * 1.2) }),
      y: LinePlot.Axis(label: Format.ratio) { .logarithmic(covering: ratios, gap: $0) }
    ).draw(on: &canvas)
    return canvas
  }

  /// The largest change whose first and last intervals lie apart.
  private var finding: String {
    let moves: [(engine: String, change: Double)] = lines.compactMap { engine, samples, isChecked in
      guard isChecked, let first = samples.first?.interval, let last = samples.last?.interval,
        !first.overlaps(last)
      else { return nil }
      return (engine, Self.change(samples))
    }
    guard let most = moves.max(by: { max($0.change, 1 / $0.change) < max($1.change, 1 / $1.change) }) else {
      return "no clear change over \(runs.count) runs"
    }
    return
      "\(most.engine.brief) moved most over \(runs.count) runs, to \(Format.ratio(most.change)) its first time"
  }

  private static func change(_ samples: [LinePlot.Sample]) -> Double {
    samples[samples.count - 1].y / samples[0].y
  }
}
