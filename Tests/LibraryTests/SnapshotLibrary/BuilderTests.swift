import BenchSupport
import SnapshotLibrary
import Testing

@Suite struct BuilderTests {
  let size = Size(width: 200, height: 100)

  /// A plan whose root takes the snapshot's size.
  func builder(elements: Int, guides: Int = 0) -> PlanBuilder {
    var plan = PlanBuilder()
    plan.begin(elementCount: elements, guideCount: guides)
    for axis in Interval.Axis.allCases { plan.size(0, axis) { $0.matchSnapshotSize() } }
    return plan
  }

  /// Adds blocks that give an element a fixed frame in its parent.
  func put(_ element: Int, at frame: Frame, in parent: Int = 0, of plan: inout PlanBuilder) {
    for (axis, origin, length) in [
      (Interval.Axis.horizontal, frame.x, frame.width), (.vertical, frame.y, frame.height),
    ] {
      plan.enter(parent, axis)
      plan.size(element, axis, .fixed(length))
      plan.place(element, axis, Block.Alignment(share: 0, offset: origin))
    }
  }

  @Test(arguments: Direction.allCases) func aBuilderAndASchemeGiveTheSameFrames(direction: Direction) throws {
    var random = SeededRandom(seed: 1)
    for _ in 0..<200 {
      var hierarchy = Hierarchy()
      let (mark, subject) = (hierarchy.add("mark"), hierarchy.add("subject"))
      let gap = Float(random.int(in: -20...20))
      let choices: [(Constraint, (inout BlockConstraints) -> Void)] = [
        (.align(.outer, .trailing, of: mark, gap: gap), { $0.align(after: 1, gap: gap) }),
        (.align(.inner, .leading, of: mark), { $0.align(with: 1) }),
        (.limit(.outer, .trailing, of: mark, gap: gap), { $0.limit(after: 1, gap: gap) }),
        (.limit(.outer, .leading, of: mark, gap: gap), { $0.limit(before: 1, gap: gap) }),
        (.size(.horizontal, .equal, mark), { $0.match(lengthOf: 1) }),
        (.size(.horizontal, .atLeast, mark), { $0.atLeast(lengthOf: 1) }),
        (.size(.horizontal, .atMost, mark), { $0.atMost(lengthOf: 1) }),
        (.size(.horizontal, .minus, mark), { $0.add(lengthOf: 1, times: -1) }),
      ]
      let chosen = (0..<3).map { _ in random.pick(choices) }
      let filling = random.pick([
        Block.Filling.equal, .fixed(16), .fixed(-3), .inset(by: 9), .scaled(0.5).clamped(to: 20...60),
        .fixed(1).clamped(to: 4...8), .equal.clamped(to: 0...Float.infinity),
      ])
      let alignment = random.pick([Block.Alignment.start, .center, .end])
      let scheme = Scheme([
        Block(subject, width: filling, height: .fixed(0), x: alignment, constraints: chosen.map(\.0)),
        Block(mark, width: .fixed(30), height: .fixed(40), x: .init(share: 0, offset: 50)),
      ])

      var plan = builder(elements: 3)
      put(1, at: frame(50, 0, 30, 40), of: &plan)
      plan.enter(0, .horizontal)
      plan.size(2, .horizontal, filling) { for (_, constrain) in chosen { constrain(&$0) } }
      plan.place(2, .horizontal, alignment) { for (_, constrain) in chosen { constrain(&$0) } }
      let built = plan.finish(direction: direction).snapshot(in: size)
      #expect(try built == LayoutPlan(scheme, in: hierarchy, direction: direction).snapshot(in: size))
    }
  }

  @Test func elementsWrapIntoLinesThatTheParentEncloses() {
    var plan = builder(elements: 4, guides: 1)
    for (chip, height) in zip(1...3, [10, 30, 20] as [Float]) {
      put(chip, at: frame(0, 0, 80, height), of: &plan)
    }
    plan.wrap(1...3, in: 0, insets: Insets(all: 5), spacing: 4, lineSpacing: 2, lastLine: 4)
    plan.size(0, .vertical) { $0.enclose(4, gap: 5) }
    let frames = plan.finish().snapshot(in: size).frames
    #expect(
      frames == [frame(0, 0, 200, 62), frame(5, 5, 80, 10), frame(89, 5, 80, 30), frame(5, 37, 80, 20)])
  }

  @Test func oneFunctionMeasuresAndAReusedPlanLeavesItsCopiesAlone() {
    var plan = builder(elements: 2)
    plan.enter(0, .horizontal)
    plan.size(1, .horizontal) { $0.content(of: 1) }
    plan.size(1, .vertical) { $0.content(of: 1) }
    let first = plan.finish()
    plan.begin(elementCount: 1)
    let second = plan.finish(reusing: first)
    var workspace = LayoutPlan.Workspace()
    let frames = [50, 500].map { length in
      first.snapshot(in: size, workspace: &workspace) { Label(length: length).size(fitting: $1) }.frames[1]
    }
    #expect(frames == [frame(0, 0, 50, 20), frame(0, 0, 200, 60)])
    #expect(second.snapshot(in: size).frames == [.zero])
  }

  @Test func movingBlocksReachAcrossTheHierarchyInAnyOrder() throws {
    var plan = builder(elements: 5)
    put(1, at: frame(20, 10, 100, 50), of: &plan)
    put(2, at: frame(5, 5, 30, 30), in: 1, of: &plan)
    for badge in 3...4 { put(badge, at: frame(0, 0, 10, 10), of: &plan) }
    let blocks = [
      Block(plan.element(3), constraints: [.pin(x: 1, y: 1, of: plan.element(4))]),
      Block(plan.element(4), constraints: [.pin(x: 1, y: 0, of: plan.element(2))]),
    ]
    let frames = try plan.finish(moving: blocks).snapshot(in: size).frames
    #expect(frames.suffix(2) == [frame(65, 25, 10, 10), frame(55, 15, 10, 10)])
  }

  @Test func wrongMovingBlocksAreRefused() {
    var plan = builder(elements: 3)
    let (first, second) = (plan.element(1), plan.element(2))
    let stranger = builder(elements: 9).element(8)
    func pin(_ element: Hierarchy.Element, to other: Hierarchy.Element) -> Block {
      Block(element, constraints: [.pin(x: 0, y: 0, of: other)])
    }
    #expect(throws: SchemeError.cycle(["1", "2"])) {
      try plan.finish(moving: [pin(first, to: second), pin(second, to: first)])
    }
    #expect(throws: SchemeError.placedTwice("1")) { try plan.finish(moving: [Block(first), Block(first)]) }
    #expect(throws: SchemeError.removedElement("8", block: "1")) {
      try plan.finish(moving: [pin(first, to: stranger)])
    }
  }

  @Test(arguments: [-1, 2]) func aNumberOutsideThePlanStopsTheProgram(number: Int) async {
    let result = await #expect(processExitsWith: .failure, observing: [\.standardErrorContent]) {
      [number = number as Int] in
      var plan = PlanBuilder()
      plan.begin(elementCount: 2)
      plan.size(1, .horizontal) { $0.match(lengthOf: number) }
    }
    #expect(result.stopped(saying: "the plan has no such element"))
  }
}
