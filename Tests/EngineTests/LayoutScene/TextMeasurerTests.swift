import BenchSupport
import LayoutEngine
import Testing

/// At font size 2 a character is one point wide and, here, a line one point high.
private func measurer(_ string: String, maxLines: Int? = nil) -> (TextMeasurer, ContentID) {
  let text = Text(string, fontSize: 2, lineHeight: 1, maxLines: maxLines)
  let scene = Scene(name: "", cells: [Element(.text, content: .text(text))])
  return (TextMeasurer(scene: scene), ContentID(rawValue: 0))
}

@Suite struct TextMeasurerTests {
  @Test(arguments: [
    ("", 0, 0), ("  \t\r ", 0, 0), ("a", 1, 1), ("  ab   c ", 4, 1), ("ab\n", 2, 1), ("ab\r\ncde\r\n", 3, 2),
    ("\n", 0, 1), ("a\n\nb", 1, 3), ("a\u{200B}b", 2, 1), ("e\u{301}👩‍👩‍👧", 2, 1), ("a\u{A0}\u{A0}b", 4, 1),
  ])
  func naturalSizeFollowsTheRules(string: String, width: Int, lines: Int) {
    let (text, id) = measurer(string)
    #expect(text.size(of: id, width: .infinity) == Size(width: Float(width), height: Float(lines)))
  }

  @Test(arguments: [
    ("aa bb cc", 5, 2), ("aa bb cc", 4.995, 2), ("aa bb cc", 4.9, 3), ("aaaaaa b", 2, 2),
    ("aa\u{200B}bb", 3, 2),
    ("aa\u{A0}bb", 3, 1), ("a b", 0, 2),
  ])
  func linesBreakGreedily(string: String, width: Double, lines: Int) {
    let (text, id) = measurer(string)
    #expect(text.size(of: id, width: Float(width)) == Size(width: Float(width), height: Float(lines)))
  }

  @Test func maxLinesCapsTheHeightButNotTheNaturalWidth() {
    let (text, id) = measurer("a\nlonger\nb", maxLines: 1)
    #expect(text.size(of: id, width: .infinity) == Size(width: 6, height: 1))
    #expect(text.minContentWidth(of: id) == 6)
    #expect(text.baseline(of: id) == 1.1)
    #expect(text.callCount == 3)
  }

  @Test func randomTextsWrapAsAPlainLoopDoes() {
    var random = SeededRandom(seed: 7)
    for _ in 0..<300 {
      let lengths = (0..<random.int(in: 1...20)).map { _ in random.int(in: 1...9) }
      let width = random.int(in: 0...40)
      var lines = [lengths[0]]
      for length in lengths.dropFirst() {
        if lines.last! + 1 + length <= width {
          lines[lines.count - 1] += 1 + length
        } else {
          lines.append(length)
        }
      }
      let (text, id) = measurer(lengths.map { String(repeating: "x", count: $0) }.joined(separator: " "))
      #expect(text.size(of: id, width: Float(width)).height == Float(lines.count))
    }
  }
}
