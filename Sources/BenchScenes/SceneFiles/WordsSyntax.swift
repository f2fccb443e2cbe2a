import LayoutEngine

/// Reads and writes `words`, the measured text of an imported page.
///
/// The node's `space`, `lineHeight` and `baseline` describe a usual word, which is then written as its width alone.
package enum WordsSyntax {
  private static let lineBreak: String = "break"

  package static func text(_ words: JSONObject.Member, of node: JSONObject) throws -> Text {
    guard let lineHeight = try node["lineheight"]?.read({ try $0.points() }) else {
      throw Fault("a node with \"words\" needs \"lineHeight\".")
    }
    let baseline: Float = try node["baseline"]?.read { try $0.points(in: 0...lineHeight) } ?? 0.8 * lineHeight
    let usual: MeasuredWords.Word = MeasuredWords.Word(
      width: 0, space: try node["space"]?.read { try $0.points() } ?? 0, above: baseline,
      below: lineHeight - baseline)
    var text: Text = Text(
      "", lineHeight: lineHeight, maxLines: try node["maxlines"]?.read { try $0.wholeNumber() })
    text.measured = try words.read { try run($0, usual: usual) }
    return text
  }

  private static func run(_ list: JSONValue, usual: MeasuredWords.Word) throws -> MeasuredWords {
    var words: [MeasuredWords.Word] = []
    var next: MeasuredWords.Word = usual
    let isList: Bool = try list.forEachItemIfList { item in
      if try item.scalar().map(WrittenSize.init) == .keyword(lineBreak) {
        // A break on a line without words leaves an empty line, which is a word of no width.
        if next.startsLine || words.isEmpty { words.append(next) }
        next.startsLine = true
      } else {
        words.append(try word(item, like: next))
        next = usual
      }
    }
    guard isList else { throw list.mismatch("a list of word widths") }
    return MeasuredWords(words)
  }

  private static func word(_ value: JSONValue, like usual: MeasuredWords.Word) throws -> MeasuredWords.Word {
    var word: MeasuredWords.Word = usual
    guard value.isObject else {
      word.width = try value.quantity(
        "a width, \"\(lineBreak)\" or a word such as {\"width\": 20, \"space\": 0}"
      ) {
        $0.points(in: .unsigned)
      }
      return word
    }
    let object: JSONObject = try value.object("a word")
    try object.refuseKeys(otherThan: ["width", "space", "above", "below"])
    word.width = try object["width"]?.read { try $0.points() } ?? 0
    word.space = try object["space"]?.read { try $0.points() } ?? usual.space
    word.above = try object["above"]?.read { try $0.points() } ?? usual.above
    word.below = try object["below"]?.read { try $0.points() } ?? usual.below
    return word
  }

  /// The values of the keys `space`, `baseline` and `words`.
  static func json(for run: MeasuredWords, lineHeight: Float) -> (
    space: String, baseline: String, words: String
  ) {
    let space: Float = commonest(run.words.map(\.space))
    let baseline: Float = commonest(run.words.map(\.above).filter { $0 <= lineHeight })
    let items: [String] = run.words.enumerated().map { index, word in
      let own: [String] = [
        ("space", word.space, space), ("above", word.above, baseline),
        ("below", word.below, lineHeight - baseline),
      ].filter { $1 != $2 }.map { key, value, _ in ",\"\(key)\":\(value.written)" }
      return (word.startsLine && index > 0 ? "\"\(lineBreak)\"," : "")
        + (own.isEmpty ? word.width.written : "{\"width\":\(word.width.written)\(own.joined())}")
    }
    return (space.written, baseline.written, "[\(items.joined(separator: ","))]")
  }

  /// Of equally common numbers it takes the smallest, so that a scene is always written the same way.
  private static func commonest(_ numbers: [Float]) -> Float {
    Dictionary(numbers.map { ($0, 1) }, uniquingKeysWith: +).max { ($0.value, $1.key) < ($1.value, $0.key) }?
      .key ?? 0
  }
}
