import Basics
import Foundation
import Results
import SampleResults
import Testing

@testable import Charts
@testable import Graphics

@Suite struct ChartTests {
  func run(_ times: [Double], commit: String = "", digest: String = "") -> RunResults {
    var run = RunResults([SceneResult("feed", zip(["a", "b"], times).map { CaseResult($0, exactly: $1) })])
    run.environment.commit = commit
    run.environment.commitDate = "2026-01-01T0\(commit):00:00Z"
    run.scenes[0].digest = digest
    return run
  }

  @Test func everyKindIsAStandaloneAccessibleFile() {
    var head = RunResults.sweep(engines: ["a", "b"])
    head.scenes[0].cases[0] = head.scenes[0].cases[0].differing()
    let charts = ChartCatalogue([.sweep(engines: ["a", "b"]), head]).charts
    #expect(Set(charts.map(\.kind)) == Set(Chart.Kind.allCases))
    for svg in charts.map(\.svg) {
      #expect(isWellFormed(svg))
      #expect(
        ["<title>", "<desc>", "prefers-color-scheme:dark", "Test processor · 2 cores"].allSatisfy(svg.has))
    }
  }

  @Test func titlesStateTheFinding() throws {
    #expect(try chart("ranking", of: [run([300, 100])]).title == "feed: b wins; a takes 3.00× as long")
    #expect(try chart("overall", of: [run([100, 100])]).title == "a and b tie on total")
    #expect(
      try chart("compare", of: [run([100, 100]), run([150, 100])]).title
        == "Head is slower in 1 and faster in 0 of 2 cases")
  }

  @Test func aFloorIsNoPartOfAFinding() throws {
    let cases = [CaseResult("a", around: 300), CaseResult("floor", around: 100)]
    var run = RunResults([
      SceneResult(
        "feed",
        cases + [CaseResult("a", exactly: 200, threads: 2), CaseResult("floor", exactly: 50, threads: 2)])
    ])
    run.scenes[0].cases[0].phases[8].samples = [[300], [300]]
    #expect(try chart("threads", of: [run]).title == "feed: 2 threads give 1.50×")
    #expect(try chart("phases", of: [run]).title == "feed: layout is the largest part for a")
  }

  @Test func barsStartAtZeroAndFarApartTimesGetALogScale() throws {
    func bars(_ canvas: Canvas) -> [Double] {
      canvas.shapes.compactMap { if case .rect(let rect, _, nil, 2) = $0 { rect.width } else { nil } }
    }
    let near = bars(try chart("ranking", of: [run([100, 400])]))
    #expect(near.count == 2 && abs(near[1] / near[0] - 4) < 1e-6)
    let far = try chart("ranking", of: [run([100, 100_000])])
    #expect(bars(far).isEmpty && far.description.contains("log scale"))
  }

  @Test func theFittedPowerIsTheTrueOne() throws {
    let scenes = [10, 100, 1000].map { cells in
      var scene = SceneResult(
        "feed",
        [CaseResult("a", exactly: Double(cells * 50)), CaseResult("b", exactly: Double(cells * cells))],
        cells: cells)
      scene.title = "feed \(cells)"
      return scene
    }
    #expect(
      try chart("cells", of: [RunResults(scenes)]).title
        == "feed: time grows as cells to the power 1.00 to 2.00")
  }

  @Test func theTrendFollowsCommitsAndLeavesOutOtherWork() throws {
    let runs = [
      run([400, 100], commit: "3"), run([9, 9], commit: "0", digest: "other"), run([100, 100], commit: "1"),
      run([200, 100], commit: "2"),
    ]
    let trend = try chart("trend", of: runs)
    #expect(trend.description.contains("a: 1.00× at 1, 2.00× at 2, 4.00× at 3"))
    #expect(trend.description.contains("Left out: 1 run"))
    #expect(throws: UserError.self) { try chart("compare", of: runs.prefix(2).map { $0 }) }
  }

  @Test func runsOnDifferentMachinesAreFlagged() throws {
    var other = run([100])
    other.environment.processor = "Another"
    #expect(try chart("compare", of: [other, run([100])]).description.contains("differ in machine"))
  }

  @Test func wrongFramesAreDrawnOverTheRightOnes() throws {
    let svg = try ChartCatalogue([.naming(everything: "a")]).charts(matching: "mismatch")[0].svg
    #expect(svg.has(#"<rect x="60" y="12" width="318" height="40" class="s-blue""#))
    #expect(svg.has(#"<rect x="60" y="12" width="200" height="60" class="s-bad""#))
  }

  @Test func anEngineKeepsItsLookWhoeverElseRuns() {
    let names = ["manual", "flow", "snapshot", "flex", "yoga", "kiwi"]
    let all = Palette(names.map(EngineRecord.init))
    #expect(names.allSatisfy { Palette([EngineRecord(name: $0)])[$0] == all[$0] })
    let many = (1...12).map { "engine \($0)" }
    let palette = Palette(many.map(EngineRecord.init))
    #expect(Set(many.map { "\(palette[$0].marker) \(palette[$0].isHollow)" }).count == 12)
  }

  @Test func axesHaveRoundTicksWithRoom() {
    var random = SeededRandom(seed: 3)
    for _ in 0..<500 {
      let low = pow(10, random.unit() * 12 - 3)
      let high = low * pow(10, pow(random.unit(), 3) * 8)
      let gap = 0.08 + random.unit() * 0.25
      for scale in [Scale.logarithmic(covering: [low, high], gap: gap), .linear(upTo: high, gap: gap)] {
        #expect(scale.domain.contains(low) && scale.domain.contains(high) && scale.ticks.count > 1)
        #expect(
          zip(scale.ticks, scale.ticks.dropFirst()).allSatisfy {
            scale.share(of: $1) - scale.share(of: $0) > gap * 0.99
          })
        #expect(scale.ticks.allSatisfy { abs(Double(String(format: "%.3g", $0))! - $0) <= $0 * 1e-9 })
      }
    }
  }

  @Test func anAbsentChartSaysWhatItNeeds() {
    let error = #expect(throws: UserError.self) { try chart("threads", of: [run([1])]) }
    #expect(error?.description.contains("--threads 1,2") == true)
  }

  @Test func theSidesOfAGateAreComparedInPairs() throws {
    var runs = [1000.0, 1100].map { time in
      RunResults([SceneResult("feed", [CaseResult("e", [1, 2, 1.2, 1.9, 1.1, 1.6].map { [$0 * time] })])])
    }
    #expect(try chart("compare", of: runs).title == "No clear change in 1 case")
    for index in runs.indices { runs[index].settings.pairing = "one gate" }
    #expect(try chart("compare", of: runs).title.hasPrefix("Head is slower in 1"))
  }
}
