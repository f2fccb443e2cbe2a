import Basics
import Foundation

/// A Markdown file with regions that are written from results.
///
/// It is kept as bytes, so all that lies outside the regions comes back as it was, whatever its encoding.
struct MarkedDocument {
  struct Region {
    /// What follows `layoutbench:` in the opening marker.
    let request: String
    /// Of the opening marker, from 1.
    let line: Int
    /// The lines between the markers.
    fileprivate let body: Range<Int>
  }

  static let example: String =
    "'<!-- layoutbench: summary -->' and '<!-- /layoutbench -->', each on a line of its own"

  private let lines: [Data]
  private(set) var regions: [Region] = []

  /// Markers inside fenced code are examples, and are left alone.
  init(_ data: Data) throws {
    lines = data.split(separator: UInt8(ascii: "\n"), omittingEmptySubsequences: false)
    var opening: (request: String, line: Int)?
    var fence: Substring?
    for (index, bytes) in lines.enumerated() {
      let line: String = String(decoding: bytes, as: UTF8.self).trimmingCharacters(
        in: .whitespacesAndNewlines.union(["\u{FEFF}"]))
      if let open = fence {
        if line.hasPrefix(open), line.allSatisfy({ $0 == open.first }) { fence = nil }
      } else if opening == nil, let opened = Self.fence(openedBy: line) {
        fence = opened
      } else if let comment = Self.comment(in: line), comment.hasPrefix("layoutbench:") {
        if let opening { throw Self.unclosed(opening.line) }
        opening = (String(comment.dropFirst("layoutbench:".count)), index + 1)
      } else if Self.comment(in: line) == "/layoutbench" {
        guard let open = opening else {
          throw UserError("line \(index + 1) closes a region that no marker opened. Use \(Self.example).")
        }
        regions.append(Region(request: open.request, line: open.line, body: open.line..<index))
        opening = nil
      } else if line.hasPrefix("<!--"),
        line.dropFirst(4).drop(while: { " /".contains($0) }).lowercased().hasPrefix("layoutbench")
      {
        throw UserError("line \(index + 1) is not a marker as it stands. Use \(Self.example).")
      }
    }
    if let opening { throw Self.unclosed(opening.line) }
  }

  /// The file with each region's content replaced. New lines take the indent and the ending of their marker.
  func replacingRegions(_ content: (Region) throws -> String) rethrows -> Data {
    var result: [Data] = []
    var next: Int = 0
    for region in regions {
      let marker: Data = lines[region.line - 1]
      let indent: Data = marker.prefix { $0 == UInt8(ascii: " ") || $0 == UInt8(ascii: "\t") }
      let ending: Data = marker.last == UInt8(ascii: "\r") ? marker.suffix(1) : Data()
      let body: [Substring] = "\n\(try content(region))\n".split(
        separator: "\n", omittingEmptySubsequences: false)
      result += lines[next..<region.body.lowerBound]
      result += body.map { Data(($0.isEmpty ? [] : Array(indent)) + Array($0.utf8) + Array(ending)) }
      next = region.body.upperBound
    }
    return Data((result + lines[next...]).joined(separator: [UInt8(ascii: "\n")]))
  }

  private static func fence(openedBy line: String) -> Substring? {
    guard let mark = line.first, mark == "`" || mark == "~" else { return nil }
    let run: Substring = line.prefix { $0 == mark }
    let isInlineCode: Bool = mark == "`" && line.dropFirst(run.count).contains("`")
    return run.count >= 3 && !isInlineCode ? run : nil
  }

  private static func comment(in line: String) -> String? {
    guard line.hasPrefix("<!--"), line.hasSuffix("-->") else { return nil }
    let inside: Substring = line.dropFirst(4).dropLast(3)
    return inside.contains("-->") ? nil : inside.trimmingCharacters(in: .whitespaces)
  }

  private static func unclosed(_ line: Int) -> UserError {
    UserError(
      "the region that opens on line \(line) is not closed. End it with '<!-- /layoutbench -->' on a line of its own."
    )
  }
}
