import BenchSupport
import Testing

@Suite struct FormattingTests {
  @Test func numbersRoundIntoTheNextUnit() {
    #expect(
      [0, 9.996, 999.6, 12_345, 4.2e9, 3e13].map(Format.time) == [
        "0 ns", "10.0 ns", "1.00 µs", "12.3 µs", "4.20 s", "30,000 s",
      ])
    #expect([0, 0.0001, 0.012, 0.0996, 1].map(Format.percent) == ["0%", "<0.1%", "1.2%", "10%", "100%"])
    #expect(Format.agreement(0.99999) == "99.9%")
  }

  @Test func namesDoNotStartMarkdownBlocksOrFormulas() {
    #expect(
      ["- a", "1. a", "    a", "# a", "a"].map(\.markdownLine) == ["\\- a", "1\\. a", "a", "\\# a", "a"])
    #expect(["+1", "-1", "@a", "\t=1", "a=1"].map(\.csvField) == ["'+1", "'-1", "'@a", "' =1", "a=1"])
  }

  @Test func terminalTablesFitAnyWidthAndKeepEveryColumn() {
    var random = SeededRandom(seed: 5)
    for _ in 0..<200 {
      let titles = "abcdefghijkl".prefix(random.int(in: 2...12)).map { String($0) }
      let row = titles.map { _ in
        Table.Cell(String(repeating: random.pick(["9", "界"]), count: random.int(in: 1...50)))
      }
      let width = random.int(in: 20...120)
      let lines = Table(columns: titles.map(Table.Column.number), rows: [row]).terminalLines(
        width: width, color: false)
      #expect(lines.allSatisfy { TextMetrics.terminal.width(of: $0) <= Double(width) })
      #expect(titles.allSatisfy(lines.joined().contains))
    }
  }
}
