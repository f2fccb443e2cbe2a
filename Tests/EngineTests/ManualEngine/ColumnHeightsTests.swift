import BenchTestSupport
import Testing

@testable import ManualEngine

@Suite struct ColumnHeightsTests {
  /// A search of all columns would take 4,099 comparisons for each child.
  @Test(arguments: [1, 2, 9, 100, 4099]) func theShortestColumnIsFoundInLogarithmicWork(columns: Int) throws {
    let comparisons = ShortestColumns.comparisonsPerChild(
      columns: columns, make: { ColumnHeights(columns: columns, zero: $0, infinity: $1) },
      findShortest: { $0.first(atMost: $0.minimum) }, set: { $0[$1] = $2 })
    #expect(try #require(comparisons) <= 60)
  }

  @Test func manyColumnsAgreeWithTheReference() { #expect(ShortestColumns.fault(of: ManualEngine()) == nil) }
}
