import FlexEngine
import TestSupport
import Testing

@Suite struct CoreCellTests {
  @Test(arguments: [true, false]) func randomTreesMatchTheReferenceThroughEditsAndResizes(usesFastPaths: Bool)
  {
    #expect(Conformance.faultAgainstReference(FlexEngine(usesFastPaths: usesFastPaths)) == nil)
  }
}
