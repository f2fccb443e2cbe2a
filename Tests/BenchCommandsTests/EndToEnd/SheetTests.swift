import BenchTestSupport
import Foundation
import Testing

/// `report` on the files of `check` and `baseline`.
@Suite struct SheetTests {
  let bench: Bench

  init() throws { bench = try Bench() }

  @Test func scoresAreDrawnInEveryFormatAndInDocuments() throws {
    let check = ["check", "--engine", "flex,manual", "--cells", "3", "--scene"]
    _ = try bench.run(check + ["social", "--output", "a.json"])
    _ = try bench.run(check + ["chat", "--output", "b.json"])
    for file in ["s.html", "s.svg", "s.md", "s.txt"] {
      for _ in 1...2 { #expect(try bench.run(["report", "a.json", "b.json", "--output", file]).code == 0) }
      #expect(try bench.read(file).contains("get 6 of 6 cells right"))
    }
    try bench.write(
      "d.md", "<!-- layoutbench: chart scores engine=flex results=a.json -->\n<!-- /layoutbench -->\n")
    #expect(try bench.run(["report", "--update", "d.md"]).code == 0)
    #expect(try bench.read("d.md").contains("![flex gets 3 of 3 cells right]"))
    #expect(try bench.run(["report", "a.json", "--format", "csv"]).errors.contains("no times to export"))
  }

  @Test func aStoredBaselineIsDrawn() throws {
    let path = packageRoot.appendingPathComponent("Tests/Releases/0.2.0/baseline.json").path
    #expect(try bench.run(["report", path]).output.contains("Exact allocations in total, with fixed text"))
    let chart = try bench.run(["report", path, "--format", "svg", "--chart", "counts-allocations"])
    #expect(chart.output.contains("has the fewest allocations"))
    #expect(try bench.run(["report", path, "--engine", "nobody"]).errors.contains("unknown engine"))
  }
}
