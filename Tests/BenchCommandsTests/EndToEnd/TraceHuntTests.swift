import BenchScenes
import BenchTestSupport
import Foundation
import LayoutEngine
import Testing

@Suite struct TraceHuntTests {
  let bench: Bench

  init() throws { bench = try Bench() }

  private func engine(forgetting kind: String?) throws -> [String] {
    let plugin = try TestPlugin.build(
      "forgetful.c", defining: kind.map { ["FORGETS=LB_NODE_\($0)"] } ?? [],
      in: bench.folder)
    return ["--plugin", plugin, "--engine", "forgetful"]
  }

  private func expectSmallAndReproduced(_ stem: String, _ outcome: Bench.Outcome, engine: [String]) throws {
    try #require(outcome.code == 3 && outcome.output.contains("gives a stale frame"), "\(outcome)")
    let scene = try SceneFile.read(path: bench.path(stem + ".json"))
    let steps = try #require(scene.trace).steps
    var tree = try TraceTree(scene.element(ofCell: 0))
    for change in steps.joined() { try tree.apply(change) }
    #expect(steps.count <= 3 && tree.boxes.count <= 6, "\(outcome.output)")
    #expect(try bench.read(stem + ".html").contains("After 1 step"))
    let command = try #require(outcome.output.components(separatedBy: "Reproduce: ").last)
    #expect(try bench.run(["-c", command], executable: "sh").code == 3)
    let run = try bench.run(
      ["run", "--allow-debug", "--scene", stem + ".json", "--phase", "replay", "--referee", "reference"]
        + engine)
    #expect(run.code == 3 && run.output.contains("its own fresh layout"), "\(run)")
  }

  @Test(arguments: ["STYLE", "CONTENT", "INSERT", "MOVE", "REMOVE"])
  func randomTracesFindEachMissedMark(kind: String) throws {
    let engine = try engine(forgetting: kind)
    let outcome = try bench.run(["hunt", "--seconds", "300"] + engine)
    try expectSmallAndReproduced("forgetful-mismatch-1", outcome, engine: engine)
    #expect(outcome.output.contains(kind.lowercased()))
  }

  @Test func aTraceOfTheSuiteShrinks() throws {
    let engine = try engine(forgetting: "INSERT")
    let outcome = try bench.run(["hunt", "--shrink", "editor_typing", "--cells", "1000"] + engine)
    try expectSmallAndReproduced("editor_typing-shrunk", outcome, engine: engine)
  }

  @Test func anEngineThatMissesNoMarkYieldsNothing() throws {
    let outcome = try bench.run(["hunt", "--seconds", "1"] + engine(forgetting: nil))
    #expect(outcome.code == 0 && outcome.output.contains(/no mismatch on \d+ trees/), "\(outcome)")
  }
}
