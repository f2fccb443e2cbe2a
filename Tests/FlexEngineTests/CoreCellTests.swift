import FlexEngine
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

  @Test func extremeNumbersGiveFiniteFrames() {
    #expect(Stress.framesStayFinite(FlexEngine()))
  }
}
