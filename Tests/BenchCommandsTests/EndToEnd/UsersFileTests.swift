import BenchResults
import Foundation
import Testing

@Suite struct UsersFileTests {
  private let scene = #"{"cells": [{"kind": "box", "height": 10}]}"#

  @Test(arguments: [
    "run --allow-debug --scene in.json --output", "run --allow-debug --scene social,in.json --page",
    "frames --engine manual --scene in.json --output", "scene in.json --output",
    "run --allow-debug --scene social --frames in.json --output", "gate --baseline in.json --output",
    "compare in.json in.json --output", "baseline --scene in.json --output", "merge in.json --output",
  ])
  func noCommandOverwritesItsInput(command: String) throws {
    let bench = try Bench()
    try bench.write("in.json", scene)
    try FileManager.default.createSymbolicLink(
      atPath: bench.path("link.json"), withDestinationPath: "in.json")
    for output in ["in.json", "link.json"] {
      let outcome = try bench.run(command.components(separatedBy: " ") + [output])
      #expect(outcome.code == 1 && outcome.errors.contains("would overwrite in.json"), "\(outcome.errors)")
      #expect(try bench.read("in.json") == scene)
    }
  }

  @Test(arguments: ["run --output x --page ./x", "gate --base main --save out --output out/head.json"])
  func twoOutputsNeedTwoFiles(command: String) throws {
    let outcome = try Bench().run(command.components(separatedBy: " "))
    #expect(outcome.code == 1 && outcome.errors.contains("would overwrite"), "\(outcome.errors)")
  }

  @Test func aClosedPipeCostsNeitherFilesNorTheExitCode() throws {
    let bench = try Bench()
    let script = """
      { "$0" run --allow-debug --engine manual --scene social --cells 2 --threads 1 --budget 0.01 --timeout 120 \\
          --output r.json --page r.html 2>&1; echo $? > code; } | true
      """
    _ = try bench.run(["-c", script, Bench.layoutbench], executable: "sh")
    #expect(try bench.read("code") == "0\n")
    #expect(try ResultsFile.read(path: bench.path("r.json"))["manual"]?.status == .ok)
    #expect(try bench.read("r.html").contains("manual"))
    #expect(try FileManager.default.contentsOfDirectory(atPath: bench.path("tmp")) == [])
  }

  @Test func aDeepSceneIsWrittenUnderASmallStackLimit() throws {
    let outcome = try Bench().run(
      [
        "-c", #"ulimit -s 512; exec "$0" scene nested --depth 120 --cells 1 --as flexbox"#, Bench.layoutbench,
      ], executable: "sh")
    #expect(outcome.code == 0 && outcome.output.contains("flex-direction"), "\(outcome.errors.prefix(300))")
  }

  @Test func aWriteThatFailsNamesTheCauseAndLeavesTheEarlierFile() throws {
    let bench = try Bench()
    try bench.write("out.json", "earlier")
    let outcome = try bench.run(
      ["-c", #"ulimit -f 8; exec "$0" scene social --output out.json"#, Bench.layoutbench], executable: "sh")
    #expect(outcome.code == 1 && outcome.errors.contains("'out.json': File too large"), "\(outcome.errors)")
    #expect(try bench.read("out.json") == "earlier")
    #expect(
      try FileManager.default.contentsOfDirectory(atPath: bench.folder.path).allSatisfy { !$0.hasPrefix(".") }
    )
  }

  @Test func aProjectThatCannotBeWrittenWholeIsNotLeftInTheWay() throws {
    let bench = try Bench()
    let outcome = try bench.run(
      ["-c", #"ulimit -f 8; exec "$0" init mine --c"#, Bench.layoutbench], executable: "sh")
    #expect(outcome.code == 1 && outcome.errors.contains("File too large"), "\(outcome.errors)")
    #expect(try bench.run(["init", "mine", "--c"]).code == 0)
  }

  @Test func anExtensionThatACommandCannotWriteGetsAWarning() throws {
    let bench = try Bench()
    let (measured, _) = try bench.measure(["--engine", "manual"])
    #expect(!measured.errors.contains("cannot write"))
    for words in [["compare", "results.json", "results.json"], ["scene", "social", "--cells", "1"]] {
      #expect(try bench.run(words + ["--output", "a.csv"]).errors.contains("cannot write csv"))
    }
  }

  @Test(arguments: [["v.json", "{"], ["v.xml", "<?xml"], ["v.md", "#"], ["v.txt", "case"]])
  func aComparisonTakesItsFormatFromTheExtension(file: [String]) throws {
    let bench = try Bench()
    _ = try bench.measure(["--engine", "manual"])
    _ = try bench.run(["compare", "results.json", "results.json", "--output", file[0]])
    let text = try bench.read(file[0])
    #expect(text.hasPrefix(file[1]), "\(text)")
  }
}
