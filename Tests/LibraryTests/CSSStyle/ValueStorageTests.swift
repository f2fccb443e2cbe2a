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

  @Test func everyKindOfLengthReadsBackFromEveryPlaceAndLeavesTheOthersAlone() {
    let lengths: [FlexStyle.Length] = [
      .auto, 3, .fraction(0.5), .content, .minContent, .maxContent, .fitContent, .stretch, .fr(2),
      .calc(.fraction(1) + .points(1)), .calc(.fraction(1) + .points(2)),
    ]
    let places = (0..<FlexStyle.LengthPlace.count).map(FlexStyle.LengthPlace.init)
    var style = FlexStyle()
    for round in lengths.indices {
      for place in places { style[length: place] = lengths[(place.index + round) % lengths.count] }
      #expect(places.map { style[length: $0] } == places.map { lengths[($0.index + round) % lengths.count] })
    }
  }

  @Test func namesThatDifferAreToldApart() {
    let names =
      (0..<3000).flatMap { ["c\($0)", "\($0)c", "a long name for the column \($0)-start"] } + ["", "\0"]
    #expect(Set(names.map { FlexStyle.GridName($0) }).count == names.count)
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
}
