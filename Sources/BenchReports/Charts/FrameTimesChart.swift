import BenchResults
import BenchSupport

/// Each engine's frames in a scroll, against the time that a frame may take at 120 and at 60 Hz.
struct FrameTimesChart: ChartContent {
  private static let budgets: [(time: Double, name: String, stroke: Stroke)] = [
    (FrameTimes.frameAt120Hz, "8.3 ms (120 Hz)", Stroke(color: .warning, width: 1.5, pattern: .dotted)),
    (FrameTimes.frameAt60Hz, "16.7 ms (60 Hz)", Stroke(color: .bad, width: 1.5)),
  ]

  /// The title of the scene, or `nil` if each engine is shown on its hardest.
  private let scene: String?
  private let threads: Int
  private let engines: [ScrollFrames]

  init?(of scenes: [SceneResult], in run: RunResults) {
    engines = ScrollFrames.worstOfEachEngine(on: scenes, in: run)
    guard !engines.isEmpty else { return nil }
    scene = scenes.count == 1 ? scenes[0].title : nil
    threads = run.baseThreads
  }

  func draw(width: Double, palette: Palette) -> Canvas {
    let finding: String = ScrollFrames.verdict(on: engines)?.headline ?? "No scroll is ranked"
    var canvas: Canvas = Canvas(
      width: width, title: (scene.map { "\($0.brief): " } ?? "") + finding,
      subtitle:
        "The main thread's time for a frame at \(Format.count(threads, "thread")), on a log scale; less is better. A "
        + "bar runs from the median of the frames that did work to the slowest 1%, and its line to the slowest frame."
        + (scene == nil ? " Each engine is shown on its hardest scene." : ""))
    canvas.legend(Self.budgets.map { ($0.name, nil, $0.stroke) })
    let extent: [Double] =
      engines.flatMap { [$0.times.p50, $0.times.p99, $0.times.worst] } + Self.budgets.map(\.time)
    RowPlot(rows: engines.map { Self.row($0, style: palette[$0.entry.engine]) }, tickLabel: Format.time) {
      .logarithmic(covering: extent, gap: $0)
    }.draw(on: &canvas)
    return canvas
  }

  private static func row(_ own: ScrollFrames, style: SeriesStyle) -> RowPlot.Row {
    let times: FrameTimes = own.times
    let late: String = times.lateAt120Hz > 0 ? "\(Format.percent(times.lateAt120Hz)) late" : "none late"
    return RowPlot.Row(
      name: own.entry.engine, style: style,
      figure: own.entry.qualified("\(late) · \(Format.time(times.p99))", in: .scroll),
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
