import BenchSupport
import SnapshotLibrary
import Testing

/// A subject in a root of 200 × 100, beside a mark at 50, 20 that is 30 × 40.
@Suite struct ConstraintTests {
  var hierarchy = Hierarchy()
  let subject: Hierarchy.Element
  let mark: Hierarchy.Element

  init() {
    subject = hierarchy.add("subject", content: Label(length: 250))
    mark = hierarchy.add("mark", content: Label(length: 10, lineHeight: 40))
  }

  func result(of block: Block) throws -> Frame? {
    let fixed = Block(
      mark, width: .fixed(30), height: .fixed(40), x: .init(share: 0, offset: 50),
      y: .init(share: 0, offset: 20))
    return try LayoutPlan(Scheme([block, fixed]), in: hierarchy).snapshot(in: Size(width: 200, height: 100))[
      subject]
  }

  func result(_ constraints: Constraint...) throws -> Frame? {
    try result(of: Block(subject, constraints: constraints))
  }

  @Test func alignMovesAndKeepsTheSize() throws {
    #expect(try result(.align(.inner, .leading, of: mark)) == frame(50, 0, 200, 100))
    #expect(try result(.align(.outer, .leading, of: mark, gap: 5)) == frame(-155, 0, 200, 100))
    #expect(try result(.align(.inner, .bottom, of: mark)) == frame(0, -40, 200, 100))
    #expect(try result(.align(.outer, .bottom, of: mark, gap: 5)) == frame(0, 65, 200, 100))
  }

  @Test func limitOnlyCuts() throws {
    #expect(try result(.limit(.outer, .trailing, of: mark)) == frame(80, 0, 120, 100))
    #expect(try result(.limit(.inner, .trailing, of: mark)) == frame(0, 0, 80, 100))
    #expect(try result(.limit(.outer, .top, of: mark, gap: 30)) == frame(0, -10, 200, 0))
    #expect(try result(.limit(.inner, .top, of: mark, gap: -30)) == frame(0, 0, 200, 100))
  }

  @Test func pullStretchesToo() throws {
    #expect(try result(.pull(.inner, .top, of: mark, gap: -30)) == frame(0, -10, 200, 110))
    #expect(try result(.pull(.inner, .trailing, of: mark, gap: -150)) == frame(0, 0, 230, 100))
    #expect(try result(.pull(.outer, .trailing, of: mark, gap: 150)) == frame(230, 0, 0, 100))
    #expect(try result(.pull(.outer, .leading, of: mark)) == frame(0, 0, 50, 100))
  }

  @Test func constraintsActInOrder() throws {
    let (move, cut) = (
      Constraint.align(.inner, .leading, of: mark), Constraint.limit(.inner, .trailing, of: mark)
    )
    #expect(try result(move, cut) == frame(50, 0, 30, 100))
    #expect(try result(cut, move) == frame(50, 0, 80, 100))
  }

  @Test func centresPinsAndInsets() throws {
    #expect(try result(.center(.vertical, on: mark)) == frame(0, -10, 200, 100))
    #expect(try result(.inset(Insets(top: 1, leading: 2, bottom: 300, trailing: 4))) == frame(2, 1, 194, 0))
    let badge = Block(
      subject, width: .fixed(10), height: .fixed(10), x: .center, y: .end,
      constraints: [.pin(x: 1, y: 0, of: mark)])
    #expect(try result(of: badge) == frame(75, 10, 10, 10))
  }

  @Test func sizesFollowOtherSizes() throws {
    let relations: [Constraint.Relation] = [.equal, .atLeast, .atMost, .plus, .minus]
    #expect(try relations.map { try result(.size(.horizontal, $0, mark))?.width } == [30, 200, 30, 230, 170])
    #expect(try result(.size(.horizontal, .equal, mark), .aspect(1.5)) == frame(0, 0, 30, 20))
  }

  @Test func contentWrapsInWhatIsLeft() throws {
    #expect(
      try result(.limit(.outer, .trailing, of: mark), .content(.horizontal), .content(.vertical))
        == frame(80, 0, 120, 60))
  }

  @Test func baselinesMeet() throws {
    #expect(try result(.content(.vertical), .baseline(of: mark)) == frame(0, 35, 200, 40))
  }

  @Test func aCustomConstraintSeesBothIntervals() throws {
    let between = Constraint.custom(.horizontal, mark) { Interval(origin: $1.end, length: $0.length / 4) }
    #expect(try result(between) == frame(80, 0, 50, 100))
  }

  @Test func fillsAndThenAligns() throws {
    let centred = Block(subject, width: .scaled(0.25), height: .inset(by: 20), x: .center, y: .end)
    #expect(try result(of: centred) == frame(75, 20, 50, 80))
    let clamped = Block(
      subject, width: .equal.clamped(to: 0...120), height: .fixed(5).clamped(to: 9...20), x: .end)
    #expect(try result(of: clamped) == frame(80, 0, 120, 9))
  }

  /// The sort drops the steps that it takes to have no effect, and a custom constraint makes all of them
  /// matter.
  @Test func leavingOutNeedlessStepsChangesNothing() throws {
    var choices: [Constraint] = [
      .center(.horizontal, on: mark), .pin(x: 0.5, y: 1, of: mark), .baseline(of: mark), .aspect(2),
      .inset(Insets(all: 8)), .content(.horizontal), .content(.vertical), .size(.vertical, .plus, mark),
      .size(.horizontal, .equal, mark), .size(.horizontal, .atMost, mark),
    ]
    for side in [Constraint.Side.inner, .outer] {
      for edge in [Constraint.Edge.top, .leading, .bottom, .trailing] {
        choices += [.align(side, edge, of: mark), .limit(side, edge, of: mark), .pull(side, edge, of: mark)]
      }
    }
    let unchanged = Interval.Axis.allCases.map { Constraint.custom($0, mark) { working, _ in working } }
    var random = SeededRandom(seed: 1)
    for _ in 0..<400 {
      let constraints = (0..<4).map { _ in random.pick(choices) }
      let filling = random.pick([Block.Filling.equal, .fixed(16), .fixed(1).clamped(to: 4...8)])
      let alignment = random.pick([Block.Alignment.start, .center])
      let results = try [constraints, constraints.flatMap { [$0] + unchanged }].map {
        try result(
          of: Block(subject, width: filling, height: filling, x: alignment, y: alignment, constraints: $0))
      }
      #expect(results[0] == results[1])
    }
  }
}
