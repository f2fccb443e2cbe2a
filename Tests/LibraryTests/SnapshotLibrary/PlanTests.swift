import BenchSupport
import Testing

@testable import SnapshotLibrary

@Suite struct PlanTests {
  var hierarchy = Hierarchy()
  let size = Size(width: 200, height: 100)

  func snapshot(_ blocks: Block..., direction: Direction = .ltr) throws(SchemeError) -> Snapshot {
    try LayoutPlan(Scheme(blocks), in: hierarchy, direction: direction).snapshot(in: size)
  }

  @Test(arguments: Direction.allCases) mutating func anchorsReachAcrossTheHierarchy(direction: Direction)
    throws
  {
    let (left, right) = (hierarchy.add("left"), hierarchy.add("right"))
    let (dot, note) = (hierarchy.add("dot", in: left), hierarchy.add("note", in: right))
    let result = try snapshot(
      Block(
        note, width: .fixed(10),
        constraints: [
          .align(.outer, .trailing, of: dot), .limit(.inner, .bottom, of: hierarchy.root, gap: 70),
        ]),
      Block(dot, width: .fixed(10), x: .center),
      Block(left, width: .fixed(50), x: .init(share: 0, offset: 5)),
      Block(right, width: .fixed(80), height: .fixed(80), x: .end, y: .end), direction: direction)
    #expect(result[note] == frame(direction == .ltr ? -85 : 155, 0, 10, 10))
    #expect(result[right] == frame(direction == .ltr ? 120 : 0, 20, 80, 80))
  }

  @Test mutating func aParentHugsAChildThatIsCentredInIt() throws {
    let card = hierarchy.add("card")
    let icon = hierarchy.add("icon", in: card)
    let result = try snapshot(
      Block(card, height: .inset(by: -10), y: .center, constraints: [.size(.vertical, .equal, icon)]),
      Block(icon, height: .fixed(30), y: .center))
    #expect(result[card] == frame(0, -5, 200, 40))
    #expect(result[icon] == frame(0, 5, 200, 30))
  }

