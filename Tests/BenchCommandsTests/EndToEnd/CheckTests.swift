import BenchTestSupport
import Foundation
import Testing

@Suite(.serialized) struct CheckTests {
  private struct Score: Decodable {
    let name: String
    let right, wrong, unsupported, unchecked: Int
    let scenes: [Score]?

    var counts: [Int] { [right, wrong, unsupported, unchecked] }
  }

  private let bench: Bench

  /// Of the 30 cells, 7 have a box that is 5 wide. The plugins below go wrong on those.
  init() throws {
    bench = try Bench()
    let cells = (0..<30).map { index in
      #"{"kind": "column", "children": [{"kind": "box", "width": \#(index % 4 == 3 ? "5" : #""fill""#), "height": 20}]}"#
    }
    try bench.write("cells.json", #"{"cells": [\#(cells.joined(separator: ","))]}"#)
    try bench.write("more.json", #"{"cells": [\#(cells[0]), {"kind": "row"}, \#(cells[3]), \#(cells[0])]}"#)
  }

  private func check(_ words: [String]) throws -> (outcome: Bench.Outcome, score: Score) {
    struct File: Decodable { let engines: [Score] }
    let outcome = try bench.run(["check", "--format", "json"] + words)
    return (
      outcome,
      try #require(
        try? JSONDecoder().decode(File.self, from: Data(outcome.output.utf8)).engines.first, "\(outcome)")
    )
  }

  /// `stack.c` makes every box fill.
  private func plugin(_ macros: String...) throws -> [String] {
    ["--engine", "stack", "--plugin", try TestPlugin.build("stack.c", defining: macros, in: bench.folder)]
  }

  @Test func aPluginThatIsWrongInSevenOfThirtyCellsScoresSo() throws {
    let stack = try plugin()
    let (outcome, score) = try check(stack + ["--scene", "cells.json", "--threads", "1,2"])
    #expect(outcome.code == 3 && score.counts == [23, 7, 0, 0])
    let text = try bench.run(["check", "--scene", "cells.json", "--output", "scores.xml"] + stack).output
    #expect(text.contains("cells[3].children[0] (box) is [0, 0, 390, 20], not [0, 0, 5, 20]"), "\(text)")
    #expect(
      text.contains(#"Its style: {"kind":"box","width":5"#)
        && text.contains(#"Its parent's: {"kind":"column"}"#))
    #expect(try bench.read("scores.xml").contains(#"tests="30" failures="7""#))
  }

  @Test func anEngineGetsTheCellsThatItSupports() throws {
    #expect(try check(plugin() + ["--scene", "more.json"]).score.counts == [2, 1, 1, 0])
  }

  @Test func aCrashCostsOnlyTheCellsThatCauseIt() throws {
    let crashing = try plugin(
      "ON_LAYOUT=for (uint32_t s = first; s < first + count; s++) { const Context *c = opaque; "
        + "if (lb_node(c->scene, lb_cell(c->scene, c->slots[s].cell)->first_node + 1)->width.value == 5) abort(); }"
    )
    let (outcome, score) = try check(crashing + ["--scene", "cells.json"])
    #expect(score.counts == [23, 7, 0, 0] && outcome.output.contains("crashed: "))
  }

  @Test func aCrashThatNeedsSeveralCellsIsNotLost() throws {
    let (outcome, score) = try check(plugin("ON_LAYOUT=if (count > 20) abort()") + ["--scene", "cells.json"])
    #expect(score.wrong == 30 && outcome.output.contains("in a group of 30 cells"))
  }

  @Test func expectedFailuresHoldAScore() throws {
    let held = ["--scene", "cells.json", "--expected", "failures.json"]
    let stack = try plugin()
    #expect(try bench.run(["check"] + held + stack).code == 1)
    #expect(try check(held + stack + ["--update-expected"]).outcome.code == 0)
    #expect(try check(held + stack).outcome.code == 0)
    #expect(try check(held + plugin("ON_LAYOUT=width += 1")).outcome.code == 3)
  }

  @Test func wrongFramesThatAreExpectedExcuseNoCrash() throws {
    let held = ["--scene", "cells.json", "--expected", "failures.json"]
    let (wrong, crashing) = (
      try plugin("ON_LAYOUT=width += 1"), try plugin("ON_LAYOUT=if (count > 20) abort()")
    )
    #expect(try check(held + wrong + ["--update-expected"]).outcome.code == 0)
    #expect(try check(held + crashing).outcome.code == 3)
    #expect(try check(held + crashing + ["--update-expected"]).outcome.code == 0)
    #expect(try check(held + crashing).outcome.code == 0)
  }

  /// The first check waits in its layout until the second has written the file.
  @Test func twoUpdatesAtOnceKeepBothEntries() throws {
    let update = ["check", "--expected", "failures.json", "--update-expected", "--timeout", "120", "--scene"]
    let waiting = try plugin(
      #"ON_LAYOUT=fclose(fopen("began", "w")); while (access("failures.json", F_OK)) usleep(9000)"#)
    let first = try bench.start(update + ["cells.json"] + waiting)
    while first.isRunning, (try? bench.read("began")) == nil { usleep(9000) }
    #expect(try bench.run(update + ["more.json"] + plugin()).code == 0)
    first.waitUntilExit()
    let text = try bench.read("failures.json")
    #expect(text.contains(#""cells""#) && text.contains(#""more""#), "\(text)")
  }

  @Test func anEngineThatIsWrongOnlyAfterAResizeIsWrongOnTheSuite() throws {
    let faulty = try Bench(Bench.faulty)
    faulty.environment["LAYOUTBENCH_CHROMIUM"] = "/nowhere"
    let outcome = try faulty.run([
      "check", "--engine", "stale-flexbox", "--phase", "layout,resize", "--format", "json",
    ])
    struct File: Decodable { let engines: [Score] }
    let score = try JSONDecoder().decode(File.self, from: Data(outcome.output.utf8)).engines[0]
    #expect(outcome.code == 3 && score.scenes?.first { $0.name == "flexbox" }?.counts == [0, 100, 0, 0])
  }

  @Test func cellsWithoutARefereeNeverPass() throws {
    bench.environment["LAYOUTBENCH_CHROMIUM"] = "/nowhere"
    let (outcome, score) = try check([
      "--engine", "flex", "--scene", "squeeze", "--cells", "3", "--seed", "2",
    ])
    #expect(
      outcome.code == 5 && score.counts == [0, 0, 0, 3] && outcome.errors.contains("--referee chromium"))
  }

  @Test func theConformanceSuiteNeedsNoBrowser() throws {
    bench.environment["PATH"] = "/nowhere"
    let score = try check(["--engine", "flex", "--phase", "layout"]).score
    let scenes = Dictionary(uniqueKeysWithValues: try #require(score.scenes).map { ($0.name, $0) })
    #expect(score.unchecked == 0 && scenes["flexbox"]?.right == 100 && scenes["stacks"]?.right == 100)
    #expect(Double(score.wrong) < 0.01 * Double(score.right), "\(score.counts)")
    #expect(try bench.run(["check", "--width", "100"]).errors.contains("--scene"))
  }

  @Test func theExportedSuiteIsTheSame() throws {
    #expect(try bench.run(["check", "--export-suite", "suite"]).code == 0)
    let files = ["--scene", "suite/flexbox.scene.json", "--frames", "suite/flexbox.frames.json"]
    #expect(try check(["--engine", "flex", "--phase", "layout"] + files).score.counts == [100, 0, 0, 0])
  }

  @Test func twoBuildsOfOnePluginRunSideBySide() throws {
    let library = try TestPlugin.build("stack.c", in: bench.folder)
    try bench.write(
      "one.json",
      #"{"cells": [{"kind": "column", "children": [{"kind": "box", "width": "fill", "height": 20}]}]}"#)
    let (outcome, results) = try bench.measure([
      "--plugin", "before=\(library)", "--plugin", "after=\(library)", "--engine", "before,after", "--scene",
      "one.json",
    ])
    #expect(
      outcome.code == 0
        && results.scenes[0].cases.map { "\($0.engine) \($0.status)" } == ["before ok", "after ok"])
    #expect(try bench.run(["list", "--plugin", "flex=\(library)"]).errors.contains("duplicate engine name"))
  }
}
