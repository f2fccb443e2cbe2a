import Foundation
import Testing

@testable import BenchResults

@Suite(.serialized) struct CommandLineTests {
  let bench: Bench

  init() throws { bench = try Bench() }

  private static let handTyped = """
    \u{FEFF}{ // a post\r
      "Cells": [ { "kind": "Row", "padding": "12px", "spacing": "8", "align": "CENTER", "children": [\r
        { "kind": "box", "width": 40, "height": 40 },\r
        { "kind": "text", "width": "fill", "text": "Morning walk over the bridge", }, ] } ] }
    """

  @Test func aHandTypedSceneRunsOnAllFourEngines() throws {
    let (outcome, results) = try bench.measure([
      "--scene", bench.write("my post.json", Self.handTyped), "--page", "a/b.html",
    ])
    #expect(outcome.code == 0)
    #expect(results.scenes[0].cases.map(\.engine) == ["manual", "flow", "snapshot", "flex"])
    #expect(results.scenes[0].cases.allSatisfy { $0.status == .ok })
    #expect(try bench.read("a/b.html").contains("<svg"))
    let csv = try bench.run(["report", "results.json", "--format", "csv"]).output
    #expect(csv.hasPrefix("scene,engine,phase,threads,nodes,status,median_ns,allocations,measure_calls"))
  }

  @Test(arguments: ["reference", "manual", "flow", "snapshot", "flex"])
  func framesArePrintedAsAFramesFile(engine: String) throws {
    struct Printed: Decodable { let width: Double, cells: [[[Double]]] }
    let outcome = try bench.run([
      "frames", "--engine", engine, "--scene", bench.write("post.json", Self.handTyped), "--width=200",
    ])
    let printed = try JSONDecoder().decode(Printed.self, from: Data(outcome.output.utf8))
    #expect(
      printed.width == 200 && printed.cells == [[[0, 0, 200, 64], [12, 12, 40, 40], [60, 12, 128, 40]]])
  }

  @Test func aWrittenSceneIsTheSameWorkAsItsGenerator() throws {
    #expect(try bench.run(["scene", "chat", "--cells", "3", "--output", "chat.json"]).code == 0)
    let scenes = try bench.measure([
      "--scene", "chat", "--scene", "chat.json", "--cells", "3", "--engine", "manual",
    ]).results.scenes
    #expect(scenes.map(\.title) == ["chat", "chat (2)"] && scenes[0].digest == scenes[1].digest)
  }

  @Test func listsOfCellsAndDepthsMakeASweep() throws {
    let results = try bench.measure([
      "--scene", "nested", "--cells", "1,2", "--depth", "3,5", "--engine", "manual", "--phase", "layout",
    ]).results
    #expect(results.scenes.map { [$0.cells, $0.depth] } == [[1, 3], [2, 3], [1, 5], [2, 5]])
    #expect(results["manual"]?.phases.map(\.phase) == [.layout])
  }

  @Test func everyCommandHasHelpWithAnExample() throws {
    let listed = try bench.run(["--help"]).output.split(separator: "\n").filter {
      $0.hasPrefix("  ") && !$0.hasPrefix("  -")
    }
    #expect(listed.count >= 5)
    for name in listed.map({ String($0.split(separator: " ")[0]) }) {
      let outcome = try bench.run([name, "--help"])
      #expect(outcome.code == 0 && outcome.output.contains("Example: layoutbench \(name)"), "\(name)")
    }
  }

  @Test(arguments: [
    ("--scene missing.json", "missing.json"), ("--scene empty.json", "empty"),
    ("--scene cut.json", "cut.json"),
    ("--scene deep.json", "200"), ("--scene key.json", "'width'"), ("--scene socail", "'social'"),
    ("--engine flux", "'flex'"), ("--thread 2", "'--threads'"), ("--threads 0", "from 1"),
    ("--threads 257", "256"),
    ("--width nan", "above 0"), ("--width -3", "above 0"), ("--cells", "needs a value"),
    ("--phase paint", "layout"),
    ("--scene social --cells 4000000", "limit"), ("--scene nested --depth 201", "200"),
    ("--scene chat --depth 3", "nested"),
    ("--budget 0", "above 0"), ("--output tmp", "folder"), ("stray", "stray"), ("--text pangoo", "fixed"),
  ])
  func badInputGetsOneMessageAndLeavesResultsAlone(words: String, cause: String) throws {
    try bench.write("empty.json", "")
    try bench.write("cut.json", #"{"cells": [{"kind": "bo"#)
    try bench.write("key.json", #"{"cells": [{"kind": "box", "widht": 3}]}"#)
    let opening = String(repeating: #"{"kind": "row", "children": ["#, count: 400)
    try bench.write("deep.json", #"{"cells": ["# + opening + String(repeating: "]}", count: 401))
    try bench.write("results.json", "earlier")
    let outcome = try bench.run(
      ["run", "--allow-debug", "--output", "results.json"] + words.components(separatedBy: " "))
    let messages = outcome.errors.split(separator: "\n").filter { $0.hasPrefix("error: ") }
    #expect(outcome.code == 1 && outcome.output.isEmpty)
    #expect(messages.count == 1 && messages[0].contains(cause), "\(outcome.errors)")
    #expect(try bench.read("results.json") == "earlier")
  }

  @Test func aRunThatComparesNothingFails() throws {
    #expect(
      try bench.measure(["--scene", "squeeze", "--cells", "1", "--engine", "manual"]).outcome.code == 5)
  }

  #if DEBUG
    @Test func aDebugBuildRefusesToTimeUnlessForcedAndThenSaysSo() throws {
      let refusal = try bench.run(["run"])
      #expect(refusal.code == 1 && refusal.errors.contains("--allow-debug"))
      #expect(try bench.measure(["--engine", "manual"]).results.environment.isDebugBuild)
    }
  #endif
}
