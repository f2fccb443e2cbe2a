import BenchSupport
import BenchTestSupport
import Foundation
import FoundationXML
import Testing

@testable import BenchReports
@testable import BenchResults

func chart(_ name: String, of runs: [RunResults], options: ReportOptions = ReportOptions()) throws -> Canvas {
  try ChartCatalogue(ReportData(runs, options: options)).charts(matching: name)[0].standalone()
}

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
    head.engines[1].version = "2.1"
    let charts = ChartCatalogue([.sweep(engines: ["a", "b"]), head]).charts
    #expect(Set(charts.map(\.kind)) == Set(Chart.Kind.allCases).subtracting([.frameTimes, .scores, .counts]))
    for svg in charts.map(\.svg) {
      #expect((try? XMLDocument(xmlString: svg)) != nil)
      #expect(
        [
          "<title>", "<desc>", "prefers-color-scheme:dark", "Test processor · 2 cores", "Engines: a, b 2.1.",
          "Frames checked against the reference",
        ].allSatisfy(svg.has))
    }
  }

  @Test func titlesStateTheFinding() throws {
    #expect(try chart("ranking", of: [run([300, 100])]).title == "feed: b wins; a takes 3.00× as long")
    #expect(try chart("overall", of: [run([100, 100])]).title == "a and b tie on total")
    #expect(
      try chart("compare", of: [run([1e6, 1e6]), run([1.5e6, 1e6])]).title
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

  @Test func theOverallChartNamesTheScenesThatItLeavesOut() throws {
    var run = run([100, 200])
    run.scenes.append(SceneResult("hard", [CaseResult("a", exactly: 1e9)]))
    let overall = try chart("overall", of: [run])
    #expect(overall.title == "a is fastest on total; b takes 2.00× as long")
    #expect(overall.description.contains("Left out of the mean: hard, where b is not ranked."))
  }

  @Test func aReferenceKeepsTheDirectionAndATitleGoesFirst() throws {
    var options = ReportOptions()
    (options.reference, options.title) = ("b", "Tea")
    let overall = try chart("overall", of: [run([100, 400])], options: options)
    #expect(overall.title == "Tea")
    #expect(overall.description.hasPrefix("a is fastest on total; b takes 4.00× as long."))
    #expect(overall.description.contains("as a multiple of b's, with 95% intervals; less is better"))
    #expect(overall.description.contains("a: 4.00× faster. b: reference."))
  }

  @Test func theSuitesChartJoinsRunsAndMarksWrongFrames() throws {
    var feeds = run([100, 400])
    feeds.scenes[0].suite = "feeds"
    var captures = RunResults([
      SceneResult("one", [CaseResult("a", exactly: 100), CaseResult("b", exactly: 200).differing()]),
      SceneResult("two", [CaseResult("a", exactly: 100), CaseResult("b", exactly: 800)]),
    ])
    for index in 0...1 { captures.scenes[index].suite = "captures" }
    var options = ReportOptions()
    options.reference = "b"
    let suites = try chart("suites", of: [feeds, captures], options: options)
    #expect(suites.title == "a gets all 3 scenes right")
    for words in [
      "a on feeds: 4.00× faster, 1/1 right.", "a on captures: 4.00× faster, 2/2 right.",
      "b on captures: reference (wrong), 1/2 right, 99.9% of nodes.",
      "although some of its frames there are wrong",
    ] { #expect(suites.description.contains(words)) }
  }

  @Test func theTrendMarksItsSteps() throws {
    let runs = [100, 101, 100, 132, 133, 132, 99].enumerated().map { run([$1, 100], commit: "\($0)") }
    let trend = try chart("trend", of: runs)
    #expect(trend.title == "feed: 2 steps in 7 runs; the largest is a −25% at 6")
    #expect(trend.description.contains("Steps: a −25% at 6 and a +32% at 3."))
    #expect(SVG.inline(trend).has(">+32%</text>"))
  }

  @Test func aPhaseIsNotComparedAcrossMeasuringMethods() throws {
    var runs = [RunResults](
      repeating: RunResults([SceneResult("feed", [CaseResult("a", around: 1e6)])]), count: 2)
    (runs[0].settings.measuringMethod, runs[1].settings.measuringMethod) = (.first, .current)
    var options = ReportOptions()
    options.phase = .resize
    for kind in ["trend", "compare"] {
      #expect(throws: Never.self) { try chart(kind, of: runs) }
      #expect(throws: UserError.self) { try chart(kind, of: runs, options: options) }
    }
  }

  @Test(arguments: [348.0, 720]) func errorBarsAtOneThreadCountStandApart(width: Double) throws {
    var run = RunResults.sweep(engines: (1...12).map { "e\($0)" })
    run.scenes.removeLast(2)
    let bars = try ChartCatalogue([run]).charts(matching: "threads")[0].draw(width).shapes.compactMap {
      shape in
      if case .line(let ends, let stroke) = shape, stroke.width == 1.3, Palette.colors.contains(stroke.color)
      {
        ends[0].x
      } else {
        nil
      }
    }.sorted()
    #expect(bars.count == 24 && zip(bars, bars.dropFirst()).allSatisfy { $1 - $0 >= 3 })
  }

  @Test func anAbsentChartSaysWhatItNeeds() {
    let error = #expect(throws: UserError.self) { try chart("threads", of: [run([1])]) }
    #expect(error?.description.contains("--threads 1,2") == true)
  }

  @Test func theSidesOfAGateAreComparedInPairs() throws {
    let drift = [1, 2, 1.2, 1.9, 1.1, 1.6]
    var runs = [1e6, 1.1e6].map { time in
      RunResults([SceneResult("feed", [CaseResult("e", (drift + drift + drift + drift).map { [$0 * time] })])]
      )
    }
    #expect(try chart("compare", of: runs).title == "No clear change in 1 case")
    for index in runs.indices { runs[index].settings.pairing = "one gate" }
    #expect(try chart("compare", of: runs).title.hasPrefix("Head is slower in 1"))
  }

  @Test func theCompareChartShowsTheGatesVerdicts() throws {
    func sides(_ time: Double, allocations: Int = 10) -> [RunResults] {
      zip([1e6, time], [10, allocations]).map { time, allocations in
        var result = CaseResult("e", exactly: time)
        result.phases[0].allocations = allocations
        return RunResults([SceneResult("feed", [result])])
      }
    }
    #expect(try chart("compare", of: sides(1.02e6)).title == "No clear change in 1 case")
    var strict = sides(1.02e6)
    strict[1].settings.gate = Settings.Gate(thresholds: ["time": 0.01], limits: [], phases: nil)
    #expect(try chart("compare", of: strict).title.hasPrefix("Head is slower in 1"))
    let allocating = try chart("compare", of: sides(1e6, allocations: 11))
    #expect(
      allocating.title.hasPrefix("Head is worse in 1") && SVG.inline(allocating).has("allocations grew"))
    // The gate measures a change against at least 5 µs, so 100 ns more is 2%.
    let brief = [100.0, 200].map { RunResults([SceneResult("feed", [CaseResult("e", exactly: $0)])]) }
    #expect(try chart("compare", of: brief).title == "No clear change in 1 case")
  }
}
