import BenchResults
import Foundation
import Testing

/// What users pass on to others says how faithful it is, and nothing of their texts or folders.
struct SharingTests {
  @Test func theCountsOfAnImportTravelIntoResultsAndReports() throws {
    let bench = try Bench()
    try bench.write(
      "page.json", "{import: {boxes: 9, approximated: {table: 2}}, cells: [{kind: 'box', height: 5}]}")
    #expect(try bench.run(["scene", "page.json", "--cells", "2", "--output", "copy.json"]).code == 0)
    let (outcome, results) = try bench.measure(["--scene", "copy.json", "--engine", "manual"])
    #expect(results.scenes[0].importCounts?.approximated == ["table": 2])
    #expect(
      outcome.output.split(whereSeparator: \.isWhitespace).joined(separator: " ").contains(
        "2 of 9 boxes approximated"))
  }
}