  @Test mutating func nestedSchemesShareASourceAndGuidesAreNotApplied() throws {
    let (half, corner) = (hierarchy.addGuide("half"), hierarchy.addGuide("corner"))
    let (first, second) = (hierarchy.add("first"), hierarchy.add("second"))
    _ = hierarchy.add("third", in: corner)
    let inner = Scheme(
      in: half, [Block(corner, height: .fixed(10), y: .end)],
      nesting: [
        Scheme([Block(first, width: .fixed(5))]), Scheme(in: corner, [Block(second, width: .fixed(5))]),
      ])
    let scheme = Scheme([Block(half, width: .scaled(0.5), x: .end)], nesting: [inner])
    var applied: [String: Frame] = [:]
    hierarchy.apply(try LayoutPlan(scheme, in: hierarchy).snapshot(in: size)) { applied[$0.name] = $1 }
    #expect(
      applied == [
        "root": frame(0, 0, 200, 100), "first": frame(100, 0, 5, 100), "second": frame(100, 90, 5, 10),
        "third": frame(100, 90, 100, 10),
      ])
  }

  @Test mutating func theOrderOfBlocksDoesNotMatter() throws {
    let elements = (0..<12).map { hierarchy.add("\($0)", content: Label(length: Float(40 * $0))) }
    var random = SeededRandom(seed: 1)
    let chain = random.shuffled(elements)
    let blocks = zip(chain.dropFirst(), chain).map { element, previous in
      Block(
        element,
        constraints: [
          .limit(.inner, .leading, of: previous, gap: 7), .content(.vertical),
          .align(.outer, .bottom, of: previous),
        ])
    }
    let listed = try LayoutPlan(Scheme(blocks), in: hierarchy).snapshot(in: size)
    #expect(listed[chain[11]]?.x == 77)
    for _ in 0..<10 {
      #expect(try LayoutPlan(Scheme(random.shuffled(blocks)), in: hierarchy).snapshot(in: size) == listed)
    }
  }

  @Test mutating func aCycleNamesItsElementsAndNoOthers() {
    let (outside, first, second) = (hierarchy.add("outside"), hierarchy.add("first"), hierarchy.add("second"))
    let inner = hierarchy.add("inner", in: second)
    func after(_ other: Hierarchy.Element) -> [Constraint] { [.align(.outer, .bottom, of: other)] }
    let error = #expect(throws: SchemeError.cycle(["first", "second"])) {
      try snapshot(
        Block(outside, constraints: after(first)), Block(first, constraints: after(inner)),
        Block(second, constraints: after(first)))
    }
    #expect(error?.description.contains("'first' needs 'second' needs 'first'") == true)
    #expect(throws: SchemeError.cycle(["first"])) { try snapshot(Block(first, constraints: after(first))) }
  }

  @Test mutating func referencesOnDifferentAxesAreNoCycle() throws {
    let (first, second) = (hierarchy.add("first"), hierarchy.add("second"))
    let result = try snapshot(
      Block(first, constraints: [.align(.outer, .bottom, of: second)]),
      Block(second, constraints: [.align(.outer, .trailing, of: first)]))
    #expect([result[first], result[second]] == [frame(0, 100, 200, 100), frame(200, 0, 200, 100)])
  }

  @Test mutating func aRemovedElementIsNamedAndNoLongerApplied() throws {
    let (card, title) = (hierarchy.add("card"), hierarchy.add("title"))
    let icon = hierarchy.add("icon", in: card)
    let block = Block(title, constraints: [.center(.vertical, on: icon)])
    let before = try snapshot(block)
    hierarchy.remove(card)
    #expect(throws: SchemeError.removedElement("icon", block: "title")) { try snapshot(block) }
    let late = hierarchy.add("late", in: card)
    #expect(throws: SchemeError.removedElement("late", block: "late")) { try snapshot(Block(late)) }
    #expect(before[late] == nil)
    var applied: [String] = []
    hierarchy.apply(before) { element, _ in applied.append(element.name) }
    #expect(applied == ["root", "title"])
  }

  @Test mutating func refusesStrangersAndSecondBlocks() {
    var other = Hierarchy()
    let stranger = other.add("stranger")
    #expect(throws: SchemeError.removedElement("stranger", block: "stranger")) {
      try snapshot(Block(stranger))
    }
    let title = hierarchy.add("title")
    #expect(throws: SchemeError.placedTwice("title")) { try snapshot(Block(title), Block(title)) }
    #expect(throws: SchemeError.placedTwice("root")) { try snapshot(Block(hierarchy.root)) }
  }

  @Test mutating func threadsComputeTheSameSnapshots() async throws {
    let text = hierarchy.add("text", content: Label(length: 900))
    let plan = try LayoutPlan(Scheme([Block(text, constraints: [.content(.vertical)])]), in: hierarchy)
    await withTaskGroup(of: (Float, Snapshot).self) { group in
      for lines: Float in [1, 2, 3, 4, 5, 6] {
        group.addTask { (lines, plan.snapshot(in: Size(width: 900 / lines, height: .infinity))) }
      }
      for await (lines, snapshot) in group { #expect(snapshot[text] == frame(0, 0, 900 / lines, 20 * lines)) }
    }
  }

  @Test func theCacheDropsTheSizeThatWasUsedLongestAgo() throws {
    let plan = try LayoutPlan(Scheme([]), in: hierarchy)
    var cache = SnapshotCache()
    func isCached(_ width: Float) -> Bool {
      cache.snapshot(for: Size(width: width, height: 1))?[hierarchy.root]?.width == width
    }
    for width: Float in [1, 2, 3, 3, 2, 4] { cache.insert(plan.snapshot(in: Size(width: width, height: 1))) }
    #expect(isCached(1))
    cache.insert(plan.snapshot(in: Size(width: 5, height: 1)))
    #expect([1, 2, 3, 4, 5].map(isCached) == [true, true, false, true, true])
    cache.removeAll()
    #expect([1, 2, 4, 5].map(isCached) == [false, false, false, false])
  }
}
