import BenchSupport
import FlexLibrary
import Testing

/// The shortcuts that keep large grids linear must give what the specification's plain loops give.
@Suite struct LargeGridTests {
  private func frames(of items: [FlexStyle], in grid: FlexStyle) -> [Frame] {
    let tree = FlexTree()
    let nodes = items.map { tree.makeNode($0) }
    tree.layout(tree.makeNode(grid.display(.grid), children: nodes), in: Viewport(width: 1000))
    return nodes.map(tree.frame(of:))
  }

  @Test(arguments: 0..<12 as Range<UInt64>) func densePackingTakesTheFirstFreeArea(seed: UInt64) {
    var random = SeededRandom(seed: seed)
    let columns = 3 + Int(random.next() % 70)
    var taken: Set<SIMD2<Int>> = []
    var (items, expected): ([FlexStyle], [Frame]) = ([], [])
    for _ in 0..<50 {
      let (width, height) = (1 + Int(random.next() % UInt64(columns)) / 2, 1 + Int(random.next() % 4))
      let start = random.next() % 3 == 0 ? Int(random.next() % UInt64(columns - width + 1)) : nil
      items.append(
        FlexStyle().gridRow(.span(height)).gridColumn(
          start.map { .lines($0 + 1, $0 + 1 + width) } ?? .span(width)))
      func cells(_ place: Int) -> some Sequence<SIMD2<Int>> {
        (0..<width * height).lazy.map { SIMD2(place % columns + $0 % width, place / columns + $0 / width) }
      }
      let place = (0...).first { place in
        place % columns == (start ?? min(place % columns, columns - width))
          && !cells(place).contains(where: taken.contains)
      }!
      taken.formUnion(cells(place))
      expected.append(
        Frame(
          x: Float(place % columns), y: Float(place / columns), width: Float(width), height: Float(height)))
    }
    let grid = FlexStyle().grid(columns: [.repeating(columns, [.points(1)])])
    #expect(
      frames(of: items, in: grid.styled { ($0.gridAutoFlow, $0.gridAutoRows) = (.rowDense, [.points(1)]) })
        == expected)
  }

  /// Each item needs one point more than the one before it, which must come from its one new row.
  @Test func itemsOfEverySpanSizeTheirRows() {
    let heights = (1...300).map {
      FlexStyle().gridRow(.lines(1, $0 + 1)).gridColumn(.line(1)).minHeight(.points(Float($0)))
    }
    let actual = frames(of: heights.reversed(), in: FlexStyle()).reversed()
    #expect(zip(actual, 1...).allSatisfy { abs($0.height - Float($1)) < 0.01 })
  }

  @Test func eachOfManyNamesFindsItsLine() {
    let names = (0..<500).map { FlexStyle.GridName("c\($0)") }
    let columns = FlexStyle.TrackList(names.flatMap { [.names($0, "any"), .points(2)] })
    let items = names.map { FlexStyle().gridColumn(.init(start: .named($0))) }
    let others = [FlexStyle.GridLine.line(77, named: "any"), .line(-2, named: "any")].map {
      FlexStyle().gridColumn(.init(start: $0))
    }
    let lefts = frames(of: items + others, in: FlexStyle().grid(columns: columns)).map(\.x)
    #expect(lefts == (0..<500).map { Float(2 * $0) } + [152, 996])
  }
}
