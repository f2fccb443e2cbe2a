import BenchTestSupport
import Foundation
import Testing

@testable import BenchResults

@Suite(.serialized) struct HonestyTests {
  let bench: Bench

  init() throws { bench = try Bench(Bench.faulty) }

  @Test func anEngineThatIsOffByOnePointDiffersAndIsNotTimed() throws {
    let (outcome, results) = try bench.measure(["--engine", "manual,shifted"])
    let shifted = try #require(results["shifted"])
    #expect(outcome.code == 3)
    #expect(shifted.status == .differs && shifted.phases.isEmpty && shifted.mismatch?.differingNodes == 1)
    #expect(results["manual"]?.status == .ok && results["manual"]?.phases.map(\.phase) == Phase.standard)
    #expect(outcome.output.contains("cells[3]"))
  }

  @Test func anAllowedMismatchIsTimedAndStillDiffers() throws {
    let (outcome, results) = try bench.measure(["--engine", "shifted", "--allow-mismatch"])
    #expect(outcome.code == 0 && outcome.errors.contains("warning"))
    #expect(results["shifted"]?.status == .differs && results["shifted"]?[.total]?.samples.count == 3)
  }

  @Test func framesThatGoWrongLaterAreCaught() throws {
    let (outcome, results) = try bench.measure(["--engine", "stale,drifting"])
    #expect(outcome.code == 3)
    #expect(results["stale"]?.mismatch?.phase == .resize)
    #expect(results["drifting"]?.status == .differs && results["drifting"]?.phases == [])
  }

  @Test func aCrashCostsItsOwnCaseOnly() throws {
    let (outcome, results) = try bench.measure([
      "--engine", "crashing,crashing-in-company", "--threads", "1,2",
    ])
    #expect(outcome.code == 3)
    #expect(results.scenes[0].cases.map(\.status) == [.crashed, .crashed, .ok, .crashed])
    #expect(results["crashing"]?.detail?.contains("signal") == true)
    #expect(results["crashing-in-company"]?[.total]?.samples.isEmpty == false)
  }

  @Test func aHangIsRecordedAndTheRestFinishes() throws {
    let (outcome, results) = try bench.measure(["--engine", "hanging,manual", "--timeout", "5"])
    #expect(outcome.code == 3)
    #expect(results["hanging"]?.status == .timeout && results["manual"]?.status == .ok)
    #expect(try workers().isEmpty)
  }

  @Test(arguments: [1, 2]) func allocationsAreCountedExactly(threads: Int) throws {
    let results = try bench.measure([
      "--engine", "counted,idle", "--allow-mismatch", "--threads", "\(threads)",
    ]).results
    for (phase, cells) in [
      (Phase.layout, 4), (.resize, 4), (.edit, 1), (.rebind, 4), (.read, 0), (.teardown, 0),
    ] {
      #expect(results["counted", threads]?[phase]?.allocations == 7 * cells, "\(phase)")
      #expect(results["counted", threads]?[phase]?.allocatedBytes == 7 * 64 * cells, "\(phase)")
      #expect(results["idle", threads]?[phase]?.allocations == 0, "\(phase)")
    }
    // The context itself.
    #expect(results["idle", threads]?[.total]?.allocations == threads)
  }

  @Test func theMostThreadsAllStart() throws {
    let (_, results) = try bench.measure(["--engine", "manual", "--threads", "256", "--phase", "layout"])
    #expect(results["manual", 256]?.status == .ok)
  }

  @Test func anEngineWithoutEditsHasItsCellsRebuilt() throws {
    let rebuilding = try #require(try bench.measure(["--engine", "rebuilding"]).results["rebuilding"])
    #expect(rebuilding.status == .ok)
    #expect(rebuilding.phases.filter(\.rebuildsCells).map(\.phase) == [.edit, .rebind])
  }

  @Test(arguments: ["flex", "flex,twin", "flex,twin,shifted"]) func agreementIsNoReferee(engines: String)
    throws
  {
    bench.environment["LAYOUTBENCH_CHROMIUM"] = "/nowhere"
    let (outcome, results) = try bench.measure([
      "--scene", "squeeze", "--cells", "2", "--seed", "2", "--engine", engines,
    ])
    #expect(outcome.code == 0 && results.scenes[0].referee == .nobody)
    for result in results.scenes[0].cases {
      #expect(result.status == .unchecked && result.detail?.contains("install Chromium") == true)
      #expect(result.detail?.contains("disagree") == engines.contains("shifted"))
    }
  }

  @Test(.enabled(if: runsSlowTests)) func anInstalledChromiumRefereesCSSCells() throws {
    let (outcome, results) = try bench.measure([
      "--scene", "squeeze", "--cells", "2", "--seed", "2", "--engine", "flex,shifted",
    ])
    #expect(outcome.code == 3 && results.scenes[0].referee == .chromium)
    #expect(results.scenes[0].cases.map(\.status) == [.ok, .differs])
  }

  @Test func aFramesFileCoversItsOwnWidthOnly() throws {
    bench.environment["LAYOUTBENCH_CHROMIUM"] = "/nowhere"
    let scene = ["--scene", "squeeze", "--cells", "2"]
    #expect(
      try bench.run(["frames", "--engine", "twin", "--width", "350", "--output", "right.json"] + scene).code
        == 0)
    let results = try bench.measure(["--engine", "flex,shifted", "--frames", "right.json"] + scene).results
    let flex = try #require(results["flex"])
    #expect(results.scenes[0].width == 350 && results["shifted"]?.status == .differs)
    #expect(Phase.standard.filter { flex.status(of: $0) == .unchecked } == [.resize, .edit, .rebind])
  }

  @Test func anInterruptedRunKeepsFinishedScenesAndLeavesNothingBehind() throws {
    try bench.write("flexbox.json", #"{"cells": [{"kind": "flex"}]}"#)
    let process = try bench.start([
      "run", "--allow-debug", "--scene", "flexbox.json", "--scene", "social", "--cells", "2", "--threads",
      "1",
      "--engine", "flex,hanging", "--budget", "0.01", "--timeout", "60", "--output", "results.json",
    ])
    while process.isRunning, try !bench.read("stderr").contains("social") || workers().isEmpty {
      usleep(20_000)
    }
    process.interrupt()
    process.waitUntilExit()
    let results = try ResultsFile.read(path: bench.path("results.json"))
    #expect(process.terminationStatus == 130 && results.isInterrupted)
    #expect(results.scenes.map(\.name) == ["flexbox"] && results["flex"]?[.total]?.samples.count == 3)
    #expect(try workers().isEmpty)
    #expect(try FileManager.default.contentsOfDirectory(atPath: bench.path("tmp")).isEmpty)
  }

  /// The worker processes whose working directory is this test's folder.
  private func workers() throws -> [String] {
    try FileManager.default.contentsOfDirectory(atPath: "/proc").filter { process in
      (try? FileManager.default.destinationOfSymbolicLink(atPath: "/proc/\(process)/cwd"))
        == bench.folder.path
        && (try? String(contentsOfFile: "/proc/\(process)/cmdline", encoding: .utf8))?.hasSuffix("worker\0")
          == true
    }
  }
}
