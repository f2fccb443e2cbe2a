import BenchSupport

/// Labelled lines over two axes.
struct LinePlot {
  struct Sample {
    let x: Double
    let y: Double
    /// Drawn as an error bar.
    let interval: ClosedRange<Double>?
    /// A short text that points this sample out.
    let flag: String?

    init(x: Double, y: Double, interval: ClosedRange<Double>? = nil, flag: String? = nil) {
      self.x = x
      self.y = y
      self.interval = interval
      self.flag = flag
    }
  }

  struct Series {
    let name: String
    /// Follows the name in the label. A long name is shortened, but this never is.
    let figure: String
    /// `nil` for a guide line, which has no markers.
    let style: SeriesStyle?
    let pattern: Stroke.Pattern
    /// By rising `x`, and never empty.
    let samples: [Sample]
    /// A fitted line, which is drawn in place of the line through the samples.
    let fit: [Sample]?

    init(
      name: String, figure: String = "", style: SeriesStyle?, pattern: Stroke.Pattern = .solid,
      samples: [Sample], fit: [Sample]? = nil
    ) {
      self.name = name
      self.figure = figure
      self.style = style
      self.pattern = pattern
      self.samples = samples
      self.fit = fit
    }
  }

  struct Axis {
    let label: (Double) -> String
    /// Makes the scale, given the least distance between two ticks as a share of the axis's length.
    let scale: (Double) -> Scale

    init(label: @escaping (Double) -> String, scale: @escaping (Double) -> Scale) {
      self.label = label
      self.scale = scale
    }
  }

  /// The plot's rectangle with its scales.
  struct Area {
    let frame: Rect
    let x: Scale
    let y: Scale
    /// How far each series is drawn to the right of its true position, which keeps error bars apart.
    var offsets: [Double] = []

    func point(_ x: Double, _ y: Double) -> Point {
      let inset: Double = offsets.max() ?? 0
      return Point(
        frame.x + inset + (frame.width - 2 * inset) * self.x.share(of: x),
        frame.maxY - frame.height * self.y.share(of: y))
    }

    func point(of sample: Sample, inSeries index: Int) -> Point {
      let place: Point = point(sample.x, sample.y)
      return Point(place.x + offsets[index], place.y)
    }
  }

  /// The least and the greatest distance between the error bars of two series at one `x`.
  private static let errorBarPitch: ClosedRange<Double> = 3...8

  let series: [Series]
  private let xTitle: String
  private let x: Axis
  private let y: Axis
  /// The part of the plot from this `x` on is shaded.
  private let shadedFrom: Double?

  init(series: [Series], xTitle: String, x: Axis, y: Axis, shadedFrom: Double? = nil) {
    self.series = series
    self.xTitle = xTitle
    self.x = x
    self.y = y
    self.shadedFrom = shadedFrom
  }

  /// Error bars are drawn side by side. Where there is no room for that they are left out, and a note says so.
  func draw(on canvas: inout Canvas) {
    let height: Double = canvas.isNarrow ? 220 : max(260, Double(series.count) * Self.labelPitch)
    let yScale: Scale = y.scale(32 / height)
    let left: Double =
      canvas.left + 12 + (yScale.ticks.map { Font.small.width(of: Format.tick(y.label($0))) }.max() ?? 0)
    let labels: [String] = series.map { Self.label(of: $0, width: canvas.innerWidth * 0.36) }
    let labelWidth: Double = canvas.isNarrow ? 6 : 36 + (labels.map(Font.small.width).max() ?? 0)
    let width: Double = max(60, canvas.right - left - labelWidth)
    var area: Area = Area(
      frame: Rect(x: left, y: canvas.y + 8, width: width, height: height), x: x.scale(60 / width), y: yScale)
    let offsets: [Double]? = offsets(in: area)
    area.offsets = offsets ?? series.map { _ in 0 }
    canvas.shapes += axes(area, canvasWidth: canvas.width)
    canvas.shapes += series.indices.flatMap { lines(ofSeries: $0, area, withErrorBars: offsets != nil) }
    canvas.shapes += series.indices.flatMap { markers(ofSeries: $0, area) } + flags(area)
    canvas.y = area.frame.maxY + 38
    if canvas.isNarrow { drawLegend(on: &canvas) } else { canvas.shapes += labelsAtLineEnds(labels, area) }
    if offsets == nil { canvas.note("The intervals are not drawn, because they would run into each other.") }
    for own in series where own.style != nil {
      let values: [String] = own.samples.suffix(12).map { "\(y.label($0.y)) at \(x.label($0.x))" }
      canvas.describe("\(own.name): \(values.joined(separator: ", "))")
    }
  }

