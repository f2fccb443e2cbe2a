import Foundation

/// The opening line of fenced code (CommonMark 0.30, section 4.5).
struct CodeFence {
  private let character: UInt8
  private let length: Int

  /// `text` is a line without its indent.
  init?(_ text: ArraySlice<UInt8>) {
    guard let first = text.first, first.isOne(of: "`~") else { return nil }
    character = first
    length = text.prefix { $0 == first }.count
    let isInlineCode: Bool = first == UInt8(ascii: "`") && text.dropFirst(length).contains(first)
    guard length >= 3, !isInlineCode else { return nil }
  }

  func isClosed(by text: ArraySlice<UInt8>) -> Bool {
    let rest: ArraySlice<UInt8> = text.drop { $0 == character }
    return text.count - rest.count >= length && rest.allSatisfy(\.isSpaceOrTab)
  }
}

/// The opening line of a block of raw HTML (section 4.6).
struct HTMLBlock {
  /// The block ends with the first line that contains one of these. If there are none, it ends at a blank line.
  let terminators: [String]

  private static let verbatimTags: [String] = ["pre", "script", "style", "textarea"]
  private static let blockTags: Set<Substring> = Set(
    """
    address article aside base basefont blockquote body caption center col colgroup dd details dialog dir div dl \
    dt fieldset figcaption figure footer form frame frameset h1 h2 h3 h4 h5 h6 head header hr html iframe legend \
    li link main menu menuitem nav noframes ol optgroup option p param section source summary table tbody td \
    tfoot th thead title tr track ul
    """.split(separator: " "))

  /// `text` is a line without its indent.
  init?(_ text: ArraySlice<UInt8>, interruptsParagraph: Bool) {
    guard text.first == UInt8(ascii: "<") else { return nil }
    let line: String = String(decoding: text, as: UTF8.self)
    let delimiters: [(start: String, end: String)] = [("<!--", "-->"), ("<?", "?>"), ("<![CDATA[", "]]>")]
    let tag: (isClosing: Bool, name: String)? = line.prefixMatch(of: /<(\/?)([A-Za-z0-9]+)(?:[ \t>]|\/>|$)/)
      .map { (!$0.1.isEmpty, $0.2.lowercased()) }
    if let pair = delimiters.first(where: { text.starts(with: $0.start.utf8) }) {
      terminators = [pair.end]
    } else if line.prefixMatch(of: /<![A-Z]/) != nil {
      terminators = [">"]
    } else if let tag, !tag.isClosing, Self.verbatimTags.contains(tag.name) {
      terminators = Self.verbatimTags.map { "</\($0)>" }
    } else if tag.map({ Self.blockTags.contains($0.name[...]) }) == true
      || !interruptsParagraph && Self.isLoneTag(line)
    {
      terminators = []
    } else {
      return nil
    }
  }

  func isEnded(by text: ArraySlice<UInt8>) -> Bool {
    let line: String = String(decoding: text, as: UTF8.self).lowercased()
    return terminators.contains { line.utf8.firstRange(of: $0.utf8) != nil }
  }

  /// Whether the line is one complete opening or closing tag, and nothing else.
  private static func isLoneTag(_ line: String) -> Bool {
    let opening: Regex<Substring> =
      #/<[A-Za-z][A-Za-z0-9-]*+(?:\s++[A-Za-z_:][A-Za-z0-9_.:-]*+(?:\s*+=\s*+(?:[^\s"'=<>`]++|'[^']*+'|"[^"]*+"))?)*\s*+/?>\s*+/#
    return line.wholeMatch(of: opening) != nil
      || line.wholeMatch(of: #/</[A-Za-z][A-Za-z0-9-]*\s*>\s*/#) != nil
  }
}

/// Tests of a line without its indent.
extension ArraySlice<UInt8> {
  /// As in `## Title` (section 4.2).
  var isHeading: Bool {
    let level: Int = prefix { $0 == UInt8(ascii: "#") }.count
    return (1...6).contains(level) && dropFirst(level).first?.isSpaceOrTab ?? true
  }

  /// As in `===`, which makes the paragraph above it a heading (section 4.3).
  var isHeadingUnderline: Bool {
    guard let first, first.isOne(of: "=-") else { return false }
    return drop { $0 == first }.allSatisfy(\.isSpaceOrTab)
  }

  /// As in `* * *` (section 4.1).
  var isThematicBreak: Bool {
    guard let first, first.isOne(of: "*-_") else { return false }
    return allSatisfy { $0 == first || $0.isSpaceOrTab } && count { $0 == first } >= 3
  }
}
