import BenchSupport
import Testing

@testable import BenchScenes

@Suite struct FlingTests {
  /// Notes what a fling asks for, and holds it to the rules of `CellSource`.
  private struct Recorder: CellSource {
    let height: (Int) -> Float
    var entries: [Int: Int] = [:]
    var entered: Set<Int> = []
    var expected: Set<Int> = []
    var unannounced = 0
    var shown: [Int: FeedRect] = [:]

    mutating func expect(_ cell: Int) { #expect(!entered.contains(cell) && expected.insert(cell).inserted) }

    mutating func enter(_ cell: Int) -> Float {
      #expect(entered.insert(cell).inserted)
      if expected.remove(cell) == nil { unannounced += 1 }
      entries[cell, default: 0] += 1
      return height(cell)
    }

    mutating func show(_ cell: Int, at frame: FeedRect) {
      #expect(entered.contains(cell))
      shown[cell] = frame
    }

    mutating func leave(_ cell: Int) { #expect(entered.remove(cell) != nil) }
  }

  /// Returns what the screen showed in each frame.
  private func play(
    _ course: Course, _ recorder: inout Recorder, each: (Fling, Recorder) -> Void = { _, _ in }
  )
    -> [[Int: FeedRect]]
  {
    var fling = Fling(course)
    var screens: [[Int: FeedRect]] = []
    repeat {
      recorder.shown = [:]
      if screens.isEmpty { fling.open(with: &recorder) } else { fling.advance(with: &recorder) }
      screens.append(recorder.shown)
      each(fling, recorder)
    } while !fling.isOver && screens.count <= course.greatestFrameCount
    #expect(fling.isOver)
    return screens
  }

  private func list(_ count: Int) -> Course { Course(sections: [], cellCount: count, on: Screen(width: 390)) }

  @Test(arguments: 0..<UInt64(60)) func everyCellOfTheCourseEntersOnceOrTwiceAndNothingVisibleIsMissing(
    seed: UInt64
  ) {
    var random = SeededRandom(seed: seed)
    let sections = (0..<random.int(in: 1...25)).map { _ in random.section() }
    let count = sections.reduce(0) { $0 + $1.cellCount }
    let heights = (0..<count).map { _ in random.length(upTo: random.pick([60, 60, 300, 1500])) }
    let course = Course(sections: sections, cellCount: count, on: Screen(width: 390))
    var recorder = Recorder { heights[$0] }
    _ = play(course, &recorder) { fling, recorder in
      var visible: Set<Int> = []
      fling.placement.forEachVisible(in: FeedRect(x: 0, y: fling.offset, width: 390, height: 844)) {
        cell, _ in
        if course.cells.contains(cell) || cell == course.shownCells.last { visible.insert(cell) }
      }
      #expect(visible == Set(recorder.shown.keys))
      if fling.isOver { #expect(fling.placement.sections == sections) }
    }
    #expect(Set(recorder.entries.keys) == Set(course.shownCells))
    #expect(recorder.entries.values.allSatisfy { $0 <= 2 } && recorder.expected.isEmpty)
  }

  @Test func correctionsNeverMoveWhatIsOnTheScreen() {
    /// The distance that the cells on the screen move in each frame, for which all of them must agree.
    func moves(height: @escaping (Int) -> Float) -> [Double] {
      var recorder = Recorder(height: height)
      let screens = play(list(200), &recorder)
      return zip(screens, screens.dropFirst()).map { before, after in
        let moves = Set(before.compactMap { cell, frame in after[cell].map { $0.y - frame.y } })
        #expect(moves.count == 1)
        return moves.first ?? 0
      }
    }
    let wellEstimated = moves { _ in 44 }
    let badlyEstimated = moves { Float(20 + $0 * 37 % 400) }
    #expect(wellEstimated.prefix(15).allSatisfy { $0 >= 100 })
    #expect(badlyEstimated.prefix(15) == wellEstimated.prefix(15))
    #expect(badlyEstimated.allSatisfy { abs($0) <= 200 } && badlyEstimated.contains { $0 < 0 })
  }

  @Test func thePageArrivesOnTheWayDownAndMostCellsAreAnnounced() {
    var recorder = Recorder { _ in 150 }
    var counts: [Int] = []
    _ = play(list(1000), &recorder) { fling, _ in counts.append(fling.placement.cellCount) }
    #expect(counts.first == 950 && counts.last == 1000 && counts[counts.count / 2] == 950)
    #expect(recorder.unannounced < 10)
  }

  @Test func theWorkIsTheSameHoweverLongTheFeedIs() {
    var (short, long) = (Recorder { _ in 120 }, Recorder { _ in 120 })
    #expect(play(list(1000), &short).map(\.count) == play(list(100_000), &long).map(\.count))
  }

  @Test(arguments: [0, Float.nan, 1e7], [1, 2, 9]) func anyHeightsLetItEnd(height: Float, count: Int) {
    var recorder = Recorder { _ in height }
    _ = play(list(count), &recorder)
    #expect(recorder.entries.count == count)
  }
}
