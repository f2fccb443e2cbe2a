import Testing

@testable import BenchResults

@Suite struct SymptomTests {
  func timed(layout: Double) -> CaseVerdict {
    let runs = [1e6, layout].map { run(CaseResult("a", times: [.layout: $0, .resize: 1e6])) }
    return compare(runs[0], runs[1]).cases[0]
  }

  func counted(instructions: Int) -> CaseVerdict {
    let runs = [1_000_000, instructions].map { run(CaseResult("a", allocations: [:], instructions: $0)) }
    return compare(runs[0], runs[1]).cases[0]
  }

  @Test func instructionsStandInForTimeOnlyIfTheyExplainIt() throws {
    let slower = timed(layout: 1.2e6)
    #expect(Symptom(slower, instructions: counted(instructions: 1_150_000))?.needsInstructions == true)
    #expect(Symptom(slower, instructions: counted(instructions: 1_005_000))?.needsTiming == true)
    #expect(Symptom(timed(layout: 1e6)) == nil)
  }

  @Test func aCommitIsBadIfItIsNearerToTheBadOne() throws {
    let count = try #require(Symptom(counted(instructions: 1_050_000)))
    #expect([1_010_000, 1_040_000].map { count.isShown(by: counted(instructions: $0)) } == [false, true])
    let time = try #require(Symptom(timed(layout: 1.2e6)))
    #expect([1.05e6, 1.15e6].map { time.isShown(by: timed(layout: $0)) } == [false, true])
    #expect(time.isShown(by: counted(instructions: 1)) == nil)
  }

  @Test func theUnclearCaseThatSeemsSlowestIsTimedAgain() {
    func unclear(_ scene: String, layout: Double) -> CaseVerdict {
      let change = Change(quantity: .time, phase: .layout, verdict: .inconclusive, base: 1e6, head: layout)
      return CaseVerdict(
        name: CaseName(scene: scene, engine: "a", threads: 1), verdict: .inconclusive, changes: [change])
    }
    let cases = [unclear("chat", layout: 1.01e6), unclear("tags", layout: 1.05e6), timed(layout: 1e6)]
    #expect(Symptom.likeliestCandidate(among: cases)?.scene == "tags")
    #expect(Symptom.likeliestCandidate(among: [timed(layout: 1e6)]) == nil)
    #expect(Symptom.likeliestCandidate(among: cases + [timed(layout: 1.2e6)]) == nil)
  }

  @Test func everyPhaseThatSlowedIsListedOnceTheCaseHasRegressed() {
    let base = run(CaseResult("a", times: [.build: 1e6, .layout: 1e6, .edit: 1e4, .resize: 1e6]))
    let slower = run(CaseResult("a", times: [.build: 1e6, .layout: 2e6, .edit: 1.5e4, .resize: 1e6]))
    #expect(compare(base, slower).regressions == ["time layout", "time edit", "time total"])
    let moved = run(CaseResult("a", times: [.build: 5e5, .layout: 1.5e6, .edit: 1e4, .resize: 1e6]))
    #expect(compare(base, moved).regressions.isEmpty)
  }
}
