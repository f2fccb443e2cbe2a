import JSONReading
import LayoutScene

/// The lengths that one CSS property takes: pixels, a percentage, and its own keywords.
package struct LengthSyntax: Sendable {
  package static let size: LengthSyntax = LengthSyntax(keywords: Keywords(["auto": .auto]))
  package static let width: LengthSyntax = LengthSyntax(
    keywords: Keywords(["auto": .auto, "max-content": .content]))
  static let basis: LengthSyntax = LengthSyntax(keywords: Keywords(["auto": .auto, "content": .content]))
  package static let maximum: LengthSyntax = LengthSyntax(
    keywords: Keywords(["none": .auto]), isMaximum: true)
  static let gap: LengthSyntax = LengthSyntax(keywords: Keywords(["normal": .points(0)]))
  package static let padding: LengthSyntax = LengthSyntax(keywords: Keywords([:]))
  /// Margins, and `top`, `right`, `bottom` and `left`.
  package static let offset: LengthSyntax = LengthSyntax(keywords: Keywords(["auto": .auto]), range: .signed)

  package let keywords: Keywords<FlexStyle.Length>
  var range: ClosedRange<Float> = .unsigned
  /// Style sheets write "no limit" as a huge maximum, so one past the range is read as its end.
  var isMaximum: Bool = false

  package var phrase: String {
    (["pixels or a percentage \(range.phrase)"] + keywords.names.map(\.quoted)).joined(separator: ", or ")
  }

  package func length(_ quantity: Quantity) -> FlexStyle.Length? {
    switch quantity {
    case .keyword(let word): keywords[word]
    case .percent: quantity.fraction(in: range).map(FlexStyle.Length.fraction)
    case .number(let points) where isMaximum && points.isFinite && Float(points) > range.upperBound,
      .pixels(let points) where isMaximum && points.isFinite && Float(points) > range.upperBound:
      .points(range.upperBound)
    case .number, .pixels: quantity.points(in: range).map(FlexStyle.Length.points)
    }
  }

  package func text(of length: FlexStyle.Length) -> String {
    switch length {
    case .points(let points): "\(points.written)px"
    case .fraction(let fraction): fraction.writtenAsPercentage
    default: keywords.names.isEmpty ? "0" : keywords.name(of: length)
    }
  }
}
