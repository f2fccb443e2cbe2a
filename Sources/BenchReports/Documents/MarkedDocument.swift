import BenchSupport
import Foundation

/// A Markdown file with regions that are written from results.
///
/// A marker in code is an example and is left alone; CommonMark's rules decide what is code. Wherever replacing
/// a region might delete the author's own text, the file is refused instead. The file is kept as bytes, so that
/// everything outside the regions is written back exactly as it was.
struct MarkedDocument {
  struct Region {
    /// What follows `layoutbench:` in the opening marker.
    let request: String
    /// The number of the opening marker's line, from 1.
    let line: Int
    /// The number of the closing marker's line.
    fileprivate(set) var closingLine: Int = 0
    /// The lines between the markers, without their indents and the markers of their quotes.
    fileprivate(set) var content: [(number: Int, text: String)] = []
    /// What each new line must start with to stay inside the marker's quotes and list items.
    fileprivate let prefix: [UInt8]
    /// The first lines of those quotes and list items.
    fileprivate let containers: [Int]
  }

  private static let byteOrderMark: [UInt8] = [0xEF, 0xBB, 0xBF]

  private let lines: [(text: [UInt8], ending: [UInt8])]
  private(set) var regions: [Region] = []
  /// The numbers of the lines whose markers are in code.
  private(set) var exampleLines: [Int] = []
  /// Set if markers are in fenced code that is never closed, which is more often a slip than an example.
  private(set) var warning: String?
  private var openRegion: Region?

  init(_ data: Data) throws {
    lines = Self.split(Array(data))
    var scanner: BlockScanner = BlockScanner()
    for (index, line) in lines.enumerated() {
      let hasMark: Bool = index == 0 && line.text.starts(with: Self.byteOrderMark)
      try read(scanner.scan(hasMark ? Array(line.text.dropFirst(3)) : line.text), number: index + 1)
    }
    if let openRegion { throw Self.unclosed(openRegion) }
    if let fence = scanner.openFenceLine, let hidden = exampleLines.first(where: { $0 > fence }) {
      warning =
        "the code fence on line \(fence) is never closed, so the marker on line \(hidden) is left alone."
    }
  }

  /// The file with each region's content replaced. New lines take the indent and the line ending of their marker.
  func replacingRegions(_ content: (Region) throws -> String) throws -> Data {
    var result: [UInt8] = []
    var next: Int = 0
    for region in regions {
      for line in lines[next..<region.line] { result += line.text + line.ending }
      let emptyLine: [UInt8] = region.prefix.reversed().drop(while: \.isSpaceOrTab).reversed()
      for text in "\n\(try content(region))\n".split(separator: "\n", omittingEmptySubsequences: false) {
        result += (text.isEmpty ? emptyLine : region.prefix + text.utf8) + lines[region.line - 1].ending
      }
      next = region.closingLine - 1
    }
    for line in lines[next...] { result += line.text + line.ending }
    // New content can change how later lines are read: a blank line ends a `<div>`, for example.
    let updated: MarkedDocument? = try? MarkedDocument(Data(result))
    guard updated?.regions.map(\.request) == regions.map(\.request),
      updated?.regions.map(\.prefix) == regions.map(\.prefix),
      updated?.exampleLines.count == exampleLines.count
    else {
      throw UserError(
        "filling the regions would change how Markdown reads a later marker. Put a blank line before and "
          + "after each region, and indent its two markers alike.")
    }
    return Data(result)
  }

  private mutating func read(_ line: BlockScanner.Line, number: Int) throws {
    guard let marker = Marker(line.content.text) else {
      // Generated content has no headings, so this is the author's text, and two markers around it are lost.
      if let openRegion, line.kind == .heading {
        throw Self.unclosed(openRegion, reason: " before the heading on line \(number)")
      }
      if let openRegion, Marker.isMisspelt(line.content.text) {
        throw Self.unclosed(openRegion, reason: " before the misspelt marker on line \(number)")
      }
      if let depth = openRegion?.containers.count {
        // The markers of a list or quote that starts inside the region are part of its text.
        let whole: ArraySlice<UInt8> = lines[number - 1].text.drop {
          $0.isSpaceOrTab || depth > 0 && $0 == UInt8(ascii: ">")
        }
        openRegion?.content.append(
          (number, String(decoding: whole, as: UTF8.self).trimmingCharacters(in: .whitespaces)))
      }
      return
    }
    switch line.kind {
    case .fencedCode, .indentedCode:
      if let openRegion {
        throw Self.unclosed(openRegion, reason: " before the marker in code on line \(number)")
      }
      exampleLines.append(number)
    case .verbatimHTML:
      throw UserError(
        "the marker on line \(number) is inside a comment or an element such as <pre>, so it may be an example. "
          + "Move it out, or put it in fenced code.")
    case .html:
      try read(marker, on: line, number: number)
    default:
      throw UserError(
        "the marker on line \(number) is indented so far that it continues the paragraph above. Indent it less "
          + "or, if it is an example, put it in fenced code.")
    }
  }

  private mutating func read(_ marker: Marker, on line: BlockScanner.Line, number: Int) throws {
    let containers: [Int] = line.containers.map(\.firstLine)
    switch marker {
    case .malformed:
      throw UserError("line \(number) is not a marker as it stands. Use \(Marker.example).")
    case .opening(let request):
      if let openRegion {
        throw Self.unclosed(openRegion, reason: " before the next opens on line \(number)")
      }
      let markers: [String] = line.containers.map {
        $0.itemIndent.map { String(repeating: " ", count: $0) } ?? "> "
      }
      let prefix: String = markers.joined() + String(repeating: " ", count: min(3, line.content.indent))
      openRegion = Region(request: request, line: number, prefix: Array(prefix.utf8), containers: containers)
    case .closing:
      guard var region = openRegion else {
        throw UserError("line \(number) closes a region that no marker opened. Use \(Marker.example).")
      }
      guard region.containers == containers else {
        throw UserError(
          "the markers on lines \(region.line) and \(number) are not in the same list item or quote, so they "
            + "may not belong together. Indent both, and every line between them, alike.")
      }
      region.closingLine = number
      regions.append(region)
      openRegion = nil
    }
  }

  private static func unclosed(_ region: Region, reason: String = "") -> UserError {
    UserError(
      "the region that opens on line \(region.line) is not closed\(reason). End it with '<!-- /layoutbench -->' "
        + "on a line of its own.")
  }

  /// A line ends with a line feed, a carriage return, or both.
  private static func split(_ bytes: [UInt8]) -> [(text: [UInt8], ending: [UInt8])] {
    var lines: [(text: [UInt8], ending: [UInt8])] = []
    var rest: ArraySlice<UInt8> = bytes[...]
    while !rest.isEmpty {
      let text: ArraySlice<UInt8> = rest.prefix { $0 != UInt8(ascii: "\n") && $0 != UInt8(ascii: "\r") }
      rest = rest.dropFirst(text.count)
      let ending: ArraySlice<UInt8> = rest.prefix(rest.starts(with: "\r\n".utf8) ? 2 : 1)
      rest = rest.dropFirst(ending.count)
      lines.append((Array(text), Array(ending)))
    }
    return lines
  }
}
