import Graphics

/// A chart that can be drawn at any width.
package struct Chart {
  package enum Kind: String, CaseIterable {
    case overall, ranking, threads, phases, drawing, memory, distribution, mismatch, cells, depth, compare,
      trend
  }

  /// Fits the column of a README.
  private static let standardWidth: Double = 720
  /// Shows a cell of a phone's width at its true size.
  private static let phoneWidth: Double = 440

  package let kind: Kind
  /// Unique in a catalogue, and safe as a file name.
  package let name: String
  /// The title of the scene that it is about, if it is about one.
  package let scene: String?
  let footer: String
  package let draw: (_ width: Double) -> Canvas

  /// As a file of its own shows it.
  package var standalone: Canvas {
    var canvas: Canvas = draw(kind == .drawing || kind == .mismatch ? Self.phoneWidth : Self.standardWidth)
    canvas.frame(footer: footer)
    return canvas
  }

  package var svg: String { SVG.document(standalone) }
}

/// A chart without its name and footer. Making one fails when the results have nothing for it to show.
protocol ChartContent {
  func draw(width: Double, palette: Palette) -> Canvas
}
