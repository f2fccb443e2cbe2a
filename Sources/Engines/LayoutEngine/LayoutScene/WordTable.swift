/// Every text of a scene, split into words when the scene is made, so that measuring is integer arithmetic.
struct WordTable: Sendable {
  /// Its lengths count characters, since all characters are equally wide.
  struct Word {
    /// A gap that is wider than any line. Wrapping thus handles a forced break without a separate branch.
    static let forcedBreak: Int32 = .max

    var gapBefore: Int32
    var length: Int32
  }

  struct Entry {
    var unwrapped: Size
    var minContentWidth: Float
    /// `nil` for content without lines.
    var baseline: Float?
    var isMeasured: Bool = false
    /// The width of a character, or 0 for content that is not made of them.
    var advance: Float = 0
    var lineHeight: Float = 0
    var maxLines: Int32 = .max
    /// The content's indices in `words`, or in those of `measured`.
    var words: Range<Int32> = 0..<0
  }

  private(set) var entries: [Entry] = []
  private(set) var words: [Word] = []
  private(set) var measured: MeasuredLines = MeasuredLines()

  mutating func append(_ content: Content) {
    switch content {
    case .fixed(let size): entries.append(Entry(unwrapped: size, minContentWidth: size.width))
    case .text(let text): if let words = text.measured { append(words, of: text) } else { append(text) }
    }
  }

  mutating func reserveRoom(toGrowBy factor: Double) {
    entries.reserveRoom(toGrowBy: factor)
    words.reserveRoom(toGrowBy: factor)
  }

  /// The height of an entry that has words.
  @inline(__always) func height(of entry: Entry, wrappedAt width: Float) -> Float {
    guard entry.isMeasured else {
      let lines: Int32 = lineCount(of: entry.words, room: Int(max(0, (width + fitTolerance) / entry.advance)))
      return Float(min(lines, entry.maxLines)) * entry.lineHeight
    }
    let height: Float = measured.height(of: entry.words, wrappedAt: width)
    return entry.maxLines == .max ? height : min(height, Float(entry.maxLines) * entry.lineHeight)
  }

  /// How many lines of `room` characters some words take.
  @inline(__always) private func lineCount(of indices: Range<Int32>, room: Int) -> Int32 {
    let run: Span<Word> = words.span.extracting(Int(indices.lowerBound)..<Int(indices.upperBound))
    var (lines, used): (Int32, Int) = (0, 0)
    for index in run.indices {
      let word: Word = run[index]
      let added: Int = Int(word.gapBefore) &+ Int(word.length)
      let wraps: Bool = used > room &- added
      lines &+= wraps ? 1 : 0
      used = wraps ? Int(word.length) : used &+ added
    }
    return lines
  }

  private mutating func append(_ run: MeasuredWords, of text: Text) {
    let (indices, width): (Range<Int32>, Float) = measured.append(run)
    var entry: Entry = Entry(
      unwrapped: Size(width: width, height: 0), minContentWidth: run.words.reduce(0) { max($0, $1.width) },
      baseline: run.firstBaseline, isMeasured: true, lineHeight: text.lineHeight,
      maxLines: Int32(clamping: text.maxLines ?? .max), words: indices)
    entry.unwrapped.height = height(of: entry, wrappedAt: .infinity)
    entries.append(entry)
  }

  private mutating func append(_ text: Text) {
    let first: Int = words.count
    let string: String = text.string
    split(string.utf8Span.span)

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
  private mutating func split(_ bytes: Span<UInt8>) {
    var gap: Int32 = Word.forcedBreak
    var start: Int = 0
    var index: Int = 0
    while index < bytes.count {
      let byte: UInt8 = bytes[index]
      // Most bytes are letters, which need only this one test.
      if UInt8(ascii: "!")...UInt8(ascii: "~") ~= byte {
        index &+= 1
        continue
      }
      let isNewline: Bool = byte == UInt8(ascii: "\n")
      let isSpace: Bool =
        byte == UInt8(ascii: " ") || byte == UInt8(ascii: "\t") || byte == UInt8(ascii: "\r")
      let isZeroWidthSpace: Bool = byte == 0xE2 && bytes[index + 1] == 0x80 && bytes[index + 2] == 0x8B
      guard isNewline || isSpace || isZeroWidthSpace else {
        index += 1
        continue
      }
      if index > start || (!isSpace && gap == Word.forcedBreak) {
        words.append(Word(gapBefore: gap, length: Self.characterCount(bytes.extracting(start..<index))))
        gap = 0
      }
      if isNewline { gap = Word.forcedBreak }
      if isSpace { gap = max(gap, 1) }
      index += isZeroWidthSpace ? 3 : 1
      start = index
    }
    if index > start {
      words.append(Word(gapBefore: gap, length: Self.characterCount(bytes.extracting(start..<index))))
    }
  }

  private static func characterCount(_ word: Span<UInt8>) -> Int32 {
    var bits: UInt8 = 0
    for index in word.indices { bits |= word[index] }
    guard bits >= 0x80 else { return Int32(word.count) }
    return Int32((try? String(copying: UTF8Span(validating: word)).count) ?? word.count)
  }
}
