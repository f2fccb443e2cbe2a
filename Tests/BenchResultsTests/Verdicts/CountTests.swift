import BenchResults
import BenchSupport
import Testing

@Suite struct CountTests {
  let base = run(CaseResult("a", allocations: [.build: 100, .layout: 10]))

  @Test func oneMoreAllocationRegressesUnlessTheThresholdAllowsIt() throws {
    let head = run(CaseResult("a", allocations: [.build: 101, .layout: 10]))
    #expect(gate(base, base).verdicts == [.unchanged])
    #expect(gate(base, head).regressions == ["allocations build", "allocations total"])
    #expect(gate(base, head, try policy("allocations=1%")).verdicts == [.unchanged])
    #expect(gate(base, head, try policy(phases: [.edit])).verdicts == [.unchanged])
    #expect(gate(head, base).verdicts == [.improved] && gate(head, base).warnings[0].contains("REFRESH"))
  }

  @Test(arguments: [(3, Verdict.unchanged), (200, .regressed)])
  func anEngineThatOrdersByAddressMayWaverButNotAllocateForEachCell(added: Int, verdict: Verdict) {
    let runs = [480_000, 480_000 + added].map { run(CaseResult("a", allocations: [.layout: $0])) }
    #expect(gate(runs[0], runs[1]).verdicts == [verdict])
  }

  @Test func growthFromNothingRegressesAtAnyThreshold() throws {
    let head = run(CaseResult("a", allocations: [.build: 100, .layout: 10, .edit: 1]))
    #expect(gate(base, head, try policy("allocations=500%")).regressions == ["allocations edit"])
  }

  @Test func allocationsMayMoveWithinTotal() {
    #expect(gate(base, run(CaseResult("a", allocations: [.build: 110]))).verdicts == [.unchanged])
  }

  @Test(arguments: [(1_005_000, Verdict.regressed), (1_002_000, .unchanged), (995_000, .improved)])
  func halfAPercentOfInstructionsCounts(instructions: Int, verdict: Verdict) {
    let runs = [1_000_000, instructions].map { run(CaseResult("a", allocations: [:], instructions: $0)) }
    #expect(gate(runs[0], runs[1]).verdicts == [verdict])
  }

  @Test func aLimitHoldsWhateverTheBaseHad() throws {
    #expect(gate(base, base, try policy(limits: ["a/social/total/allocations=110"])).verdicts == [.unchanged])
    #expect(
      gate(base, base, try policy(limits: ["*/*/layout/allocations=9"])).regressions == ["allocations layout"]
    )
    #expect(gate(base, base, try policy(limits: ["A/*/total/bytes=4_000"])).regressions == ["bytes layout"])
    #expect(gate(base, base, try policy(limits: ["b/*/total/bytes=1"])).obstacles.count == 1)
  }

  @Test func otherFramesFailAndNameThePhaseUnlessARefereeOrTheUserAcceptsThem() {
    var head = CaseResult("a", allocations: [.build: 100, .layout: 10], frames: "other")
    #expect(gate(base, run(head)).verdicts == [.unchanged])
    for index in head.phases.indices { head.phases[index].isChecked = false }
    let comparison = gate(base, run(head))
    #expect(comparison.verdicts == [.failed] && comparison.cases[0].detail?.contains("after edit") == true)
    var accepting = Policy()
    accepting.acceptsFrames = true
    #expect(gate(base, run(head), accepting).verdicts == [.unchanged])
  }

  @Test func aBaselineThatDoesNotApplyGivesNoVerdict() {
    let changes: [(reason: String, apply: (inout RunResults) -> Void)] = [
      ("toolchain", { $0.environment.toolchain = "Swift 9" }),
      ("architecture", { $0.environment.architecture = "arm" }),
      ("allocator", { $0.environment.allocator = "other" }),
      ("build", { $0.environment.isDebugBuild = true }),
      ("text measurer", { $0.settings.textSystem = "pango" }),
      ("on social", { $0.scenes[0].digest = "other" }),
    ]
    for change in changes {
      var head = run(CaseResult("a", allocations: [.build: 999], frames: "other"))
      change.apply(&head)
      let comparison = gate(base, head)
      #expect(comparison.verdicts == [.skipped])
      #expect(comparison.obstacles.contains { $0.contains(change.reason) && $0.contains("REFRESH") })
    }
  }

  @Test func newAndVanishedCasesAreListedAndAloneCompareNothing() {
    let comparison = gate(base, run(CaseResult("b", allocations: [:])))
    #expect(comparison.verdicts == [.new, .vanished] && comparison.cases.map(\.name.engine) == ["b", "a"])
    #expect(comparison.obstacles.count == 1)
  }

  @Test func aFaultFailsTheHeadButOnlySkipsTheBase() {
    let crashed = run(CaseResult(engine: "a", threads: 1, status: .crashed))
    #expect(compare(base, crashed).verdicts == [.failed])
    #expect(compare(crashed, base).verdicts == [.skipped] && compare(crashed, base).obstacles.count == 1)
  }

  @Test func thresholdsAreReadAsPeopleTypeThem() throws {
    let read = try policy(" Instructions = 0.5 % , 5")
    #expect(Quantity.allCases.map(read.threshold) == [0.05, 0.0001, 0.0001, 0, 0.005, 0.0001])
  }

  @Test(arguments: ["", "0.03", "2,5%", "-1%", "nan", "1e9%", "0%", "alloc=1%", "bytes=", "3%%"])
  func aBadThresholdIsRefused(text: String) {
    #expect(throws: UserError.self) { try policy(text) }
  }

  @Test(arguments: [
    "", "=", "a/b/total/bytes", "a/total/bytes=1", "a/b/c/bytes=1", "a/b/edit/time=1", "a/b/edit/bytes=-1",
  ])
  func aBadLimitIsRefused(text: String) {
    #expect(throws: UserError.self) { try Limit(text) }
  }
}
