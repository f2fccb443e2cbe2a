import BenchResults
import BenchScenes
import BenchSupport
import BenchTestSupport
import Foundation
import LayoutEngine
import Testing

@testable import BenchHarness

private let regenerates = ProcessInfo.processInfo.environment["LAYOUTBENCH_REGENERATE"] == "1"

@Suite struct ConformanceSuiteTests {
  /// Every script whose frames are stored, without any answer.
  private func expectations() throws -> [BenchScenes.Expectation] {
    let sets = ConformanceSet.all.filter(\.isCSS).map {
      SceneChoice(
        source: .file($0.scene), cells: nil, depth: nil, seed: ConformanceSet.seed, direction: nil, width: nil
      )
    }
    let options = RunOptions(engines: [], settings: Settings())
    let suite = Suite(scenes: [], options: options, choseThreads: false, chosePhases: false)
    return try (sets + SceneChoice.cssDefaults(like: sets[0])).map {
      BenchScenes.Expectation(script: try suite.plan(for: $0).script)
    }
  }

  @Test(.disabled(if: regenerates)) func everyStepHasStoredFrames() throws {
    for var expectation in try expectations() {
      StoredFrames.fill(&expectation)
      #expect(
        expectation.script.steps.count > 5 && expectation.stepsWithoutAnswer == [],
        "the cells of \(expectation.script.scene.name) changed. frames.txt says how to regenerate their frames."
      )
    }
  }

  /// Another version of Chromium may depart on a few.
  @Test(.enabled(if: runsSlowTests && !regenerates)) func chromiumStillGivesTheStoredFrames() throws {
    for var script in try expectations().map(\.script) {
      // Each width costs a start of the browser.
      script.steps.removeAll { $0.viewport.width != ConformanceSet.width }
      var (stored, live) = (BenchScenes.Expectation(script: script), BenchScenes.Expectation(script: script))
      StoredFrames.fill(&stored)
      try live.ask(ChromiumReferee())
      let states = StoredFrames.keys(in: live.script).map(\.state)
      let same = states.count {
        stored.answer(for: $0)?.elementsEqual(live.answer(for: $0)!) { $0.agrees(with: $1) } == true
      }
      #expect(100 * same >= 98 * states.count, "\(live.script.scene.name)")
    }
  }

  @Test(.enabled(if: regenerates)) func regenerateStoredFrames() throws {
    func text(_ frame: Frame) -> String {
      frame.numbers.map { $0 == 0 ? "" : Format.plain(Double($0), places: 2) }.joined(separator: ",")
    }
    var lines: [String] = []
    for var live in try expectations() {
      try live.ask(ChromiumReferee())
      lines += StoredFrames.keys(in: live.script).map {
        ([$1] + live.answer(for: $0)!.map(text)).joined(separator: " ")
      }
    }
    let file = packageRoot.appendingPathComponent("Sources/BenchCData/Files/frames.txt")
    let version = try #require(TestPlugin.run(["chromium", "--version"]).firstMatch(of: /Chromium \d+/)?.0)
    let comment = try String(contentsOf: file, encoding: .utf8).split(separator: "\n").prefix {
      $0.hasPrefix("#")
    }
    .map { String($0.replacing(/Chromium \d+/, with: version)) }
    try ((comment + lines.uniqued()).joined(separator: "\n") + "\n").write(
      to: file, atomically: true, encoding: .utf8)
  }
}
