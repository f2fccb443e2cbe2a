import BenchResults
import BenchScenes
import BenchTestSupport
import Foundation
import Testing

/// The two promises: programs written for the first release keep working, and its files keep opening.
@Suite struct FirstReleaseTests {
  private func sample(_ name: String) -> String {
    packageRoot.appendingPathComponent("Tests/Releases/0.1.0/\(name)").path
  }

  @Test(arguments: [
    ["social", "manual"], ["gallery", "flex"], ["squeeze", "flex"], ["callouts", "snapshot"],
    ["sections", "flow"],
    ["masonry", "flow"],
  ])
  func itsScenesOpenWholeAndKeepTheirFrames(names: [String]) throws {
    let bench = try Bench()
    let scene = sample("\(names[0]).scene.json")
    let original = try String(contentsOfFile: scene, encoding: .utf8)
    #expect(try bench.run(["scene", scene]).output == original)
    #expect(try bench.run(["scene", names[0], "--cells", "3"]).output == original)
    #expect(
      try bench.run(["frames", "--engine", names[1], "--scene", scene, "--output", "now.json"]).code == 0)
    let now = try FramesFile.read(path: bench.path("now.json")).cells.joined()
    let then = try FramesFile.read(path: sample("\(names[0]).frames.json")).cells.joined()
    #expect(now.elementsEqual(then) { $0.agrees(with: $1) })
  }

  @Test func itsResultsOpenWhole() throws {
    let stored = try Data(contentsOf: URL(fileURLWithPath: sample("results.json")))
    let rewritten = try ResultsFile.data(for: ResultsFile.read(path: sample("results.json")))
    func holds(_ old: Any, in new: Any?) -> Bool {
      switch (old, new) {
      case (let old as [String: Any], let new as [String: Any]): old.allSatisfy { holds($1, in: new[$0]) }
      case (let old as [Any], let new as [Any]): old.count == new.count && zip(old, new).allSatisfy(holds)
      default: "\(old)" == "\(new ?? "")"
      }
    }
    #expect(
      try holds(JSONSerialization.jsonObject(with: stored), in: JSONSerialization.jsonObject(with: rewritten))
    )
    for format in ["terminal", "markdown", "html", "csv", "json", "svg"] {
      let outcome = try Bench().run(["report", sample("results.json"), "--format", format])
      #expect(outcome.code == 0 && outcome.output.contains("manual"), "\(format): \(outcome.errors)")
    }
  }

  /// Its counts were taken in release, so a debug build can only open it and say that they do not compare.
  @Test func itsBaselineOpens() throws {
    let outcome = try Bench().run([
      "gate", "--baseline", sample("baseline.json"), "--engine", "manual", "--allow-debug", "--timeout",
      "120",
    ])
    #expect(outcome.code == 5 && outcome.errors.contains("release"), "\(outcome)")
  }

  @Test func aPluginBuiltWithItsHeaderRuns() throws {
    let bench = try Bench()
    try TestPlugin.run(["clang", "-shared", "-fPIC", sample("engine.c"), "-lm", "-o", bench.path("mine.so")])
    let (outcome, results) = try bench.measure([
      "--plugin", "mine.so", "--engine", "mine", "--scene", "nested", "--cells", "4", "--threads", "1,2",
    ])
    #expect(outcome.code == 0 && results.scenes[0].cases.map(\.status) == [.ok, .ok])
  }
}
