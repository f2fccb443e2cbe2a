/// A run of inline content as a browser measured it: the size of each word, but not its letters.
///
/// It wraps like text, yet needs no font and gives away nothing of what the text said.
package struct MeasuredWords: Hashable, Sendable {
  /// Content that a line cannot break inside, such as a word or an inline image.
  package struct Word: Hashable, Sendable {
    package var width: Float
    /// The width of the space before the word. It takes no room at the start of a line.
    package var space: Float
    /// How far the word's line must reach above the baseline.
    package var above: Float
    /// How far the word's line must reach below the baseline.
    package var below: Float
    /// Whether a forced line break, such as `<br>`, comes before the word.
    package var startsLine: Bool

    package init(width: Float, space: Float, above: Float, below: Float, startsLine: Bool = false) {
      self.width = width
      self.space = space
      self.above = above
      self.below = below
      self.startsLine = startsLine
    }
  }

  package var words: [Word]

  package init(_ words: [Word]) { self.words = words }

  /// The baseline of the first line when nothing wraps, or `nil` without words.
  var firstBaseline: Float? {
    words.first.map { first in
      words.dropFirst().prefix { !$0.startsLine }.reduce(first.above) { max($0, $1.above) }
    }
  }
}
