/// A piece of content that a line cannot break inside, for an engine that wraps text itself.
///
/// A line takes words for as long as they fit, and always at least one. Its height is the largest `above` of its
/// words plus the largest `below`.
public struct TextWord: Hashable, Sendable {
  /// Without the space around it.
  public let width: Float
  /// The width of the space before the word. It takes no room at the start of a line.
  public let spaceBefore: Float
  /// How far the word's line must reach above the baseline.
  public let above: Float
  /// How far the word's line must reach below the baseline.
  public let below: Float
  /// Whether the word is the first, or follows a forced line break.
  public let startsLine: Bool
}

extension TextMeasurer {
  /// Calls `body` with each word of the content, and returns the most lines that the content may show, if it has a
  /// limit. Content of a fixed size is one word. The whole call counts as one measurement.
  ///
  /// An engine that calls this must name the feature `text.words`. Only the default text measurer knows words, so
  /// such an engine is `unsupported` with any other.
  @discardableResult
  public func forEachWord(of content: ContentID, _ body: (TextWord) -> Void) -> Int? {
    callCount &+= 1
    let entry: WordTable.Entry = table.entries[Int(content.rawValue)]
    if entry.advance > 0 {
      let above: Float = entry.baseline ?? 0
      for index in entry.words {
        let word: WordTable.Word = table.words[Int(index)]
        let startsLine: Bool = word.gapBefore == WordTable.Word.forcedBreak
        body(
          TextWord(
            width: Float(word.length) * entry.advance,
            spaceBefore: startsLine ? 0 : Float(word.gapBefore) * entry.advance, above: above,
            below: entry.lineHeight - above, startsLine: startsLine))
      }
    } else if !entry.isMeasured {
      let size: Size = entry.unwrapped
      body(TextWord(width: size.width, spaceBefore: 0, above: size.height, below: 0, startsLine: true))
    } else {
      for index in entry.words {
        let word: MeasuredWords.Word = table.measured.words[Int(index)]
        body(
          TextWord(
            width: word.width, spaceBefore: word.space, above: word.above, below: word.below,
            startsLine: index == entry.words.lowerBound || word.startsLine))
      }
    }
    return entry.maxLines == .max ? nil : Int(entry.maxLines)
  }
}
