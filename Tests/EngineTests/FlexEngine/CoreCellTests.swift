import BenchTestSupport
import FlexEngine
import LayoutEngine
import Testing

@Suite struct CoreCellTests {
  @Test func randomTreesMatchTheReferenceThroughEditsAndResizes() {
    #expect(Conformance.faultAgainstReference(FlexEngine()) == nil)
  }

  @Test func tenThousandChildrenStayInPlace() {
    #expect(Stress.faultOnLongRuns(FlexEngine()) == nil)
  }

  @Test func theDeepestCellsMatchTheReference() {
    #expect(Stress.faultAtGreatestDepth(FlexEngine()) == nil)
  }

  @Test func aFlowThatHugsAMillionPointsKeepsOneLine() {
    for width: Float in [100.1, 100.3, 100.7, 133.3] {
      var box = Element(.box)
      (box.node.width, box.node.height) = (.points(width), .points(5))
      let flow = Element(.flow, children: Array(repeating: box, count: 10_000))
      let scene = Scene(name: "flow", cells: [Element(.row, children: [flow])])
      let script = Script(scene: scene, steps: [.init(viewport: Viewport(width: 390))])
      #expect(FlexEngine().play(script)[0][0].height == 5)
    }
  }

  @Test(arguments: ["core-ltr", "core-rtl"]) func recordedCasesGetTheirFrames(name: String) throws {
    #expect(try Conformance.fault(of: FlexEngine(), onCases: name) == nil)
  }

  @Test func extremeNumbersGiveFiniteFrames() {
    #expect(Stress.framesStayFinite(FlexEngine()))
  }
}
