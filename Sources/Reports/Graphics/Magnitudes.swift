/// Amounts to compare, one a row.
///
/// Amounts of like size are bars from zero. Beyond that the small ones would vanish, so they become markers
/// on a logarithmic axis, where a bar's length would mean nothing.
package struct Magnitudes {
  package struct Item {
    package let name: String
    let style: SeriesStyle
    /// `nil` for a row that has only words.
    package let value: Double?
    package var interval: ClosedRange<Double>?
    let figure: String
    /// Set for an amount that does not count, whose bar is then an outline.
    package var doubt: ThemeColor?

    package init(
      name: String, style: SeriesStyle, value: Double?, interval: ClosedRange<Double>? = nil, figure: String,
      doubt: ThemeColor? = nil
    ) {
      self.name = name
      self.style = style
      self.value = value
      self.interval = interval
      self.figure = figure
      self.doubt = doubt
    }
  }

  let items: [Item]

  package init(items: [Item]) {
    self.items = items
  }

  var isLogarithmic: Bool {
    let values: [Double] = items.compactMap(\.value).filter { $0 > 0 }
    return (values.max() ?? 1) > 25 * (values.min() ?? 1)
  }

  /// Ends the sentence that says what the axis shows.
  package var scaleNote: String { isLogarithmic ? ", on a log scale" : "" }

  package func plot(leastStep: Double = 0, tickLabel: @escaping (Double) -> String) -> RowPlot {
    let isLogarithmic: Bool = isLogarithmic
    let extent: [Double] = items.flatMap { item in item.value.map { $0.extent(with: item.interval) } ?? [] }
    let rows: [RowPlot.Row] = items.map { item in
      RowPlot.Row(
        name: item.name, style: item.style, figure: item.figure, figureInk: item.doubt ?? .text,
        marks: item.value.map { value in
          { isLogarithmic ? Self.marker(item, value, $0) : Self.bar(item, value, $0) }
        })
    }
    return RowPlot(rows: rows, tickLabel: tickLabel) { gap in
      isLogarithmic
        ? .logarithmic(covering: extent, gap: gap)
        : .linear(upTo: extent.max() ?? 0, gap: gap, leastStep: leastStep)
    }
  }

  private static func marker(_ item: Item, _ value: Double, _ track: RowPlot.Track) -> [Shape] {
    value > 0
      ? track.whisker(item.interval, .text) + [item.style.shape(at: Point(track.x(value), track.y))] : []
  }

  /// The interval has a halo, or a dark bar would hide its lower half.
  private static func bar(_ item: Item, _ value: Double, _ track: RowPlot.Track) -> [Shape] {
    let bar: Rect = Rect(x: track.frame.x, y: track.y - 7, width: track.x(value) - track.frame.x, height: 14)
    let outline: Stroke? = item.doubt.map { _ in Stroke(color: item.style.color, width: 1.3, pattern: .dotted)
    }
    return [.rect(bar, fill: outline == nil ? item.style.color : nil, stroke: outline, radius: 2)]
      + track.whisker(item.interval, .paper, width: 3.2) + track.whisker(item.interval, .text)
  }
}

extension Double {
  /// What an axis must cover to show this value. A very wide interval is cut, or it would flatten all else.
  package func extent(with interval: ClosedRange<Double>?) -> [Double] {
    [self]
      + (interval.map { [Swift.max($0.lowerBound, self / 2), Swift.min($0.upperBound, self * 2)] } ?? [])
  }
}
