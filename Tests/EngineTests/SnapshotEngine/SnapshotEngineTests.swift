import BenchScenes
import BenchSupport
import BenchTestSupport
import LayoutEngine
import SnapshotEngine
import Testing

@Suite struct SnapshotEngineTests {
  let engine = SnapshotEngine()

  @Test func agreesWithTheReferenceThroughEditsAndResizes() {
    #expect(Conformance.faultAgainstReference(engine, seeds: 0..<250) == nil)
  }

  @Test(arguments: ["core-ltr", "core-rtl"]) func givesTheRecordedFrames(name: String) throws {
    #expect(try Conformance.fault(of: engine, onCases: name) == nil)
  }

  @Test func longRunsStayExact() { #expect(Stress.faultOnLongRuns(engine) == nil) }

  @Test func finishesTheDeepestTrees() { #expect(Stress.faultAtGreatestDepth(engine) == nil) }

  @Test func extremeNumbersGiveFiniteFrames() { #expect(Stress.framesStayFinite(engine)) }

  @Test func aCellThatOverflowsDoesNotSpoilTheNext() throws {
    let huge = (0..<100).reduce(Element(.text, content: .text(Text("a b")))) { child, _ in
      var parent = Element(.flow, children: [child, Element(.box)])
      (parent.node.width, parent.node.aspect) = (.fraction(Limits.magnitude), .leastNonzeroMagnitude)
      return parent
    }
    var random = SeededRandom(seed: 1)
    let cells = (0..<30).map { _ in RandomTrees().cell(using: &random) }
    func frames(of cells: [Element]) -> [Frame] {
      let script = Script(
        scene: Scene(name: "", cells: cells), steps: [.init(viewport: Viewport(width: 300))])
      return engine.play(script)[0]
    }
    #expect(Array(frames(of: [huge] + cells).dropFirst(huge.nodeCount)) == frames(of: cells))
  }

  @Test(arguments: Direction.allCases) func placesTheCalloutsFeed(direction: Direction) throws {
    let generator = try #require(Generator.all.first { $0.name == "callouts" })
    let scene = try generator.make(GeneratorOptions(cells: 30, direction: direction))
    let steps = [390, 120].map { Script.Step(viewport: Viewport(width: $0)) }
    #expect(Conformance.fault(of: engine, on: Script(scene: scene, steps: steps)) == nil)
  }

  @Test(arguments: Direction.allCases) func followsRandomTiesThroughEdits(direction: Direction) {
    var ties = 0
    for seed: UInt64 in 0..<150 {
      var random = SeededRandom(seed: seed)
      var cell = RandomTrees(containers: [.overlay, .overlay] + RandomTrees.coreContainers).cell(
        using: &random)
      var position = 0
      cell.updateEach {
        $0.id = "\(position)"
        position += 1
      }
      var script = Script(scene: Scene(name: "ties", direction: direction, cells: [cell]))
      script.steps = [Script.Step(viewport: Viewport(width: 300))]
      let layers = (0..<position).filter { script.scene.nodes[$0].kind == .overlay }
        .flatMap { script.scene.children(of: $0).dropFirst() }
      for layer in random.shuffled(layers).prefix(6) {
        let target = random.int(in: 0...position - 1)
        guard !waits(target, for: layer, in: cell) else { continue }
        cell[layer].tie = .init(
          target: "\(target)", x: random.pick([0, 0.3, 1]), y: random.pick([0, 0.5, 1]))
        let edit = script.edit(slot: 0, .update(node: layer), giving: cell)
        script.steps.append(Script.Step(edits: [edit], viewport: Viewport(width: 300)))
        ties += 1
      }
      #expect(Conformance.fault(of: engine, on: script) == nil, "seed \(seed)")
    }
    #expect(ties > 200)
  }

  @Test func followsALongChainOfTiesThatPointForwards() {
    let layers = (0...3000).map { number in
      var layer = Element(.box)
      (layer.id, layer.node.width) = ("\(number)", .points(1.1))
      if number < 3000 { layer.tie = .init(target: "\(number + 1)", x: 1, y: 0) }
      return layer
    }
    let scene = Scene(name: "chain", cells: [Element(.overlay, children: [Element(.box)] + layers)])
    let script = Script(scene: scene, steps: [Script.Step(viewport: Viewport(width: 300))])
    #expect(Conformance.fault(of: engine, on: script) == nil)
  }

  @Test func measuresNothingInBuildOrOnARevisitAndOnlyTheChangeAfterAnEdit() {
    func label(_ string: String) -> Element { Element(.text, content: .text(Text(string))) }
    let long = label("morning light over the bridge and the river")
    var script = Script(
      scene: Scene(name: "", cells: [Element(.column, children: [long, long, label("a")])]))
    let edit = script.edit(
      slot: 0, .update(node: 3), giving: Element(.column, children: [long, long, label("b")]))
    let measurer = TextMeasurer(scene: script.scene)
    let context = engine.makeContext(for: script.scene, cells: 0..<1, measurer: measurer)
    func measurements(at width: Float) -> Int {
      let before = measurer.callCount
      context.layout(0..<1, in: Viewport(width: width))
      return measurer.callCount - before
    }
    #expect(measurer.callCount == 0)
    #expect([200, 100, 200, 150].map(measurements) == [3, 2, 0, 2])
    context.apply([edit])
    #expect(measurements(at: 150) == 1)
  }

  /// Whether a node can be placed only after a layer, by lying in it or in something that is tied to it.
  private func waits(_ node: Int, for layer: Int, in cell: Element) -> Bool {
    (0...node).filter { node < $0 + cell[$0].nodeCount }.contains { ancestor in
      ancestor == layer || cell[ancestor].tie.map { waits(Int($0.target)!, for: layer, in: cell) } == true
    }
  }
}
