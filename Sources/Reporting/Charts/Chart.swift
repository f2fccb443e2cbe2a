/// A chart that can be drawn at any width.
package struct Chart {
  package enum Kind: String, CaseIterable {
    case overall, drawing, ranking, threads, phases, memory, distribution, mismatch, cells, depth, compare,
      trend
  }

  /// Fits the column of a README.
  static let standardWidth: Double = 720

  package let kind: Kind
  /// Unique in a catalogue, and safe as a file name.
  package let name: String
  /// The title of the scene that it is about, if it is about one.
  let scene: String?
  let draw: (_ width: Double) -> Picture

  package var svg: String { SVG.document(draw(Self.standardWidth)) }
}

/// A chart without its name and footer. Making one fails when the results have nothing for it to show.
protocol ChartContent {
  func draw(width: Double, palette: Palette) -> Canvas
}

extension String {
  /// A name short enough to leave a title room for its finding.
  var brief: String { Ruler.terminal.shorten(self, to: 40) }
}
