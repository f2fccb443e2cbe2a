import BenchSupport

/// A size and a weight of Helvetica or Arial, which have the same character widths.
/// Those widths are listed here, so text can be laid out without loading a font.
struct Font {
  static let heading: Font = Font(size: 19, isBold: true)
  static let title: Font = Font(size: 15, isBold: true)
  static let label: Font = Font(size: 13)
  static let small: Font = Font(size: 12)
  static let strong: Font = Font(size: 12, isBold: true)
  static let footer: Font = Font(size: 11)
  /// No chart has smaller text than this.
  static let smallestSize: Double = 11

  var size: Double
  var isBold: Bool = false

  var lineHeight: Double { (size * 1.3).rounded() }
  /// The distance from the middle of a digit down to the baseline. Adding it centres text on a point.
  var drop: Double { size * 0.35 }

  /// Widths are rounded up, so that text never takes more room than it was given.
  var metrics: TextMetrics {
    let em: Double = size * (isBold ? 1.08 : 1)
    return TextMetrics { em * Self.advance(of: $0) }
  }

  func width(of text: String) -> Double { metrics.width(of: text) }

  private static func advance(of character: Character) -> Double {
    guard let byte = character.asciiValue else {
      return "µ×÷±–−·†".contains(character) ? 0.59 : character.isWide ? 1.3 : 1
    }
    return asciiAdvances[Int(byte)]
  }

  private static let asciiAdvances: [Double] = (0..<128).map { (byte: UInt8) in
    switch Character(Unicode.Scalar(byte)) {
    case "i", "j", "l", "'": 0.24
    case " ", "f", "t", "I", ".", ",", ":", ";", "!", "/", "|", "[", "]": 0.29
    case "r", "(", ")", "-": 0.34
    case "m", "M", "%": 0.89
    case "W", "@": 1.02
    case "w", "&", "A"..."Z": 0.76
    case "+", "<", "=", ">", "~": 0.59
    default: 0.56
    }
  }
}
