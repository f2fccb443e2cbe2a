import CSSStyle
import Testing

struct ValueStorageTests {
  private func trackCount(_ list: FlexStyle.TrackList) -> Int {
    var (total, times) = (0, 1)
    for item in list.items {
      if case .track = item { total += times }
      if case .startRepeat(.count(let count)) = item { times = Int(count) }
      if item == .endRepeat { times = 1 }
    }
    return total
  }

  @Test func aStyleIsPlainBytes() {
    #expect(_isPOD(FlexStyle.self) && MemoryLayout<FlexStyle.Length>.size == 5)
  }

  @Test func overflowSetsBothAxes() {
    var style = FlexStyle()
    style.overflowY = .clip
    #expect(style.overflow == .clip && !style.isScrollContainer)
    style.overflow = .hidden
    #expect(style.overflowX == .hidden && style.overflowY == .hidden && style.isScrollContainer)
  }

  @Test func valuesPastTheLimitsAreCut() {
    let limit = FlexStyle.Limits.gridTracks
    #expect(trackCount([.auto, .repeating(.max, [.points(1)]), .auto]) == limit)
    #expect(trackCount([.repeating(3, [.repeating(1000, [.fr(1)]), .auto])]) == 6)
    #expect(trackCount([.repeating(-1, [.auto])]) == 1 && trackCount([.repeating(2, [.names("a")])]) == 0)
    #expect(
      FlexStyle.GridLine.line(.min).number == -limit
        && FlexStyle.GridLine.span(.max, named: "a").number == limit)
    #expect(FlexStyle.GridLine.span(-3) == .span(1) && FlexStyle.GridLine.line(0).isAuto)
    var doubled = FlexStyle.Expression.fraction(1) + .points(1)
    for _ in 0..<100 { doubled = .min(doubled, doubled) }
    #expect(FlexStyle.Length.calc(doubled) == .auto)
  }

  @Test func numbersThatAreNotFiniteStillGiveEqualValues() {
    #expect(FlexStyle.TrackList([.points(.nan), .fr(-1)]) == [.points(0), .fr(0)])
    #expect(FlexStyle.Length.calc(.fraction(1) + .points(.nan)) == .calc(.fraction(1) + .points(0)))
  }

  @Test func areasAreRectanglesInRowsOfEqualLength() throws {
    let areas = try #require(FlexStyle.GridAreas(rows: ["a a .", "a  a b"]))
    #expect(areas.rowCount == 2 && areas.columnCount == 3 && areas.rows == ["a a .", "a a b"])
    #expect(
      areas.areas.map(\.names.end) == ["a-end", "b-end"] && areas.areas.map(\.columns) == [0..<2, 2..<3])
    for rows in [["a", "a b"], ["a b a"], ["a a", "a b"], [". a", "a ."], [""]] {
      #expect(FlexStyle.GridAreas(rows: rows) == nil)
    }
  }

  @Test func threadsThatMakeTheSameValuesGetTheSameHandles() async {
    let lists = await withTaskGroup { group in
      for _ in 0..<4 {
        group.addTask { (1...600).map { FlexStyle.Length.calc(.fraction(1) + .points(Float($0))) } }
      }
      return await group.reduce(into: []) { $0.append($1) }
    }
    #expect(lists.allSatisfy { $0 == lists[0] })
    let sums = lists[0].map { if case .calculated(let sum) = $0 { sum.resolved(of: 1000) } else { Float(0) } }
    #expect(sums == (1001...1600).map(Float.init))
  }
}
