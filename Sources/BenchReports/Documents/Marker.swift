import BenchSupport
import Foundation

/// A line that opens or closes a region of a document, or that looks as if it were meant to.
enum Marker: Equatable {
  /// `request` is what follows `layoutbench:`.
  case opening(request: String)
  case closing
  /// A comment that starts with `layoutbench` but is neither of the two.
  case malformed

  /// For messages.
  static let example: String =
    "'<!-- layoutbench: summary -->' and '<!-- /layoutbench -->', each on a line of its own"

  /// Whether a line that is no marker was probably meant as one: it has a slip in `<!--` or in `layoutbench`.
  static func isMisspelt(_ text: ArraySlice<UInt8>) -> Bool {
    guard text.starts(with: "<!".utf8) || text.starts(with: "<-".utf8) else { return false }
    let name: Substring = String(decoding: text, as: UTF8.self).drop { !$0.isLetter }.prefix { $0 != ":" }
    return UserError.closest(to: name.filter(\.isLetter), in: ["layoutbench"]) != nil
  }

  /// `text` is a line without its indent.
  init?(_ text: ArraySlice<UInt8>) {
    guard text.starts(with: "<!--".utf8) else { return nil }
    let rest: String = String(decoding: text.dropFirst(4), as: UTF8.self).trimmingCharacters(in: .whitespaces)
    guard rest.drop(while: { $0.isWhitespace || $0 == "/" }).lowercased().hasPrefix("layoutbench") else {
      return nil
    }
    let comment: String = rest.dropLast(3).trimmingCharacters(in: .whitespaces)
    if !rest.hasSuffix("-->") || comment.contains("-->") {
      self = .malformed
    } else if comment.hasPrefix("layoutbench:") {
      self = .opening(request: String(comment.dropFirst("layoutbench:".count)))
    } else {
      self = comment == "/layoutbench" ? .closing : .malformed
    }
  }
}
