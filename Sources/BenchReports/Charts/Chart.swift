/// A chart that can be drawn at any width.
package struct Chart {
  package enum Kind: String, CaseIterable {
    case overall, suites, ranking, threads, phases, drawing, memory, distribution, mismatch, cells, depth
    case compare, trend, scores, counts
    case frameTimes = "frame-times"
  }

  /// The widths, in pixels, that a user can ask for.
  package static let widths: ClosedRange<Int> = 320...2000
  /// Fits the column of a README.
  private static let standardWidth: Double = 720
  /// Shows a cell as wide as a phone at its true size.
  private static let phoneWidth: Double = 440

  package let kind: Kind
  /// Unique in a catalogue, and safe as a file name.
  package let name: String
  /// The title of the scene that it is about, if it is about one.
  let scene: String?
  /// The conditions that it is about, if it is not about all of them.
  let conditions: Conditions?
  /// The title that the user chose.
  let title: String?
  /// Where its figures came from.
  let footer: String
  /// Draws the chart for a page, which has the title and the trace once for all of its charts.
  let draw: (_ width: Double) -> Canvas

  /// The chart for a file of its own, with the user's title and with its trace as a footer.
  package func standalone(width: Double? = nil) -> Canvas {
    var canvas: Canvas = draw(
      width ?? (kind == .drawing || kind == .mismatch ? Self.phoneWidth : Self.standardWidth))
    canvas.frame(title: title, footer: footer)
    return canvas
  }

  package var svg: String { SVG.document(standalone()) }
}

/// The content of a chart. A conforming type's initialiser fails if the results have nothing for it to show.
protocol ChartContent {
  func draw(width: Double, palette: Palette) -> Canvas
}
