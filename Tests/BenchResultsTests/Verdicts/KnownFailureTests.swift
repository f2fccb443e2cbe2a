import BenchResults
import Testing

@Suite struct KnownFailureTests {
  func side(_ status: Status, frames: String = "right", inTurns: Bool = false) -> RunResults {
    var result = CaseResult("a", allocations: [:])
    (result.status, result.framesDigest) = (status, frames)
    if status != .ok && status != .differs { result.phases = [] }
    var results = run(result, CaseResult("b", allocations: [:]), inTurns: inTurns)
    results.settings.allowsMismatch = true
    return results
  }

  func verdict(_ comparison: Comparison) -> Verdict? {
    comparison.cases.first { $0.name.engine == "a" }?.verdict
  }

  @Test func runsMadeApartShareAFailureOnlyIfTheirFramesAreTheSame() {
    let wrong = side(.differs, frames: "wrong")
    #expect(verdict(compare(wrong, wrong)) == .unchanged && verdict(compare(wrong, side(.ok))) == .unchanged)
    #expect(
      verdict(compare(side(.ok), wrong)) == .failed && verdict(compare(side(.unsupported), wrong)) == .failed)
    #expect(verdict(compare(wrong, side(.differs, frames: "other"))) == .failed)
    #expect(
      verdict(compare(side(.crashed), wrong)) == .failed && verdict(gate(side(.crashed), wrong)) == .failed)
  }

  @Test(arguments: [Status.ok, .crashed, .timeout], [Status.crashed, .timeout])
  func aCrashOrHangIsKnownOnlyIfTheBaseHasTheSame(base: Status, head: Status) {
    for comparison in [compare(side(base), side(head)), gate(side(base), side(head))] {
      #expect(verdict(comparison) == (base == head ? .skipped : .failed))
    }
  }

  @Test func aKnownCrashAloneIsNoPass() {
    var crashed = side(.crashed)
    crashed.scenes[0].cases.removeLast()
    #expect(compare(crashed, crashed).obstacles.count == 1)
  }

  @Test func aLeakIsJudgedInAnyPhasesAndIsPointedOutIfTheBaseHasNoCount() throws {
    let runs = [nil, 0, 64].map { (bytes: Int?) in
      var results = side(.ok)
      results.scenes[0].cases[0].counts[.bytesLeaked] = bytes
      return results
    }
    #expect(gate(runs[1], runs[2], try policy(phases: [.edit])).regressions == ["leaked teardown"])
    #expect(gate(runs[0], runs[2]).warnings.contains { $0.hasPrefix("a leaks") })
    #expect(
      gate(runs[0], runs[2], try policy(limits: ["*/*/total/leaked=0"])).regressions == ["leaked teardown"])
  }
}
