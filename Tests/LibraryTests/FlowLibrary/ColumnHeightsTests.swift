import BenchTestSupport
import Testing

@testable import FlowLibrary

@Suite struct ColumnHeightsTests {
  /// A search of all columns would take 4,099 comparisons for each child.
  @Test(arguments: [1, 2, 9, 100, 4099]) func theShortestColumnIsFoundInLogarithmicWork(columns: Int) throws {
    let comparisons = ShortestColumns.comparisonsPerChild(
      columns: columns, make: { zero, _ in ColumnHeights(count: columns, height: zero) },
      findShortest: { $0.first(atMost: $0.minimum!).column }, set: { $0.set($1, to: $2) })
    #expect(try #require(comparisons) <= 60)
  }
}
