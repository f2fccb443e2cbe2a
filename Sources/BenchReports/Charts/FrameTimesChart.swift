import BenchResults
import BenchSupport

/// Each engine's frames in a scroll or a replay, against the time that a frame may take at 120 and at 60 Hz.
struct FrameTimesChart: ChartContent {
  private static let budgets: [(time: Double, name: String, stroke: Stroke)] = [
    (FrameTimes.frameAt120Hz, "8.3 ms (120 Hz)", Stroke(color: .warning, width: 1.5, pattern: .dotted)),
    (FrameTimes.frameAt60Hz, "16.7 ms (60 Hz)", Stroke(color: .bad, width: 1.5)),
  ]

  private let title: String
  private let subtitle: String
  private let rows: [(name: String, frames: TimedFrames)]

  /// Feeds are alike, so each engine is shown on its hardest. Traces are not, so each is shown.
  init?(of phase: Phase, on scenes: [SceneResult], in run: RunResults) {
    let (isReplay, isAlone): (Bool, Bool) = (phase == .replay, scenes.count == 1)
    rows =
      isReplay
      ? TimedFrames.all(of: phase, on: scenes, in: run).map {
        ((isAlone ? "" : "\($0.scene): ") + $0.entry.engine, $0)
      }
      : TimedFrames.worstOfEachEngine(in: phase, on: scenes, in: run).map { ($0.entry.engine, $0) }
    guard !rows.isEmpty else { return nil }
    title =
      (isAlone ? "\(scenes[0].title.brief): " : "")
      + (TimedFrames.verdict(in: phase, on: scenes, in: run)?.headline ?? "No \(phase) is ranked")
    subtitle =
      isReplay
      ? "The time for a step, on a log scale; less is better. A bar runs from the median step to the slowest 1%, whose "
        + "time is at the right, and its line to the slowest step."
      : "The main thread's time for a frame at \(Format.count(run.baseThreads, "thread")), on a log scale; less is better. "
        + "A bar runs from the median of the frames that did work to the slowest 1%, and its line to the slowest frame."
        + (isAlone ? "" : " Each engine is shown on its hardest scene.")
  }

  func draw(width: Double, palette: Palette) -> Canvas {
    var canvas: Canvas = Canvas(width: width, title: title, subtitle: subtitle)
    canvas.legend(Self.budgets.map { ($0.name, nil, $0.stroke) })
    let extent: [Double] =
      rows.map(\.frames.times).flatMap { [$0.p50, $0.p99, $0.worst] } + Self.budgets.map(\.time)
    RowPlot(
      rows: rows.map { Self.row($1, named: $0, style: palette[$1.entry.engine]) }, tickLabel: Format.time
    ) {
      .logarithmic(covering: extent, gap: $0)
    }.draw(on: &canvas)
    return canvas
  }

  private static func row(_ own: TimedFrames, named name: String, style: SeriesStyle) -> RowPlot.Row {
    let times: FrameTimes = own.times
    let late: String = times.lateAt120Hz > 0 ? "\(Format.percent(times.lateAt120Hz)) late" : "none late"
    return RowPlot.Row(
      name: name, style: style,
      figure: own.entry.qualified("\(late) · \(Format.time(times.p99))", in: own.phase),
      figureColor: own.entry.unrankedColor ?? (times.lateAt120Hz > 0 ? .bad : .text)
    ) { track in
      let (left, right): (Double, Double) = (
        track.x(min(times.p50, times.p99)), track.x(max(times.p50, times.p99))
      )
      let limits: [Shape] = budgets.map {
        .line(Point(track.x($0.time), track.frame.y), Point(track.x($0.time), track.frame.maxY), $0.stroke)
      }
      let bar: Rect = Rect(x: left, y: track.y - 5, width: max(2, right - left), height: 10)
      return limits + track.errorBar(min(times.p50, times.worst)...times.worst, .text)
        + [.rect(bar, fill: style.color, radius: 2)]
    }
  }
}
