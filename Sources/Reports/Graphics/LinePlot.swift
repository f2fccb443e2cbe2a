import TextFormatting

/// Lines over two axes, each labelled at its end.
package struct LinePlot {
  package struct Sample {
    package let x: Double
    package let y: Double
    package var interval: ClosedRange<Double>?

    package init(x: Double, y: Double, interval: ClosedRange<Double>? = nil) {
      self.x = x
      self.y = y
      self.interval = interval
    }
  }

  package struct Series {
    package let name: String
    /// Follows the name, and is never cut.
    var figure: String = ""
    /// `nil` for a guide, which has no markers.
    let style: SeriesStyle?
    var pattern: Stroke.Pattern = .solid
    /// By rising `x`; never empty.
    package let samples: [Sample]
    /// The line, when it is not the one through the samples.
    package var fit: [Sample]?

    package init(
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

  package struct Axis {
    package let label: (Double) -> String
    /// Is given the least share of the axis between two ticks.
    let scale: (Double) -> Scale

    package init(label: @escaping (Double) -> String, scale: @escaping (Double) -> Scale) {
      self.label = label
      self.scale = scale
    }
  }

  let series: [Series]
  let xTitle: String
  package let x: Axis
  package let y: Axis
  /// The part of the plot from this `x` on is shaded.
  var shadedFrom: Double?

  package init(series: [Series], xTitle: String, x: Axis, y: Axis, shadedFrom: Double? = nil) {
    self.series = series
    self.xTitle = xTitle
    self.x = x
    self.y = y
    self.shadedFrom = shadedFrom
  }

  private static let labelPitch: Double = 16

  /// The plot's rectangle with its scales.
  private struct Area {
    let frame: Rect
    let x: Scale
    let y: Scale

    func point(_ x: Double, _ y: Double) -> Point {
      Point(frame.x + frame.width * self.x.share(of: x), frame.maxY - frame.height * self.y.share(of: y))
    }
  }

  package func draw(on canvas: inout Canvas) {
    let height: Double = max(canvas.width < 480 ? 240 : 260, Double(series.count) * Self.labelPitch)
    let yScale: Scale = y.scale(32 / height)
    let left: Double =
      canvas.left + 12 + (yScale.ticks.map { Font.small.width(of: Format.tick(y.label($0))) }.max() ?? 0)
    let labels: [String] = series.map { own in
      let room: Double = max(36, canvas.innerWidth * 0.36 - Font.small.width(of: own.figure))
      return "\(Font.small.metrics.shorten(own.name.printable, to: room)) \(own.figure)"
    }
    let width: Double = max(60, canvas.right - left - 36 - (labels.map(Font.small.width).max() ?? 0))
    let area: Area = Area(
      frame: Rect(x: left, y: canvas.y + 6, width: width, height: height), x: x.scale(60 / width), y: yScale)
    canvas.shapes +=
      axes(area) + series.flatMap { lines(of: $0, area) } + series.flatMap { markers(of: $0, area) }
    canvas.shapes += directLabels(labels, area)
    canvas.y = area.frame.maxY + 38
    for own in series where own.style != nil {
      let values: [String] = own.samples.suffix(12).map { "\(y.label($0.y)) at \(x.label($0.x))" }
      canvas.describe("\(own.name): \(values.joined(separator: ", "))")
    }
  }

  private func axes(_ area: Area) -> [Shape] {
    let frame: Rect = area.frame
    var shapes: [Shape] = []
    if let shadedFrom {
      let start: Double = area.point(shadedFrom, 0).x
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
    for tick in area.x.ticks {
      let foot: Point = Point(area.point(tick, 0).x, frame.maxY)
      shapes.append(.line(foot, Point(foot.x, foot.y + 4), Stroke(color: .muted)))
      shapes.append(.text(x.label(tick), at: Point(foot.x, foot.y + 17), .small, .muted, anchor: .middle))
    }
    return shapes + [
      .line(Point(frame.x, frame.maxY), Point(frame.maxX, frame.maxY), Stroke(color: .muted)),
      .text(xTitle, at: Point(frame.centre.x, frame.maxY + 33), .small, .muted, anchor: .middle),
    ]
  }

  private func lines(of series: Series, _ area: Area) -> [Shape] {
    let color: ThemeColor = series.style?.color ?? .muted
    let points: [Point] = (series.fit ?? series.samples).map { area.point($0.x, $0.y) }
    let whiskers: [Shape] = series.samples.compactMap { sample in
      sample.interval.map {
        .line(area.point(sample.x, $0.lowerBound), area.point(sample.x, $0.upperBound), Stroke(color: color))
      }
    }
    return whiskers + [
      .line(points, Stroke(color: color, width: series.style == nil ? 1 : 2, pattern: series.pattern))
    ]
  }

  /// Markers too close to tell apart would only hide the line, so then the last one stands for all.
  private func markers(of series: Series, _ area: Area) -> [Shape] {
    guard let style = series.style else { return [] }
    let isCrowded: Bool = Double(series.samples.count) * 14 > area.frame.width
    return series.samples.suffix(isCrowded ? 1 : .max).map { style.shape(at: area.point($0.x, $0.y)) }
  }

  private func directLabels(_ labels: [String], _ area: Area) -> [Shape] {
    let ends: [Point] = series.map { own in
      own.samples.last.map { area.point($0.x, $0.y) } ?? area.frame.centre
    }
    let order: [Int] = series.indices.sorted { ends[$0].y < ends[$1].y }
    let levels: [Double] = Self.spread(order.map { ends[$0].y }, within: area.frame.y...area.frame.maxY)
    let x: Double = area.frame.maxX + 26
    return zip(order, levels).flatMap { index, level -> [Shape] in
      let style: SeriesStyle? = series[index].style
      let leader: [Point] = [
        Point(ends[index].x + 7, ends[index].y), Point(area.frame.maxX + 7, ends[index].y),
        Point(x - 7, level),
      ]
      return [
        .line(leader, Stroke(color: style?.color ?? .muted, width: 0.6)),
        .text(
          labels[index], at: Point(x + 10, level + Font.small.drop), .small, style == nil ? .muted : .text),
        style?.shape(at: Point(x, level))
          ?? .line(Point(x - 6, level), Point(x + 6, level), Stroke(color: .muted, pattern: .dotted)),
      ]
    }
  }

  /// Moves sorted positions apart as little as possible: labels that collide form a block around their mean.
  private static func spread(_ wanted: [Double], within range: ClosedRange<Double>) -> [Double] {
    var blocks: [(top: Double, count: Double)] = []
    for position in wanted {
      var block: (top: Double, count: Double) = (position, 1)
      while let above = blocks.last, above.top + above.count * labelPitch > block.top {
        let count: Double = above.count + block.count
        let top: Double =
          (above.top * above.count + (block.top - above.count * labelPitch) * block.count) / count
        block = (max(range.lowerBound, min(top, range.upperBound - (count - 1) * labelPitch)), count)
        blocks.removeLast()
      }
      blocks.append(block)
    }
    return blocks.flatMap { block in (0..<Int(block.count)).map { block.top + Double($0) * labelPitch } }
  }
}
