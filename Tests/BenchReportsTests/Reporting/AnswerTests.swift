import BenchSupport
import BenchTestSupport
import Foundation
import Testing

@testable import BenchReports
@testable import BenchResults

@Suite struct AnswerTests {
  /// Each scene has 100 cells, and the engines a, b and c take these nanoseconds for one of them.
  func run(_ scenes: KeyValuePairs<String, [Double]>, text: String = "fixed") -> RunResults {
    var run = RunResults(
      scenes.map { name, times in
        SceneResult(name, zip("abc", times).map { CaseResult("\($0)", exactly: $1 * 100) }, cells: 100)
      })
    run.settings.textSystem = text
    return run
  }

  var bothTexts: [RunResults] {
    var real = run(["feed": [100_000, 90_000, 200_000]], text: "pango")
    for index in 0..<3 { real.scenes[0].cases[index].phases[0].measureNanoseconds = 8e6 }
    var fixed = run(["feed": [1000, 4000, 80_000]])
    fixed.engines[0].summary = "SwiftUI's model: a parent proposes"
    return [fixed, real]
  }

  func short(_ runs: [RunResults]) throws -> String {
    try #require(try ReportFormat.terminal.text(for: ReportData(runs)))
  }

  @Test func theAnswerGivesBothEndsInFewLines() throws {
    let text = try short(bothTexts)
    #expect(
      text.squeezed.hasPrefix("One cell takes 90.0 µs to 200 µs with real text, so 41 to 92 fit into a frame")
    )
    for words in [
      "Text sizes cached: a is fastest on total.", "The slowest, c, takes 80.0×.",
      "Text measured afresh by pango: b is fastest on total.", "Text dominates, at 80% of the time",
      "b and a are within 25%", "Layout alone drops no frame at 120 Hz. With c on feed, a cell takes 200 µs",
      "a SwiftUI's model 1.00 µs 1.00× 8,330 100 µs 1.11× 83", "total is building the tree",
    ] { #expect(text.squeezed.contains(words)) }
    #expect(text.split(separator: "\n").count < 25 && !text.contains("No real text"))
    #expect(try short([bothTexts[0]]).contains("No real text was measured."))
  }

  @Test func everyFormatNamesItsTextAndNoneMixesThem() throws {
    let data = ReportData(bothTexts)
    let rows = try #require(try ReportFormat.csv.text(for: data)).split(separator: "\n")
    #expect(rows[0].contains(",text,cold,") && rows.count { $0.contains(",pango,false,") } == 3)
    let names = try #require(try ReportFormat.bencher.text(for: data))
    #expect(
      names.contains("\"feed/a/total/threads:1\"") && names.contains("feed/a/total/threads:1/text:pango"))
    let catalogue = ChartCatalogue(data)
    for chart in catalogue.charts {
      #expect(chart.draw(720).description.contains(chart.name.hasSuffix("pango") ? "afresh" : "sizes cached"))
    }
    #expect(try catalogue.charts(matching: "ranking").map(\.name) == ["ranking-feed"])
    #expect(throws: UserError.self) { try catalogue.charts(matching: "compare") }
    var options = ReportOptions()
    options.texts = ["pango"]
    #expect(try chart("ranking", of: bothTexts, options: options).title.hasPrefix("feed: b wins"))
  }

  @Test func aSlowCellDropsFrames() throws {
    #expect(
      try short([run(["feed": [1000, 1e6]])]).squeezed.contains("new screen drops a frame at 120 Hz with b."))
  }

  @Test func aScrollLeadsWithItsSlowFrames() throws {
    var scrolled = run(["feed": [1000, 2000]])
    for (index, slowest) in [5e5, 2e7].enumerated() {
      scrolled.scenes[0].cases[index].phases[0].phase = .scroll
      scrolled.scenes[0].cases[index].phases[0].frameTimes = FrameTimes(
        Array(repeating: 50, count: 8) + [1e5, slowest], working: [1e5, slowest])
    }
    #expect(scrolled.scenes[0].cases[0].phases[0].frameTimes?.p50 == 1e5)
    #expect(try short([scrolled]).hasPrefix("A fast scroll drops frames at 120 Hz with b."))
    let frames = try chart("frame-times", of: [scrolled])
    #expect(frames.description.contains("a: none late · 500 µs. b: 10% late · 20.0 ms"))
    #expect(SVG.inline(frames).has("8.3 ms (120 Hz)") && SVG.inline(frames).has("16.7 ms (60 Hz)"))
  }

  @Test func aBusyHostIsInTheHeadline() throws {
    var busy = run(["feed": [1000, 2000, 67_000]])
    busy.scenes[0].cases[2].unrankedReason = CaseResult.busyHostReason
    let text = try short([busy])
    #expect(
      text.hasPrefix("The host was busy.") && text.squeezed.contains("c host busy") && !text.contains("67"))
    #expect(try chart("overall", of: [busy]).title.contains("the host was busy"))
  }

  @Test func aMeanNamesTheScenesThatDominateIt() throws {
    let cliffs = run(["p": [10, 20], "q": [10, 20], "r": [10, 20], "wrap": [10, 320]])
    let words = "wrap (32.0×) dominates the mean of b ÷ a: it is 4.00×, and 2.00× over the rest."
    #expect(try short([cliffs]).squeezed.contains(words))
    for name in ["overall", "suites"] { #expect(try chart(name, of: [cliffs]).description.contains(words)) }
    #expect(try !short([run(["p": [10, 20], "q": [10, 30], "r": [10, 50]])]).contains("dominate"))
    #expect(try !short([run(["p": [10, 20], "q": [10, 200], "r": [10, 9000]])]).contains("dominate"))
  }

  @Test(arguments: 1...20 as ClosedRange<UInt64>) func theSameScenesDominateInBothDirections(seed: UInt64)
    throws
  {
    var random = SeededRandom(seed: seed)
    let terms = (0..<random.int(in: 1...9)).map { index -> MeanRatio.Term in
      ("\(index)", Estimate(logarithm: UncertainValue(value: pow(random.unit(), 4) * 6, error: nil)))
    }
    let named = MeanRatio(terms)?.dominance?.scenes.map(\.scene) ?? []
    let inverse =
      MeanRatio(terms.map { ($0.scene, $0.ratio.reciprocal) })?.dominance?.scenes.map(\.scene) ?? []
    #expect(named == inverse.reversed() && named.count < terms.count)
  }

  @Test func filesCombineByScene() throws {
    let files = [run(["p": [1, 2], "q": [1, 2, 3]]), run(["q": [5, 6], "r": [7, 8]])]
    let report = MarkdownReport(ReportData(files))
    #expect(["| p | **100 ns**", "| q | **500 ns**", "| r | **700 ns**"].allSatisfy(report.times.contains))
    #expect(report.times.contains("An earlier file has other engines or other work on q."))
    #expect(report.suites.contains("3/3 right"))
  }

  @Test func eachLeadCoversTheScenesThatThePairGetsRight() throws {
    var fixed = run(["p": [10, 20, 40], "q": [10, 80, 10]])
    fixed.scenes[1].cases[2] = fixed.scenes[1].cases[2].differing()
    let text = try MarkdownReport(ReportData([fixed, run(["p": [10, 11, 12]], text: "pango")])).leads
    #expect(text.contains("| all scenes (2) | text sizes cached | 4.00× (least 2.00×) | 4.00× (on 1 of 2) |"))
    #expect(text.contains("| all scenes (1) | text measured afresh by pango | 1.10× | 1.20× |"))
  }
}
