import BenchTestSupport
import LayoutEngine
import ManualEngine
import Testing

@Suite struct ManualEngineTests {
  let engine = ManualEngine()

  @Test func agreesWithTheReferenceThroughEditsAndResizes() {
    #expect(Conformance.faultAgainstReference(engine) == nil)
  }

  @Test(arguments: ["core-ltr", "core-rtl", "custom"]) func givesTheRecordedFrames(name: String) throws {
    #expect(try Conformance.fault(of: engine, onCases: name) == nil)
  }

  @Test func survivesSizesThatOverflow() {
    #expect(Stress.frameAfterOverflow(engine) == Frame(x: 0, y: 0, width: 100, height: 0))
  }

  @Test func longRunsStayExact() { #expect(Stress.faultOnLongRuns(engine) == nil) }

  @Test func finishesTheDeepestTrees() { #expect(Stress.faultAtGreatestDepth(engine) == nil) }

  @Test func extremeNumbersGiveFiniteFrames() { #expect(Stress.framesStayFinite(engine)) }

  @Test func measuresNothingInBuildAndEachTextOnceAPass() {
    let label = Element(.text, content: .text(Text("morning light")))
    let nested = Element(.row, children: [Element(.column, children: [label])])
    let scene = Scene(name: "pair", cells: [Element(.column, children: [label, nested])])
    let measurer = TextMeasurer(scene: scene)
    let context = engine.makeContext(for: scene, cells: 0..<1, measurer: measurer)
    for pass in 0..<3 {
      #expect(measurer.callCount == 2 * pass)
      context.layout(0..<1, in: Viewport(width: 300))
    }
  }
}
