import CSSStyle
import FlexEngine
import LayoutEngine
import Testing

/// Values made in code are cut to the limits, and must neither hang nor exhaust memory.
@Suite(.timeLimit(.minutes(2))) struct LimitTests {
  private func frames(ofItems items: [FlexStyle], in configure: (inout FlexStyle) -> Void) -> [Frame] {
    var style = FlexStyle()
    style.display = .grid
    configure(&style)
    let tree = FlexTree()
    let nodes = items.map { tree.makeNode($0) }
    tree.layout(tree.makeNode(style, children: nodes), in: Viewport(width: 1e7))
    return nodes.map(tree.frame(of:))
  }

  private func item(row: FlexStyle.GridPlacement = .init(), column: FlexStyle.GridPlacement = .init())
    -> FlexStyle
  {
    var style = FlexStyle()
    (style.gridRow, style.gridColumn) = (row, column)
    return style
  }

  @Test(arguments: [FlexStyle.TrackList.Repetition.count(1_000_000), .autoFill])
  func aRepeatEndsAtTheLimit(repetition: FlexStyle.TrackList.Repetition) {
    let frames = frames(ofItems: [item(column: .lines(1, -1))]) {
      $0.gridTemplateColumns = [.repeating(repetition, [.points(1)])]
    }
    #expect(frames[0].width == Float(FlexStyle.Limits.gridTracks))
  }

  @Test func anItemOnAFarLineLeavesTheFirstCellFree() {
    let far = item(row: .line(1_000_000_000), column: .line(1_000_000_000))
    let frames = frames(ofItems: [far, item()]) {
      ($0.gridAutoRows, $0.gridAutoColumns) = ([.points(1)], [.points(1)])
    }
    #expect(frames.map(\.text) == ["[99999, 99999, 1, 1]", "[0, 0, 1, 1]"])
  }

  /// `StyleTable` compares styles by their bytes, and padding would hold garbage.
  @Test func aStyleHasNoPadding() {
    func size<Value>(of value: Value) -> Int { MemoryLayout<Value>.size }
    func sum(of value: Any) -> Int {
      Mirror(reflecting: value).children.reduce(0) { $0 + _openExistential($1.value, do: size(of:)) }
    }
    #expect(sum(of: FlexStyle().scalars) == 48 && MemoryLayout<FlexStyle>.offset(of: \.numbers) == 48)
    #expect(sum(of: FlexStyle().numbers) == 128 && MemoryLayout<FlexStyle>.offset(of: \.references) == 176)
  }
}
