import BenchSupport
import BenchTestSupport
import Foundation
import Testing

@testable import BenchReports
@testable import BenchResults

@Suite struct RobustnessTests {
  @Test(arguments: RunResults.awkward.keys.sorted()) func awkwardResultsRenderWithoutANonNumber(name: String)
    throws
  {
    var run = try #require(RunResults.awkward[name])
    run.scenes = Array(run.scenes.prefix(1))
    for (report, text) in try everyReport(of: [run, run]) {
      #expect(!text.hasNonNumber, "\(report)")
      if report.hasSuffix(".svg") { #expect(isWellFormed(text), "\(report)") }
    }
  }

  /// Dictionaries are seeded by their address, so two renderings in one process already differ in order.
  @Test func theSameResultsGiveTheSameBytes() throws {
    let run = RunResults.naming(everything: "a")
    let copy = try ResultsFile.results(from: ResultsFile.data(for: run), named: "")
    #expect(try everyReport(of: [run, run]) == everyReport(of: [copy, copy]))
  }

  @Test(arguments: 1...RunResults.currentVersion) func resultsOfEachReleasedVersionOpen(version: Int) throws {
    let run = try ResultsFile.read(path: fixtures.appendingPathComponent("results-v\(version).json").path)
    #expect(run.version == version)
    #expect(try text(.terminal, of: run).contains("chat: 3 cells, 31 nodes"))
    #expect(try text(.html, of: run).has("hug: yoga differs on"))
  }

  @Test func namesStayText() throws {
    let name = "=<script>\u{338}x</script>|\"'`[a](b)\n\u{1B}[2J\0../../up&"
    let run = RunResults.naming(everything: name)
    let reports = try everyReport(of: [run, run])
    for (report, text) in reports {
      #expect(!text.utf8.contains { $0 == 0x1B || $0 == 0 }, "\(report)")
      guard report.hasSuffix(".svg") else { continue }
      #expect(isWellFormed(text) && !text.has("<script"), "\(report)")
      #expect(report.wholeMatch(of: /[a-z0-9-]+\.svg/) != nil)
    }
    #expect(reports["html"]?.components(separatedBy: "script>").count == 3)
    let markdown = try #require(reports["markdown"])
    #expect(!markdown.has("<") && !markdown.has("[a](") && !markdown.has(";|") && markdown.has("\\|\"'\\`"))
    let rows = try #require(reports["csv"]).split(separator: "\n").dropFirst()
    #expect(
      rows.allSatisfy { $0.hasPrefix(#""'=<script"#) && !String($0).has(",\"=") && String($0).has(#"|""'"#) })
  }

  @Test func scenesWhoseNamesLookAlikeGetTheirOwnFiles() {
    let run = RunResults(
      ["a b", "A/B", "a-b-2", "…", "../"].map { SceneResult($0, [CaseResult("e", exactly: 1)]) })
    #expect(
      ChartCatalogue([run]).charts.filter { $0.kind == .ranking }.map(\.name)
        == ["ranking-a-b", "ranking-a-b-2", "ranking-a-b-2-2", "ranking-scene", "ranking-scene-2"])
  }

  /// For a longer run, set `LAYOUTBENCH_FUZZ_ROUNDS`.
  @Test func mutatedFilesAreRefusedOrRendered() throws {
    let rounds = ProcessInfo.processInfo.environment["LAYOUTBENCH_FUZZ_ROUNDS"].flatMap { Int($0) } ?? 150
    let original = Self.small
    let bytes = Array(try ResultsFile.data(for: original))
    let numbers = bytes.indices.dropFirst().filter {
      Self.isDigit(bytes[$0]) && ":[,".utf8.contains(bytes[$0 - 1])
    }
    let extremes = [
      "0", "1", "2", "-1", "256", "1e-320", "1e15", "3e38", "-3e38", "9007199254740992",
      "9223372036854775807", "null",
    ]
    var random = SeededRandom(seed: 11)
    var rendered = 0
    for round in 0..<rounds {
      var mutant = bytes
      for start in Set((0..<random.int(in: 1...2)).map { _ in random.pick(numbers) }).sorted(by: >) {
        let length = mutant[start...].prefix { Self.isDigit($0) || $0 == UInt8(ascii: ".") }.count
        mutant.replaceSubrange(start..<start + length, with: random.pick(extremes).utf8)
      }
      if random.chance(0.4) { mutant[random.int(in: 0...mutant.count - 1)] = UInt8(random.int(in: 0...255)) }
      do {
        let run = try ResultsFile.results(from: Data(mutant), named: "mutant")
        rendered += 1
        #expect(
          try everyReport(of: [original, run]).filter(\.value.hasNonNumber).keys.isEmpty, "round \(round)")
      } catch let error as UserError {
        #expect(error.description.hasPrefix("'mutant' "))
      }
    }
    #expect(rendered > rounds / 10)
  }

  static func isDigit(_ byte: UInt8) -> Bool { (UInt8(ascii: "0")...UInt8(ascii: "9")).contains(byte) }

  /// A small run from which nearly every kind of chart can be drawn.
  static var small: RunResults {
    var full = CaseResult("a", around: 1e4, processes: 2, passes: 1)
    full.phases.removeAll { !Phase.partsOfTotal.contains($0.phase) && $0.phase != .total }
    var first = SceneResult(
      "s", [full, CaseResult("a", exactly: 6e3, threads: 2), CaseResult("b", exactly: 9e3).differing()])
    first.drawings = [.post("some text")]
    first.controls = [1, 2].map { ControlResult(threads: $0, samples: [[100]]) }
    var second = SceneResult("s", [CaseResult("a", exactly: 5e4), CaseResult("b", exactly: 7e4)], cells: 900)
    second.title = "t"
    return RunResults([first, second])
  }
}
