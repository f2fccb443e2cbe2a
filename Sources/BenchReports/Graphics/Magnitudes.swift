/// A plot that compares amounts, one in each row.
///
/// Amounts of similar size are bars from zero. If the largest is more than 40 times the smallest, the short bars
/// would vanish, so all become markers on a logarithmic axis, on which a bar's length would mean nothing.
struct Magnitudes {
  struct Item {
    let name: String
    let style: SeriesStyle
    /// `nil` for a row that has only text.
    let value: Double?
    let interval: ClosedRange<Double>?
    let figure: String
    /// Set for an amount that is not ranked. Its figure gets this colour, and its bar is only an outline.
    let unrankedColor: ThemeColor?

    init(
      name: String, style: SeriesStyle, value: Double?, interval: ClosedRange<Double>? = nil, figure: String,
      unrankedColor: ThemeColor? = nil
    ) {
      self.name = name
      self.style = style
      self.value = value
      self.interval = interval
      self.figure = figure
      self.unrankedColor = unrankedColor
    }
  }

  let items: [Item]
  /// The items that the axis covers.
  private let scaled: [Item]

  /// The plot shares its axis with those of `others`.
  init(items: [Item], others: [Item] = []) {
    self.items = items
    scaled = items + others
  }

  var isLogarithmic: Bool {
    let values: [Double] = scaled.compactMap(\.value).filter { $0 > 0 }
    return (values.max() ?? 1) > 40 * (values.min() ?? 1)
  }

  /// Ends the sentence that says what the axis shows.
  var scaleNote: String { isLogarithmic ? ", on a log scale" : "" }

  func plot(leastStep: Double = 0, tickLabel: @escaping (Double) -> String) -> RowPlot {
    let isLogarithmic: Bool = isLogarithmic
    let extent: [Double] = scaled.flatMap { item in item.value.map { $0.extent(with: item.interval) } ?? [] }
    let rows: [RowPlot.Row] = items.map { item in
      RowPlot.Row(
        name: item.name, style: item.style, figure: item.figure, figureColor: item.unrankedColor ?? .text,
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
      ? track.errorBar(item.interval, .text) + [item.style.shape(at: Point(track.x(value), track.y))] : []
  }

  private static func bar(_ item: Item, _ value: Double, _ track: RowPlot.Track) -> [Shape] {
    track.bar(value, interval: item.interval, item.style.color, isSolid: item.unrankedColor == nil)
  }
}

extension Double {
  /// The values that an axis must cover to show this one. The interval counts only up to a factor of 2, because
  /// a very wide one would squeeze all other values together.
  func extent(with interval: ClosedRange<Double>?) -> [Double] {
    [self]
      + (interval.map { [Swift.max($0.lowerBound, self / 2), Swift.min($0.upperBound, self * 2)] } ?? [])
  }
}
