import BenchResults
import BenchSupport
import Foundation

/// One scene's times across commits, with the steps marked.
struct TrendChart: ChartContent {
  /// One engine's case across the runs.
  private struct History {
    let engine: String
    /// `run` is a position in `runs`. A run in which the engine failed has no time.
    let times: [(run: Int, time: Estimate)]
    let isChecked: Bool

    var steps: [TrendStep] { isChecked ? TrendStep.all(in: times.map(\.time)) : [] }
  }

  private static let mostListedSteps: Int = 12

  private let summary: SceneSummary
  /// The runs that did the same work on this scene, oldest first.
  let runs: [RunResults]
  private let otherRuns: Int
  private let histories: [History]

  init?(_ summary: SceneSummary, history: [RunResults]) {
    let runs: [RunResults] = history.inOrderOfCommits.filter {
      $0.scene(like: summary.scene) != nil && $0.timesTheSame(summary.phase, as: summary.run)
    }
    guard runs.count > 1 else { return nil }
    self.summary = summary
    self.runs = runs
    otherRuns = history.count - runs.count
    histories = summary.engines.map { engine in
      let results: [CaseResult?] = runs.map {
        $0.scene(like: summary.scene)?.result(of: engine, threads: summary.ranking.threads)
      }
      return History(
        engine: engine,
        times: results.indices.compactMap { run in
          results[run]?.usableTime(of: summary.phase).map { (run, $0) }
        },
        isChecked: !results.contains { $0?.status(of: summary.phase) == .unchecked })
    }.filter { !$0.times.isEmpty }
    guard histories.contains(where: { $0.times.count > 1 }) else { return nil }
  }

  func draw(width: Double, palette: Palette) -> Canvas {
    let steps: [(engine: String, run: Int, ratio: Double)] = histories.flatMap { own in
      own.steps.map { (own.engine, own.times[$0.index].run, $0.ratio) }
    }.sorted { abs(log($0.ratio)) > abs(log($1.ratio)) }
    let described: [String] = steps.map {
      "\($0.engine.brief) \(Self.change($0.ratio)) at \(runs[$0.run].label.brief)"
    }
    let finding: String =
      described.first.map {
        "\(Format.count(steps.count, "step")) in \(runs.count) runs\(steps.count > 1 ? "; the largest is" : ",") \($0)"
      } ?? "no step in \(runs.count) runs"
    var canvas: Canvas = Canvas(
      width: width, title: "\(summary.scene.title.brief): \(finding)",
      subtitle:
        "Time for \(summary.phase) at \(Format.count(summary.ranking.threads, "thread")) as a multiple of each "
        + "engine's first, with 95% intervals, on a log scale. Labels give the last time. A ring marks a step: a change "
        + "from the run before that stands out from the noise.")
    let series: [LinePlot.Series] = histories.map { Self.series(of: $0, style: palette[$0.engine]) }
    let ratios: [Double] = [0.9, 1.1] + series.flatMap(\.samples).flatMap { $0.y.extent(with: $0.interval) }
    let range: Scale = Scale(domain: 0...Double(runs.count - 1), isLogarithmic: false, ticks: [])
    let ticks: [Double] = (steps.map(\.run) + [0] + runs.indices.reversed()).map(Double.init)
    LinePlot(
      series: series, xTitle: runs.contains { $0.environment.commit != nil } ? "commit" : "run",
      x: LinePlot.Axis(
        label: { runs[Int($0)].label }, scale: { range.ticked(preferring: ticks, gap: $0 * 1.1) }),
      y: LinePlot.Axis(label: Format.ratio) { .logarithmic(covering: ratios, gap: $0) }
    ).draw(on: &canvas)
    if steps.count > 1 {
      canvas.note("Steps: \(Format.list(described, limit: Self.mostListedSteps)).", color: .text)
    }
    canvas.note(
      Explanations.drift(among: runs)
        + (otherRuns > 0
          ? " Left out: \(Format.count(otherRuns, "run")) of other work or by another method." : ""))
    return canvas
  }

  /// Times are relative to the first, because on an axis of times, engines 100 times apart would flatten every change.
  private static func series(of history: History, style: SeriesStyle) -> LinePlot.Series {
    let first: Double = history.times[0].time.value
    let steps: [TrendStep] = history.steps
    let samples: [LinePlot.Sample] = history.times.enumerated().map { index, own in
      LinePlot.Sample(
        x: Double(own.run), y: own.time.value / first,
        interval: own.time.interval.map { ($0.lowerBound / first)...($0.upperBound / first) },
        flag: steps.first { $0.index == index }.map { change($0.ratio) })
    }
    return LinePlot.Series(
      name: history.engine,
      figure: history.isChecked ? Format.time(history.times[samples.count - 1].time.value) : "(unchecked)",
      style: style, pattern: history.isChecked ? .solid : .dashed, samples: samples)
  }

  /// As in `+32%` and `−8.0%`.
  private static func change(_ ratio: Double) -> String {
    (ratio > 1 ? "+" : "−") + Format.percent(abs(ratio - 1))
  }
}
