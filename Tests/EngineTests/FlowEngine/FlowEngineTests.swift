import BenchScenes
import BenchTestSupport
import FlowEngine
import LayoutEngine
import Testing

@Suite struct FlowEngineTests {
  let engine = FlowEngine()

  @Test func agreesWithTheReferenceThroughEditsAndResizes() {
    #expect(Conformance.faultAgainstReference(engine, seeds: 0..<400) == nil)
  }

  @Test(arguments: ["core-ltr", "core-rtl", "custom"]) func givesTheRecordedFrames(name: String) throws {
    #expect(try Conformance.fault(of: engine, onCases: name) == nil)
  }

  @Test func survivesSizesThatOverflow() {
    #expect(Stress.frameAfterOverflow(engine) == Frame(x: 0, y: 0, width: 100, height: 0))
  }

  @Test func longRunsStayExact() { #expect(Stress.faultOnLongRuns(engine) == nil) }

  @Test func manyColumnsAgreeWithTheReference() { #expect(ShortestColumns.fault(of: engine) == nil) }

  @Test func finishesTheDeepestTrees() { #expect(Stress.faultAtGreatestDepth(engine) == nil) }

  @Test func extremeNumbersGiveFiniteFrames() { #expect(Stress.framesStayFinite(engine)) }

  @Test func measuresOnlyWhatItHasNotSeen() {
    func column(endingIn last: String) -> Element {
      let texts = ["morning light over the bridge", "the bridge in the morning light", last]
      return Element(.column, children: texts.map { Element(.text, content: .text(Text($0))) })
    }
    var script = Script(scene: Scene(name: "texts", cells: [column(endingIn: "short")]))
    let edit = script.edit(slot: 0, .update(node: 3), giving: column(endingIn: "brief"))
    let measurer = TextMeasurer(scene: script.scene)
    let context = engine.makeContext(for: script.scene, cells: 0..<1, measurer: measurer)
    #expect(measurer.callCount == 0)

    let steps = [100, 120, 100, 140, 100].map { Script.Step(viewport: Viewport(width: $0)) }
    let counts = (steps + [Script.Step(edits: [edit], viewport: Viewport(width: 100))]).map { step in
      let before = measurer.callCount
      context.perform(step, slotCount: 1)
      return measurer.callCount - before
    }
    #expect(counts == [3, 2, 0, 2, 0, 1])
  }
}
