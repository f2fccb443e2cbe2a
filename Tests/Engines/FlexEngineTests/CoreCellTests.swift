import FlexEngine
import LayoutScene
import TestSupport
import Testing

@Suite struct CoreCellTests {
  @Test(arguments: [true, false])
  func randomTreesMatchTheReferenceThroughEditsAndResizes(usesFastPaths: Bool) {
    #expect(Conformance.faultAgainstReference(FlexEngine(usesFastPaths: usesFastPaths)) == nil)
  }

  @Test(arguments: [true, false]) func tenThousandChildrenStayInPlace(usesFastPaths: Bool) {
    #expect(Stress.faultOnLongRuns(FlexEngine(usesFastPaths: usesFastPaths)) == nil)
  }

  @Test(arguments: [true, false]) func theDeepestCellsMatchTheReference(usesFastPaths: Bool) {
    #expect(Stress.faultAtGreatestDepth(FlexEngine(usesFastPaths: usesFastPaths)) == nil)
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

  @Test func extremeNumbersGiveFiniteFrames() {
    #expect(Stress.framesStayFinite(FlexEngine()))
  }
}
