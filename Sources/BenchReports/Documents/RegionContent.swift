import BenchSupport
import Foundation

/// Tells what an update wrote into a region from what an author put there.
///
/// An update ends its text with a comment that holds a checksum of the words. Spacing, punctuation and the values
/// of numbers do not count, so a formatter or a merge of two updates does not make the text the author's.
enum RegionContent {
  private static let sealStart: String = "<!-- generated text, checksum "

  static func sealed(_ text: String) -> String { "\(text)\n\n\(seal(of: text))" }

  /// Throws unless replacing the region loses nothing that an author wrote. `earlier` judges text without a seal.
  static func refuseAuthorsText(in region: MarkedDocument.Region, earlier: UnsealedText) throws {
    let lines: [(number: Int, text: String)] = region.content.filter { !$0.text.isEmpty }
    let advice: String = "Move your text out of the region, or restore a lost marker."
    guard let end = lines.firstIndex(where: { $0.text.hasPrefix(sealStart) }) else {
      guard let index = earlier.firstForeignLine(in: lines.map(\.text)) else { return }
      throw UserError("the region holds text that no update wrote, on line \(lines[index].number). \(advice)")
    }
    guard end == lines.count - 1 else {
      throw UserError(
        "the region holds text that no update wrote, on line \(lines[end + 1].number). \(advice)")
    }
    guard lines[end].text == seal(of: lines[..<end].map(\.text).joined(separator: "\n")) else {
      throw UserError(
        "the region, which ends on line \(region.closingLine), was edited after its last update. Move your text "
          + "out of it, and then delete every line between its markers.")
    }
  }

  /// The words of a text, with `0` for each number.
  static func words(of text: String) -> [String] {
    text.replacingOccurrences(of: #"\d[\d.,]*"#, with: " 0 ", options: .regularExpression)
      .split { !$0.isLetter && !$0.isNumber }.map(String.init)
  }

  private static func seal(of text: String) -> String {
    var digest: Digest = Digest()
    digest.add(
      bytes: Array(words(of: text).joined(separator: " ").precomposedStringWithCanonicalMapping.utf8))
    return "\(sealStart)\(digest.text.suffix(8)) -->"
  }
}
