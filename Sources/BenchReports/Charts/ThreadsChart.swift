import BenchResults
import BenchSupport

/// Each engine's speed-up from threads, beside the ideal and beside the control, which shows what the machine gives.
///
/// Bars compare the engines at one thread count. With more than two counts, lines above them show all counts.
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

  private var cores: Int { summary.run.environment.usableCores }
  private var most: Int { counts[counts.count - 1] }
  /// The count that the title and the bars are about: the largest that had enough cores, if there is one.
  private var featured: Int { counts.dropFirst().last { $0 <= cores } ?? most }

  func draw(width: Double, palette: Palette) -> Canvas {
    let hasLines: Bool = counts.count > 2
    let subtitle: String =
      "Speed-up of \(summary.phase) over \(Format.count(counts[0], "thread")), with 95% intervals; more is better."
      + (hasLines && engines.count > 1 ? " At each count, the engines are drawn side by side." : "")
      + (most > cores
        ? " The machine has \(Format.count(cores, "core"))\(hasLines ? "; more threads are shaded" : "")."
        : "")
    var canvas: Canvas = Canvas(
      width: width, title: "\(summary.scene.title.brief): \(finding)", subtitle: subtitle)
    if hasLines {
      drawLines(palette, on: &canvas)
      canvas.y += 8
      canvas.paragraph("At \(featured) threads", .strong, .text)
      canvas.y += 4
    }
    drawBars(palette, on: &canvas)
    return canvas
  }

  private var finding: String {
    let steps: [Scaling.Step] = engines.filter { summary.ranking[$0.name]?.rank != nil }.compactMap {
      $0.steps.first { $0.threads == featured && $0.status == .ok }
    }
    func span(_ speedUps: [Estimate?]) -> String? {
      let values: [Double] = speedUps.compactMap { $0?.value }
      return values.min().map { "\(Format.span($0, values.max() ?? $0))×" }
    }
    guard let gain = span(steps.map(\.speedUp)) else { return "no speed-up with checked frames" }
    let control: String? =
      span(steps.map(\.processSpeedUp)).map { "; separate processes give \($0)" }
      ?? span([summary.arithmeticControl[threads: featured]?.speedUp]).map { "; the control gets \($0)" }
    return "\(featured) threads give \(gain)\(control ?? "")"
  }

  private func drawBars(_ palette: Palette, on canvas: inout Canvas) {
    var bars: [(name: String, style: SeriesStyle, step: Scaling.Step)] = engines.compactMap { name, steps in
      steps.first { $0.threads == featured && $0.speedUp != nil }.map { (name, palette[name], $0) }
    }
    let arithmetic: Scaling.Step? = summary.arithmeticControl[threads: featured]
    if let arithmetic, arithmetic.speedUp != nil { bars.append(("control", .control, arithmetic)) }
    let ideal: Double = Double(featured) / Double(counts[0])
    let speedUps: [Estimate] = bars.flatMap { [$0.step.speedUp, $0.step.processSpeedUp] }.compactMap(\.self)
    let top: Double = max(ideal, speedUps.map { $0.value.extent(with: $0.interval).max() ?? 1 }.max() ?? 1)
    let hasProcesses: Bool = bars.contains { $0.step.processSpeedUp != nil }
    RowPlot(
      rows: bars.map(Self.row), trackHeight: hasProcesses ? 26 : 16, reference: ideal, tickLabel: Format.ratio
    ) { .linear(upTo: top * 1.02, gap: $0) }.draw(on: &canvas)
    canvas.note(
      "The line marks the ideal."
        + (hasProcesses
          ? " The thin grey bar is the control: the same work in separate processes, which is what the machine can give."
          : arithmetic?.speedUp != nil ? " The control is pure arithmetic." : ""))
  }

  private static func row(name: String, style: SeriesStyle, step: Scaling.Step) -> RowPlot.Row {
    let parts: [String?] = [
      step.status == .ok ? nil : step.status.rawValue, step.speedUp.map { Format.ratio($0.value) },
      step.processSpeedUp.map { "processes \(Format.ratio($0.value))" },
    ]
    return RowPlot.Row(name: name, style: style, figure: parts.compactMap(\.self).joined(separator: " · ")) {
      track in
      let isSolid: Bool = step.status == .ok && style.color != .muted
      guard let speedUp = step.speedUp else { return [] }
      guard let control = step.processSpeedUp else {
        return track.bar(speedUp.value, interval: speedUp.interval, style.color, isSolid: isSolid)
      }
      return track.moved(by: -5).bar(speedUp.value, interval: speedUp.interval, style.color, isSolid: isSolid)
        + track.moved(by: 8).bar(
          control.value, interval: control.interval, .control, isSolid: true, height: 7)
    }
  }

  private func drawLines(_ palette: Palette, on canvas: inout Canvas) {
    let ideal: [LinePlot.Sample] = [counts[0], most].map {
      LinePlot.Sample(x: Double($0), y: Double($0) / Double(counts[0]))
    }
    var all: [LinePlot.Series] = [
      LinePlot.Series(name: "ideal", style: nil, pattern: .dotted, samples: ideal)
    ]
    let control: [Scaling.Step] = summary.arithmeticControl.steps.filter { counts.contains($0.threads) }
    if control.contains(where: { $0.speedUp != nil }) {
      all.append(series("control", control, style: .control))
    }
    all += engines.map { series($0.name, $0.steps, style: palette[$0.name]) }
    let samples: [LinePlot.Sample] = all.flatMap(\.samples)
    let top: Double = samples.map { min($0.interval?.upperBound ?? $0.y, $0.y * 1.2) }.max() ?? 1
    let bottom: Double = samples.map { max($0.interval?.lowerBound ?? $0.y, $0.y / 1.2) }.min() ?? 1
    let range: Scale = Scale(domain: Double(counts[0])...Double(most), isLogarithmic: false, ticks: [])
    LinePlot(
      series: all, xTitle: "threads",
      x: LinePlot.Axis(
        label: { Format.plain($0) }, scale: { range.ticked(at: counts.map(Double.init), gap: $0 * 0.4) }),
      y: LinePlot.Axis(label: Format.ratio) { .linear(from: bottom, upTo: top, gap: $0) },
      shadedFrom: most > cores ? Double(cores) : nil
    ).draw(on: &canvas)
  }

  private func series(_ name: String, _ steps: [Scaling.Step], style: SeriesStyle) -> LinePlot.Series {
    let samples: [LinePlot.Sample] = steps.map {
      LinePlot.Sample(x: Double($0.threads), y: $0.speedUp?.value ?? 1, interval: $0.speedUp?.interval)
    }
    let fault: Status? = steps.map(\.status).first { $0 != .ok }
    return LinePlot.Series(
      name: name, figure: fault.map { "(\($0))" } ?? Format.ratio(samples.last?.y ?? 1), style: style,
      pattern: fault != nil || style.color == .muted ? .dashed : .solid, samples: samples)
  }
}
