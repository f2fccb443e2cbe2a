import BenchResults
import Foundation
import Testing

/// What users pass on to others says how faithful it is, and nothing of their texts or folders.
struct SharingTests {
  @Test func resultsAndReportsHoldNoneOfAScenesText() throws {
    let bench = try Bench()
    try bench.write(
      "mine.json", "{cells: [{kind: 'column', children: [{kind: 'text', text: 'Quiet diagnosis'}]}]}")
    let (_, results) = try bench.measure(["--scene", "mine.json", "--engine", "manual"])
    #expect(results.scenes[0].drawings[0].boxes[1].text == "█████ █████████")
    #expect(try bench.run(["report", "results.json", "--output", "report.html"]).code == 0)
    #expect(try !(bench.read("results.json") + bench.read("report.html")).contains("diagnosis"))
    let (_, generated) = try bench.measure(["--engine", "manual"])
    #expect(generated.scenes[0].drawings[0].boxes.contains { $0.text?.contains(where: \.isLetter) == true })
  }

  @Test func aBaselineHoldsNoAbsolutePathAndGatesAfterAMove() throws {
    let bench = try Bench()
    try FileManager.default.createDirectory(atPath: bench.path("old/ci"), withIntermediateDirectories: true)
    try bench.write("old/mine.json", "{cells: [{kind: 'box', height: 5}]}")
    let options = [
      "--scene", bench.path("old/mine.json"), "--engine", "manual", "--allow-debug", "--no-instructions",
    ]
    #expect(try bench.run(["baseline", "--output", "old/ci/b.json"] + options).code == 0)
    #expect(try !bench.read("old/ci/b.json").contains(bench.folder.lastPathComponent))
    try FileManager.default.moveItem(atPath: bench.path("old"), toPath: bench.path("new"))
    let gate = ["gate", "--baseline", "new/ci/b.json", "--allow-debug"]
    #expect(try bench.run(gate).code == 0)
    try bench.write("new/mine.json", "{cells: [{kind: 'box', height: 6}]}")
    #expect(try bench.run(gate).code != 0)
  }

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
