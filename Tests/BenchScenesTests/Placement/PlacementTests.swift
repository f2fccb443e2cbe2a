import BenchSupport
import Testing

@testable import BenchScenes
@testable import LayoutEngine

@Suite struct PlacementTests {
  private let screen = Screen(width: 400)

  private func visible(in placement: Placement, _ window: FeedRect) -> [(cell: Int, frame: FeedRect)] {
    var found: [(cell: Int, frame: FeedRect)] = []
    placement.forEachVisible(in: window) { found.append(($0, $1)) }
    return found
  }

  private func grid(count: Int) -> Section {
    var section = Section(count: count)
    section.group = Array(repeating: Section.Item(width: .ofWidth(0.5), height: .estimated(100)), count: 2)
    (section.axis, section.itemSpacing, section.groupSpacing, section.insets) = (
      .horizontal, 10, 6, Insets(all: 15)
    )
    (section.header, section.pinsHeader) = (.points(30), true)
    return section
  }

  @Test func aGroupIsAsTallAsItsTallestItem() {
    var placement = Placement([grid(count: 3)], on: screen)
    #expect(placement.viewport(of: 0) == Viewport(width: 400, height: 30))
    #expect(placement.viewport(of: 1) == Viewport(width: 180))
    #expect(placement.frame(of: 2) == FeedRect(x: 205, y: 45, width: 180, height: 100))
    #expect(placement.correct(1, toHeight: 60) == 0)
    #expect(placement.correct(2, toHeight: 70) == -30)
    #expect(placement.correct(0, toHeight: 70) == 0)
    #expect(placement.frame(of: 3).y == 121 && placement.height == 236)
  }

  @Test func aHeaderPinsUntilTheEndOfItsSectionPushesItOut() {
    let placement = Placement([grid(count: 2), grid(count: 2)], on: screen)
    let tops = [0, 100, 150].map {
      visible(in: placement, FeedRect(x: 0, y: $0, width: 400, height: 500))[0].frame.y
    }
    #expect(tops == [0, 100, 130])
  }

  @Test func aLongerSectionKeepsItsCorrectedHeights() {
    var placement = Placement([grid(count: 3)], on: screen)
    for cell in 1...3 { placement.correct(cell, toHeight: 50) }
    placement.replace(section: 0, with: grid(count: 6))
    #expect((1...6).map { placement.frame(of: $0).height } == [50, 50, 100, 100, 100, 100])
  }

  @Test(arguments: [Float.nan, -5, .infinity]) func aHeightThatIsNoLengthCannotSpoilTheFeed(height: Float) {
    var placement = Placement([Section(count: 3)], on: screen)
    placement.correct(1, toHeight: height)
    placement.correct(1, toHeight: 10)
    #expect(placement.height == 98)
  }

  @Test(arguments: 0..<UInt64(40)) func everyAnswerIsThatOfALinearPlacement(seed: UInt64) {
    var random = SeededRandom(seed: seed)
    let screen = Screen(width: 400, direction: random.pick(Direction.allCases))
    var plain = LinearPlacement(sections: [random.section()], measured: [[:]], screen: screen)
    var placement = Placement(plain.sections, on: screen)
    for _ in 0..<30 {
      change(&placement, and: &plain, using: &random)
      #expect((0..<placement.cellCount).map(placement.frame) == plain.frames())

      let edge = random.pick(plain.frames())
      let window = FeedRect(
        x: Double(random.length(upTo: 200)),
        y: random.pick([edge.y, edge.maxY, edge.y - 17, edge.maxY + 90]),
        width: 150, height: Double(random.length(upTo: 900)))
      let expected = plain.frames(pinnedTo: window.y).enumerated().filter { $0.element.overlaps(window) }
      let found = visible(in: placement, window)
      #expect(found.map(\.cell) == expected.map(\.offset) && found.map(\.frame) == expected.map(\.element))
    }
  }

  private func change(
    _ placement: inout Placement, and plain: inout LinearPlacement, using random: inout SeededRandom
  ) {
    let index = random.int(in: 0...plain.sections.count - 1)
    let old = plain.sections[index]
    switch random.int(in: 0...7) {
    case 0, 1:
      plain.sections.append(random.section())
      plain.measured.append([:])
      placement.append(plain.sections[plain.sections.count - 1])
    case 2:
      (plain.sections[index], plain.measured[index]) = (random.section(), [:])
      placement.replace(section: index, with: plain.sections[index])
    case 3:
      plain.sections[index].count = old.count + random.pick(old.count > 2 ? [-2, 1, 7] : [5])
      let perLine = old.axis == .horizontal ? old.group.count : 1
      let kept = old.headerCount + min(old.count, plain.sections[index].count) / perLine * perLine
      plain.measured[index] = plain.measured[index].filter { $0.key < kept }
      placement.replace(section: index, with: plain.sections[index])
    default:
      let (cell, height) = (random.int(in: 0...old.cellCount - 1), random.length(upTo: 500))
      plain.measured[index][cell] = height
      placement.correct(plain.sections[..<index].reduce(cell) { $0 + $1.cellCount }, toHeight: height)
    }
  }
}
