/// The measured words of a scene, each at its place along a line that never wraps. Finding where a line breaks then
/// takes one comparison for each word, and no sum.
struct MeasuredLines: Sendable {
  private struct Place {
    /// From the last forced break. Double precision, because a line's width is a difference of two places.
    let start: Double
    /// Not a number for a word that starts a line, so that it fits on no earlier one.
    let end: Double
    let above: Float
    let below: Float
  }

  private(set) var words: [MeasuredWords.Word] = []
  private var places: [Place] = []

  /// Returns the run's indices in `words`, and the width of its longest line when nothing wraps.
  mutating func append(_ run: MeasuredWords) -> (indices: Range<Int32>, width: Float) {
    let first: Int = words.count
    var (end, line, longest): (Double, Float, Float) = (0, 0, 0)
    for word in run.words {
      let startsLine: Bool = word.startsLine || places.count == first
      let start: Double = startsLine ? 0 : end + Double(word.space)
      end = start + Double(word.width)
      places.append(Place(start: start, end: startsLine ? .nan : end, above: word.above, below: word.below))
      line = startsLine ? word.width : line + word.space + word.width
      longest = max(longest, line)
    }
    words += run.words
    return (Int32(first)..<Int32(words.count), longest)
  }

  /// The height of a run's lines, when each takes as many words as fit.
  func height(of indices: Range<Int32>, wrappedAt width: Float) -> Float {
    let run: Span<Place> = places.span.extracting(Int(indices.lowerBound)..<Int(indices.upperBound))
    let room: Double = Double(width + fitTolerance)
    var (height, index): (Float, Int) = (0, 0)
    while index < run.count {
      let first: Place = run[unchecked: index]
      let limit: Double = first.start + room
      var (above, below): (Float, Float) = (first.above, first.below)
      index &+= 1
      while index < run.count, run[unchecked: index].end <= limit {
        let word: Place = run[unchecked: index]
        (above, below) = (above > word.above ? above : word.above, below > word.below ? below : word.below)
        index &+= 1
      }
      height += above + below
    }
    return height
  }
}