  /// The sideways offset of each series, or `nil` if the samples lie too close together to set their bars apart.
  private func offsets(in area: Area) -> [Double]? {
    let barred: [Int] = series.indices.filter { series[$0].samples.contains { $0.interval != nil } }
    let shares: [Double] = barred.flatMap { series[$0].samples.map { area.x.share(of: $0.x) } }.uniqued()
      .sorted()
    let closest: Double = zip(shares.dropFirst(), shares).map { $0 - $1 }.min() ?? 1
    // A group of bars takes at most two thirds of the way to the next group, on an axis that it also shortens.
    let groupWidth: Double = min(area.frame.width * closest / (1.5 + closest), area.frame.width / 5)
    let pitch: Double = min(groupWidth / Double(max(1, barred.count - 1)), Self.errorBarPitch.upperBound)
    guard barred.count < 2 || pitch >= Self.errorBarPitch.lowerBound else { return nil }
    return series.indices.map { index in
      barred.firstIndex(of: index).map { (Double($0) - Double(barred.count - 1) / 2) * pitch } ?? 0
    }
  }

  private func axes(_ area: Area, canvasWidth: Double) -> [Shape] {
    let frame: Rect = area.frame
    var shapes: [Shape] = []
    if let shadedFrom {
      let start: Double = area.point(shadedFrom, 0).x + (area.offsets.max() ?? 0)
      shapes.append(
        .rect(Rect(x: start, y: frame.y, width: frame.maxX - start, height: frame.height), fill: .wash))
    }
    for tick in area.y.ticks {
      let level: Double = area.point(0, tick).y
      shapes.append(.line(Point(frame.x, level), Point(frame.maxX, level), Stroke(color: .grid)))
      shapes.append(
        .text(
          Format.tick(y.label(tick)), at: Point(frame.x - 12, level + Font.small.drop), .small, .muted,
          anchor: .end))
    }
    var labelsEnd: Double = canvasWidth
    for tick in area.x.ticks.reversed() {
      let foot: Point = Point(area.point(tick, 0).x, frame.maxY)
      shapes.append(.line(foot, Point(foot.x, foot.y + 4), Stroke(color: .muted)))
      let half: Double = Font.small.width(of: x.label(tick)) / 2
      let centre: Double = min(max(foot.x, half + 6), canvasWidth - half - 6)
      guard centre + half + 4 <= labelsEnd else { continue }
      labelsEnd = centre - half
      shapes.append(.text(x.label(tick), at: Point(centre, foot.y + 19), .small, .muted, anchor: .middle))
    }
    return shapes + [
      .line(Point(frame.x, frame.maxY), Point(frame.maxX, frame.maxY), Stroke(color: .muted)),
      .text(xTitle, at: Point(frame.centre.x, frame.maxY + 35), .small, .muted, anchor: .middle),
    ]
  }

  private func lines(ofSeries index: Int, _ area: Area, withErrorBars: Bool) -> [Shape] {
    let own: Series = series[index]
    let color: ThemeColor = own.style?.color ?? .muted
    let points: [Point] = (own.fit ?? own.samples).map { area.point(of: $0, inSeries: index) }
    let bars: [Shape] = own.samples.compactMap { sample in
      guard withErrorBars, let interval = sample.interval else { return nil }
      let ends: [Point] = [interval.lowerBound, interval.upperBound].map {
        area.point(of: Sample(x: sample.x, y: $0), inSeries: index)
      }
      return .line(ends, Stroke(color: color, width: 1.3))
    }
    return bars + [.line(points, Stroke(color: color, width: own.style == nil ? 1 : 2, pattern: own.pattern))]
  }

  /// If a series's markers would be too close to tell apart, only the last is drawn.
  private func markers(ofSeries index: Int, _ area: Area) -> [Shape] {
    guard let style = series[index].style else { return [] }
    let isCrowded: Bool = Double(series[index].samples.count) * 14 > area.frame.width
    return series[index].samples.suffix(isCrowded ? 1 : .max).map {
      style.shape(at: area.point(of: $0, inSeries: index))
    }
  }
}
