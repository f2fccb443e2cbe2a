import BenchSupport

extension LinePlot {
  /// The distance between the labels of two lines.
  static let labelPitch: Double = 16

  /// A series's name and figure, with the name shortened so that both fit in `width`.
  static func label(of series: Series, width: Double) -> String {
    let room: Double = max(36, width - Font.small.width(of: " \(series.figure)"))
    let name: String = Font.small.metrics.shorten(series.name.printable, to: room)
    return series.figure.isEmpty ? name : "\(name) \(series.figure)"
  }

  /// A label to the right of each line, joined to the line's end by a thin stroke.
  func labelsAtLineEnds(_ labels: [String], _ area: Area) -> [Shape] {
    let ends: [Point] = series.indices.map { index in
      series[index].samples.last.map { area.point(of: $0, inSeries: index) } ?? area.frame.centre
    }
    let order: [Int] = series.indices.sorted { ends[$0].y < ends[$1].y }
    let levels: [Double] = Self.spread(order.map { ends[$0].y }, within: area.frame.y...area.frame.maxY)
    let x: Double = area.frame.maxX + 26
    return zip(order, levels).flatMap { index, level -> [Shape] in
      let path: [Point] = [
        Point(ends[index].x + 7, ends[index].y), Point(area.frame.maxX + 7, ends[index].y),
        Point(x - 7, level),
      ]
      return [.line(path, Stroke(color: series[index].style?.color ?? .muted, width: 0.6))]
        + Self.key(of: series[index], label: labels[index], at: Point(x, level))
    }
  }

  /// The labels in columns below the plot, from the highest line to the lowest. This leaves a narrow plot its width.
  func drawLegend(on canvas: inout Canvas) {
    let sorted: [Series] = series.sorted { $0.samples.last?.y ?? 0 > $1.samples.last?.y ?? 0 }
    let labels: [String] = sorted.map { Self.label(of: $0, width: canvas.innerWidth - 26) }
    let widest: Double = (labels.map(Font.small.width).max() ?? 0) + 26
    let columns: Int = max(1, Int(canvas.innerWidth / widest))
    let rows: Int = (labels.count + columns - 1) / columns
    for index in sorted.indices {
      let x: Double = canvas.left + 6 + Double(index / rows) * canvas.innerWidth / Double(columns)
      let y: Double = canvas.y + 10 + Double(index % rows) * 18
      canvas.shapes += Self.key(of: sorted[index], label: labels[index], at: Point(x, y))
    }
    canvas.y += Double(rows) * 18 + 4
  }

  /// A ring around each flagged sample, with the flag's text where it covers no other flag.
  func flags(_ area: Area) -> [Shape] {
    var taken: [Rect] = []
    var shapes: [Shape] = []
    for (index, own) in series.enumerated() {
      for sample in own.samples {
        guard let text = sample.flag else { continue }
        let centre: Point = area.point(of: sample, inSeries: index)
        let ring: Rect = Rect(x: centre.x - 10, y: centre.y - 10, width: 20, height: 20)
        shapes.append(.rect(ring, fill: nil, stroke: Stroke(color: .text, width: 1.3), radius: 10))
        let width: Double = Font.strong.width(of: text) + 4
        let x: Double = max(area.frame.x, min(centre.x - width / 2, area.frame.maxX - width))
        // The text goes to the side that the line did not come from.
        let falls: Bool = own.samples.last { $0.x < sample.x }.map { $0.y > sample.y } ?? false
        let tops: [Double] = [ring.y - 17, ring.maxY + 1]
        let places: [Rect] = (falls ? tops.reversed() : tops).map {
          Rect(x: x, y: $0, width: width, height: 16)
        }
        let free: Rect? = places.first { place in
          place.y >= area.frame.y - 8 && place.maxY <= area.frame.maxY
            && !taken.contains(where: place.intersects)
        }
        guard let free else { continue }
        taken.append(free)
        shapes += [
          .rect(free, fill: .paper, radius: 3),
          .text(text, at: Point(free.centre.x, free.centre.y + Font.strong.drop), .strong, anchor: .middle),
        ]
      }
    }
    return shapes
  }

  private static func key(of series: Series, label: String, at centre: Point) -> [Shape] {
    let guide: Shape = .line(
      Point(centre.x - 6, centre.y), Point(centre.x + 6, centre.y), Stroke(color: .muted, pattern: .dotted))
    return [
      series.style?.shape(at: centre) ?? guide,
      .text(
        label, at: Point(centre.x + 10, centre.y + Font.small.drop), .small,
        series.style == nil ? .muted : .text),
    ]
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
