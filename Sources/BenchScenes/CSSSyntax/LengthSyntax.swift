import BenchSupport
import LayoutEngine

typealias LengthSyntax = LengthValues

extension LengthValues {
  /// These values in words, for a message.
  var phrase: String {
    "a length or a percentage \(range.phrase), calc()" + keywords.map { ", or \($0.name.quoted)" }.joined()
  }

  private var range: ClosedRange<Float> { allowsNegative ? .signed : .unsigned }

  /// Pixels, a percentage or a keyword. A number without a unit is pixels.
  func length(_ quantity: WrittenSize) -> FlexStyle.Length? {
    switch quantity {
    case .keyword(let word): keywords.first { $0.name == word }?.value
    case .percent: quantity.fraction(in: range).map(FlexStyle.Length.fraction)
    case .number(let points), .pixels(let points):
      isMaximum && points.isFinite && Float(points) > range.upperBound
        ? .points(range.upperBound) : quantity.points(in: range).map(FlexStyle.Length.points)
    }
  }

  /// Also reads other units, calculations and the prefixed keywords of older style sheets.
  func length(_ term: Term, fontSize: Float) throws -> FlexStyle.Length? {
    if let quantity = term.quantity {
      if let length = length(quantity) { return length }
      if let standard = term.keyword.flatMap({ Self.prefixedKeywords[$0] }) {
        return length(.keyword(standard))
      }
      return try Units.pixels(of: term, fontSize: fontSize).flatMap { length(.pixels($0)) }
    }
    // CSS clamps the result of a calculation where it would refuse the same number.
    switch try CalcSyntax(fontSize: fontSize).length(term) {
    case .points(let points) where !allowsNegative: return .points(max(points, 0))
    case .fraction(let fraction) where !allowsNegative: return .fraction(max(fraction, 0))
    case let length: return length
    }
  }

  private static let prefixedKeywords: [String: String] = [
    "-webkit-fill-available": "stretch", "-moz-available": "stretch", "-webkit-fit-content": "fit-content",
    "-moz-fit-content": "fit-content",
  ]
}

/// The units of length other than pixels.
enum Units {
  /// A cell is not the root of a page, so `rem` is always a browser's default font size.
  private static let pixelsPerUnit: [String: Double] = [
    "rem": Double(Text.defaultFontSize), "pt": 96 / 72, "pc": 16, "in": 96, "cm": 96 / 2.54, "mm": 96 / 25.4,
    "q": 96 / 101.6,
  ]

  /// Returns `nil` for a term that is not a number with a unit of length.
  static func pixels(of term: Term, fontSize: Float) throws -> Double? {
    guard let (number, unit) = term.dimension, unit != "fr", unit != "px", !unit.isEmpty,
      unit.allSatisfy(\.isLetter)
    else { return nil }
    guard let scale = unit == "em" ? Double(fontSize) : pixelsPerUnit[unit] else {
      throw Fault(
        "the unit '\(unit.prefix(20))' is not supported: a cell has no viewport and no font metrics. "
          + "Use px, %, em or rem.")
    }
    return number * scale
  }
}
