import BenchSupport
import Foundation
import Testing

@testable import BenchResults

@Suite struct BaselineFileTests {
  let results = run(
    CaseResult("z \"quoted\"\n", allocations: [.build: 7]), CaseResult("a", allocations: [.edit: 3]))

  func text(of results: RunResults) throws -> String {
    String(decoding: try Baseline(results, options: ["cells": ["4"]]).data(), as: UTF8.self)
  }

  func read(_ text: String) throws -> Baseline { try Baseline.decode(Data(text.utf8), named: "b.json") }

  @Test func itIsSortedAndReadsBack() throws {
    var reordered = results
    reordered.scenes[0].cases.reverse()
    reordered.environment.date = "another day"
    #expect(try text(of: reordered) == text(of: results))
    #expect(try read(text(of: results)) == Baseline(results, options: ["cells": ["4"]]))
    #expect(try read("\u{FEFF}" + text(of: results).replacing("\n", with: "\r\n")) == read(text(of: results)))
  }

  @Test func oneChangedCountChangesOneLine() throws {
    var changed = results
    changed.scenes[0].cases[0].phases[1].allocations = 5
    let lines = try [results, changed].map { try text(of: $0).split(separator: "\n") }
    #expect(zip(lines[0], lines[1]).count { $0 != $1 } == 1)
  }

  @Test func theFirstVersionStillOpens() throws {
    let baseline = try read(
      """
      {"format": "layoutbench-baseline", "version": 1, "conditions": {"instruction counter": "v"}, "options": {},
       "cases": [{"scene": "s", "engine": "e", "threads": 1, "sceneDigest": "0", "frames": {"layout": "1"},
                  "counts": {"bytes": {"layout": 8}}}]}
      """)
    #expect(baseline.cases.map(\.engine) == ["e"] && baseline.instructionCounter == "v")
  }

  @Test(arguments: [
    ["\"version\": 1", "\"version\": 2", "newer"], ["layoutbench-baseline", "other", "not a baseline"],
    ["\"build\":7", "\"build\":-7", "cases[1]"], ["\"allocations\"", "\"allocs\"", "allocs"],
    ["\"edit\":3", "\"edt\":3", "edt"], ["\"threads\": 1", "\"threads\": 0", "threads"],
    ["z \\\"quoted\\\"\\n", "a", "repeats"],
    ["\"cases\": [", "\"cases\": [\n<<<<<<< ours", "not valid JSON"],
  ])
  func damageIsNamed(row: [String]) throws {
    let damaged = try text(of: results).replacing(row[0], with: row[1])
    #expect(#expect(throws: UserError.self) { try read(damaged) }?.description.contains(row[2]) == true)
  }

  @Test func aMutatedFileIsRefusedOrJudgedButNeverTraps() throws {
    let clean = Array(try text(of: results).utf8)
    let pieces = ["-", "9223372036854775807", "1e999", "0", "null", "\"", "{}", "[", ",", "\\u0000", "0.5"]
      .map { Array($0.utf8) }
    var random = SeededRandom(seed: 5)
    var accepted = 0
    for _ in 0..<1500 {
      var bytes = clean
      let start = random.int(in: 0...bytes.count - 1)
      let end = min(bytes.count, start + random.pick([0, 1, 1, 2, 30, bytes.count]))
      bytes.replaceSubrange(
        start..<end, with: random.chance(0.3) ? [UInt8(random.int(in: 0...255))] : random.pick(pieces))
      do {
        let baseline = try Baseline.decode(Data(bytes), named: "b.json")
        accepted += 1
        #expect(try Baseline.decode(baseline.data(), named: "again") == baseline)
        #expect(
          Comparison(baseline: baseline, named: "b", head: results, policy: Policy(), refresh: "").cases.count
            >= 2)
      } catch let error as UserError {
        #expect(error.description.contains("b.json"))
      }
    }
    #expect((50...1000).contains(accepted))
  }
}
