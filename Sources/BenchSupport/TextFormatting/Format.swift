import Foundation

/// Numbers as people read them: three significant digits, the same in every locale.
package enum Format {
  /// Written in place of a metric that could not be measured.
  package static let unavailable: String = "n/a"

  package static func time(_ nanoseconds: Double) -> String {
    scaled(nanoseconds, units: ["ns", "µs", "ms", "s"])
  }

  package static func bytes(_ count: Double) -> String { scaled(count, units: ["B", "kB", "MB", "GB"]) }

  package static func rate(_ perSecond: Double) -> String {
    scaled(perSecond, units: ["", "k", "M", "G"]).replacingOccurrences(of: " ", with: "")
  }

  package static func ratio(_ value: Double) -> String { "\(number(value))×" }

  /// As in `1.71–1.90`, or one number when both ends read the same.
  package static func span(_ low: Double, _ high: Double) -> String {
    [number(low), number(high)].uniqued().joined(separator: "–")
  }

  package static func percent(_ share: Double) -> String {
    if share > 0, share < 0.001 { return "<0.1%" }
    return share > 0 && share < 0.0995 ? String(format: "%.1f%%", share * 100) : "\(whole(share * 100))%"
  }

  /// A share of right frames. It is rounded down, so that it reads 100% only if every frame is right.
  package static func agreement(_ share: Double) -> String {
    String(format: "%.1f%%", (share * 1000 + 1e-9).rounded(.down) / 10)
  }

  package static func number(_ value: Double) -> String {
    switch abs(value) {
    case 0: "0"
    case ..<0.0001: String(format: "%.1e", value)
    case ..<0.09995: String(format: "%.2g", value)
    case ..<9.995: String(format: "%.2f", value)
    case ..<99.95: String(format: "%.1f", value)
    default: whole(value)
    }
  }

  /// With commas between thousands.
  package static func count(_ value: Int) -> String {
    let digits: [Character] = Array(String(value.magnitude))
    let grouped: String = digits.indices.map { index in
      (index > 0 && (digits.count - index).isMultiple(of: 3) ? "," : "") + String(digits[index])
    }.joined()
    return value < 0 ? "-\(grouped)" : grouped
  }

  /// As in `1 thread` and `2 threads`.
  package static func count(_ value: Int, _ noun: String) -> String {
    "\(count(value)) \(noun)\(value == 1 ? "" : noun.hasSuffix("s") ? "es" : "s")"
  }

  /// As in `a, b and c`; with more than `limit` items, as in `a, b and 5 others`.
  package static func list(_ items: [String], limit: Int = .max) -> String {
    let shown: [String] =
      items.count > limit ? items.prefix(limit - 1) + ["\(items.count - limit + 1) others"] : items
    guard let last = shown.last, shown.count > 1 else { return shown.first ?? "" }
    return "\(shown.dropLast().joined(separator: ", ")) and \(last)"
  }

  /// For programs: at most `places` decimals, with no grouping and no trailing zeros.
  package static func plain(_ value: Double, places: Int = 1) -> String {
    let rounded: Double = rounded(value, places: places)
    return Int(exactly: rounded).map(String.init) ?? String(rounded)
  }

  package static func rounded(_ value: Double, places: Int) -> Double {
    let scale: Double = pow(10, Double(places))
    return (value * scale).rounded() / scale
  }

  private static func whole(_ value: Double) -> String {
    abs(value) < 1e12 ? count(Int(value.rounded())) : String(format: "%.1e", value)
  }

  private static func scaled(_ value: Double, units: [String]) -> String {
    guard abs(value) >= 999.5, units.count > 1 else { return "\(number(value)) \(units[0])" }
    return scaled(value / 1000, units: Array(units.dropFirst()))
  }
}
