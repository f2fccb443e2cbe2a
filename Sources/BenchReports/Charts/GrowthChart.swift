import BenchResults
import BenchSupport
import Foundation

/// Time against cell count or depth on log axes, with the power law that fits each engine.
struct GrowthChart: ChartContent {
  private struct Curve {
    let engine: String
    let samples: [LinePlot.Sample]
    let exponent: Double
    /// Why the curve does not count towards the finding, if it does not.
    let caveat: String?
  }

  let kind: Chart.Kind
  /// The scene's name, with the other size when that varies too.
  let subject: String
  private let phase: Phase
  private let threads: Int
  private let curves: [Curve]

  /// One chart for each set of scenes that differ in cell count alone, and one for each that differ in depth alone.
  static func all(in summary: RunSummary) -> [GrowthChart] {
    summary.run.scenes.map(\.name).uniqued().flatMap { name -> [GrowthChart] in
      let family: [SceneResult] = summary.run.scenes.filter { $0.name == name }
      let depths: [Int?] = family.map(\.depth).uniqued()
      let counts: [Int] = family.map(\.cells).uniqued()
      let byCells: [GrowthChart?] = depths.map { depth in
        let subject: String = depth.flatMap { depths.count > 1 ? "\(name) at depth \($0)" : nil } ?? name
        return GrowthChart(
          .cells, subject, family.filter { $0.depth == depth }.map { ($0.cells, $0) }, summary)
      }
      let byDepth: [GrowthChart?] = counts.map { cells in
        let subject: String = counts.count > 1 ? "\(name) of \(cells) cells" : name
        return GrowthChart(
          .depth, subject, family.filter { $0.cells == cells }.map { ($0.depth ?? 0, $0) }, summary)
      }
      return (byCells + byDepth).compactMap { $0 }
    }
  }

  private init?(
    _ kind: Chart.Kind, _ subject: String, _ scenes: [(size: Int, scene: SceneResult)], _ summary: RunSummary
  ) {
    guard scenes.count > 1 else { return nil }
    let sorted: [(size: Int, scene: SceneResult)] = scenes.filter { $0.size > 0 }.sorted { $0.size < $1.size }
    self.kind = kind
    self.subject = subject
    phase = summary.phase
    threads = summary.run.baseThreads
    curves = summary.run.engines.compactMap { engine in
      var caveat: String? = engine.isFloor ? "limit" : nil
      let samples: [LinePlot.Sample] = sorted.compactMap { size, scene in
        guard let result = scene.result(of: engine.name, threads: summary.run.baseThreads),
          let time = result.time(of: summary.phase)
        else { return nil }
        if result.status(of: summary.phase) != .ok { caveat = result.statusWord(of: summary.phase) }
        return LinePlot.Sample(x: Double(size), y: time.value, interval: time.interval)
      }
      return Statistics.slope(of: samples.map { (log($0.x), log($0.y)) }).map {
        Curve(engine: engine.name, samples: samples, exponent: $0, caveat: caveat)
      }
    }
    guard !curves.isEmpty else { return nil }
  }

  func draw(width: Double, palette: Palette) -> Canvas {
    let subtitle: String =
      "Time for \(phase) at \(Format.count(threads, "thread")), on log axes. Lines are fitted, and labelled with their power: "
      + "1 is linear growth, 2 quadratic."
    var canvas: Canvas = Canvas(width: width, title: "\(subject.brief): \(finding)", subtitle: subtitle)
    let series: [LinePlot.Series] = curves.map { curve in
      LinePlot.Series(
        name: curve.engine, figure: Self.power(curve.exponent) + (curve.caveat.map { " (\($0))" } ?? ""),
        style: palette[curve.engine],
        pattern: curve.caveat == nil ? .solid : .dashed, samples: curve.samples, fit: Self.fit(curve))
    }
    let sizes: [Double] = curves.flatMap { $0.samples.map(\.x) }.uniqued()
    let times: [Double] = series.flatMap { $0.samples + ($0.fit ?? []) }.flatMap {
      $0.y.extent(with: $0.interval)
    }
    LinePlot(
      series: series, xTitle: kind.rawValue,
      x: LinePlot.Axis(
        label: { Format.count(Int($0)) },
        scale: { Scale.logarithmic(covering: sizes, gap: $0).ticked(at: sizes, gap: $0 * 0.8) }),
      y: LinePlot.Axis(label: Format.time) { .logarithmic(covering: times, gap: $0) }
    ).draw(on: &canvas)
    return canvas
  }

  private var finding: String {
    let exponents: [Double] = curves.filter { $0.caveat == nil }.map(\.exponent)
    guard let least = exponents.min(), let most = exponents.max() else {
      return "no growth with checked frames"
    }
    return
      "time grows as \(kind) to the power \([least, most].map(Self.power).uniqued().joined(separator: " to "))"
  }

  private static func power(_ exponent: Double) -> String {
    String(format: "%.2f", abs(exponent) < 0.005 ? 0 : exponent)
  }

  /// The least-squares line passes through the mean of the logarithms.
  private static func fit(_ curve: Curve) -> [LinePlot.Sample] {
    let level: Double =
      curve.samples.reduce(0) { $0 + log($1.y) - curve.exponent * log($1.x) } / Double(curve.samples.count)
    return [curve.samples[0].x, curve.samples[curve.samples.count - 1].x].map {
      LinePlot.Sample(x: $0, y: exp(level + curve.exponent * log($0)))
    }
  }
}
