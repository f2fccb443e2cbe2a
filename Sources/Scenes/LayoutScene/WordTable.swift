/// Every text of a scene, split into words when the scene is made, so that measuring is integer arithmetic.
struct WordTable: Sendable {
  /// Lengths are in characters, which all advance alike.
  struct Word {
    /// Wider than any line, so a forced break needs no branch of its own.
    static let forcedBreak: Int32 = .max

    var gapBefore: Int32
    var length: Int32
  }

  struct Entry {
    var unwrapped: Size
    var minContentWidth: Float
    /// `nil` for content without lines.
    var baseline: Float?
    var advance: Float = 0
    var lineHeight: Float = 0
    var maxLines: Int32 = .max
    var words: Range<Int32> = 0..<0
  }

  private(set) var entries: [Entry] = []
  private(set) var words: [Word] = []

  mutating func append(_ content: Content) {
    switch content {
    case .fixed(let size): entries.append(Entry(unwrapped: size, minContentWidth: size.width))
    case .text(let text): append(text)
    }
  }

  private mutating func append(_ text: Text) {
    let first: Int = words.count
    var string: String = text.string
    string.withUTF8 { split($0) }

    var lines: Int = 0
    var line: Int = 0
    var longestLine: Int = 0
    var longestWord: Int = 0
    for word in words[first...] {
      let startsLine: Bool = word.gapBefore == Word.forcedBreak
      lines += startsLine ? 1 : 0
      line = (startsLine ? 0 : line + Int(word.gapBefore)) + Int(word.length)
      longestLine = max(longestLine, line)
      longestWord = max(longestWord, Int(word.length))
    }
    let advance: Float = text.fontSize / 2
    let maxLines: Int = text.maxLines ?? .max
    entries.append(
      Entry(
        unwrapped: Size(
          width: Float(longestLine) * advance, height: Float(min(lines, maxLines)) * text.lineHeight),
        minContentWidth: Float(longestWord) * advance,
        baseline: lines == 0 ? nil : (text.lineHeight - text.fontSize) / 2 + 0.8 * text.fontSize,
        advance: advance, lineHeight: text.lineHeight, maxLines: Int32(clamping: maxLines),
        words: Int32(first)..<Int32(words.count)))
  }

  /// The first word of each paragraph follows a forced break; an empty paragraph is a word of no length.
  private mutating func split(_ bytes: UnsafeBufferPointer<UInt8>) {
    var gap: Int32 = Word.forcedBreak
    var start: Int = 0
    var index: Int = 0
    while index < bytes.count {
      let byte: UInt8 = bytes[index]
      let isNewline: Bool = byte == UInt8(ascii: "\n")
      let isSpace: Bool =
        byte == UInt8(ascii: " ") || byte == UInt8(ascii: "\t") || byte == UInt8(ascii: "\r")
      let isZeroWidthSpace: Bool = byte == 0xE2 && bytes[index + 1] == 0x80 && bytes[index + 2] == 0x8B
      guard isNewline || isSpace || isZeroWidthSpace else {
        index += 1
        continue
      }
      if index > start || (!isSpace && gap == Word.forcedBreak) {
        words.append(Word(gapBefore: gap, length: Self.characterCount(bytes[start..<index])))
        gap = 0
      }
      if isNewline { gap = Word.forcedBreak }
      if isSpace { gap = max(gap, 1) }
      index += isZeroWidthSpace ? 3 : 1
      start = index
    }
    if index > start { words.append(Word(gapBefore: gap, length: Self.characterCount(bytes[start...]))) }
  }

  private static func characterCount(_ word: Slice<UnsafeBufferPointer<UInt8>>) -> Int32 {
    Int32(word.allSatisfy { $0 < 0x80 } ? word.count : String(decoding: word, as: UTF8.self).count)
  }
}
