import BenchResults
import BenchTestSupport
import Testing

@testable import BenchReports

@Suite struct TerminalTests {
  func report(_ cases: [CaseResult], change: (inout RunResults) -> Void = { _ in }) -> String {
    var run = RunResults([SceneResult("feed", cases)])
    change(&run)
    return TerminalReport.text(for: run, color: false, isVerbose: true).squeezed
  }

  @Test func saysWhoWonByWhatRatioAndHowSure() {
    let text = report([
      CaseResult("slow", [[3000], [2970], [3030]]), CaseResult("fast", [[990], [1000], [1010]]),
    ])
    #expect(text.contains("fast wins on total: slow takes 3.00× as long (95% interval 2.93–3.08×)."))
    #expect(text.contains("fast 1 1.00 µs ±2.5% 1.00×"))
    #expect(text.contains("frames checked against the reference"))
  }

  @Test func declaresNoWinnerWithoutEvidence() {
    #expect(
      report([CaseResult("a", [[90], [110]]), CaseResult("b", [[95], [115]])]).contains(
        "a and b tie on total"))
    #expect(report([CaseResult("a", [[1]]), CaseResult("b", [[900]])]).contains("No winner on total"))
  }

  @Test func wrongFramesAreMarkedAndNeverWin() {
    let text = report([CaseResult("right", exactly: 900), CaseResult("wrong", exactly: 100).differing()])
    #expect(text.contains("Only right is ranked"))
    #expect(text.contains("wrong differs, 99.9% agree 100 ns (wrong)"))
    #expect(text.contains("1 of 4,000 nodes differs"))
    #expect(text.contains("cells[3].children[1] (text): expected [60, 12, 318, 40], got [60, 12, 200, 60]"))
  }

  @Test func aMismatchShowsTheStylesThatCausedIt() {
    var wrong = CaseResult("wrong", exactly: 100).differing()
    wrong.mismatch?.style = #"{"flex":1}"#
    wrong.mismatch?.parentStyle = "{}"
    #expect(report([wrong]).contains(#"Its style: {"flex":1}. Its parent's: {}."#))
  }

  @Test func aFloorIsShownAsTheLimitAndNeverWins() {
    let text = report([
      CaseResult("a", exactly: 400), CaseResult("b", exactly: 800), CaseResult("floor", exactly: 100),
    ])
    #expect(text.contains("a wins on total"))
    #expect(text.contains("floor limit 100 ns ±0.1% 0.25×"))
  }

  @Test func unavailableCountsAreNotZero() {
    var counted = CaseResult("counted", exactly: 1000)
    counted.bytesHeld = 800_000
    counted.phases[0].allocations = 0
    counted.phases[0].measureCalls = 1500
    counted.phases[0].measureNanoseconds = 250
    let text = report([counted, CaseResult("other", exactly: 2000)])
    #expect(text.contains("4.00G 0 200 1.50 25%"))
    #expect(text.contains("2.00G n/a n/a n/a n/a"))
  }

  @Test func speedUpStandsBesideTheControlAndTooManyThreadsAreFlagged() {
    let text = report([CaseResult("a", exactly: 900), CaseResult("a", exactly: 600, threads: 4)]) {
      $0.scenes[0].controls = [
        ControlResult(threads: 1, samples: [[200]]), ControlResult(threads: 4, samples: [[100]]),
      ]
    }
    #expect(text.contains("1.50× 38% (control) 2.00× 50%"))
    #expect(text.contains("4 threads are more than the 2 cores"))
  }

  @Test func aBusyMachineIsFlaggedByItsControl() {
    for (time, isFlagged) in [(190.0, true), (110, false)] {
      let text = report([CaseResult("a", exactly: 900), CaseResult("a", exactly: 600, threads: 2)]) {
        $0.scenes[0].controls = [
          ControlResult(threads: 1, samples: [[200]]), ControlResult(threads: 2, samples: [[time]]),
        ]
      }
      #expect(text.contains("On feed even the control gained little") == isFlagged)
    }
  }

  @Test func nobodyIsCalledFastestWithoutASceneThatAllRan() {
    func headline(_ scenes: [[(String, Double)]]) -> String {
      RunSummary(
        ReportData([
          RunResults(scenes.enumerated().map { SceneResult("\($0)", $1.map { CaseResult($0, exactly: $1) }) })
        ])
      ).headline
    }
    #expect(headline([[("a", 2), ("b", 3)], [("b", 1)]]) == "a is fastest on total")
    #expect(headline([[("a", 2), ("b", 3)], [("a", 2), ("c", 3)]]).hasPrefix("No overall winner"))
  }

  @Test func aFailureAtOneThreadCountIsNamed() {
    var crash = CaseResult(engine: "a", threads: 2, status: .crashed)
    crash.detail = "signal 11"
    #expect(report([CaseResult("a", exactly: 900), crash]).contains("a: at 2 threads, crashed (signal 11)."))
  }

  @Test func everyCaveatIsSaid() {
    var result = CaseResult("a", around: 1e6)
    result.phases[0].measureCalls = 7
    result.phases[2].isChecked = false
    result.phases[4].rebuildsCells = true
    let text = report([result]) {
      $0.environment.isDebugBuild = true
      $0.isInterrupted = true
      $0.engines[0].note = "Lines are broken outside the solver"
    }
    for words in [
      "debug build", "interrupted", "a: Lines are broken outside the solver.", "no referee checked resize",
      "--referee chromium",
      "lacks the edits of edit", "measured text in build,",
    ] { #expect(text.contains(words)) }
  }

  @Test(arguments: RunResults.awkward.keys.sorted()) func linesFitTheTerminal(name: String) throws {
    var run = try #require(RunResults.awkward[name])
    run.scenes = run.scenes.suffix(2)
    for width in [24, 80] {
      let lines = TerminalReport.text(for: run, width: width, color: false, isVerbose: true).split(
        separator: "\n")
      #expect(lines.allSatisfy { $0.count <= width })
    }
  }

  @Test func separateProcessesReplaceTheArithmeticControl() {
    var threaded = CaseResult("a", exactly: 600, threads: 2)
    threaded.phases[0].processSamples = [[500], [500], [500]]
    let text = report([CaseResult("a", exactly: 900), threaded]) {
      $0.scenes[0].controls = [1, 2].map { ControlResult(threads: $0, samples: [[200]]) }
    }
    #expect(["2 threads", "1.50× 75%", "2 processes", "1.80×"].allSatisfy(text.contains))
    #expect(!text.contains("(control)") && !text.contains("gained little"))
  }

  @Test func aDistrustedTimeNeverWinsAndItsReasonIsGiven() {
    var cheat = CaseResult("cheat", exactly: 1)
    cheat.unrankedReason = "it remembers frames"
    cheat.memoryUnavailableReason = "it maps its own memory"
    cheat.translatedBy = .harness
    let text = report([cheat, CaseResult("a", exactly: 100), CaseResult("b", exactly: 200)])
    for words in [
      "a wins on total", "cheat not ranked 1.00 ns (not ranked)",
      "cheat: not ranked, because it remembers frames.",
      "memory is unavailable, because it maps its own memory.", "translated cells to flexbox for cheat",
    ] { #expect(text.contains(words)) }
  }

  @Test func colourChangesNothingElse() {
    let run = RunResults.naming(everything: "a")
    let painted = TerminalReport.text(for: run, color: true, isVerbose: true)
    #expect(painted.contains("\u{1B}[1;32m"))
    #expect(
      painted.replacing(/\u{1B}\[[0-9;]*m/, with: "")
        == TerminalReport.text(for: run, color: false, isVerbose: true))
  }

}
