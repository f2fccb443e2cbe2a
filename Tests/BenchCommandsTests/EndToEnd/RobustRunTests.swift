import BenchTestSupport
import Foundation
import Testing

@testable import BenchResults

/// What a run does when a limit is reached, a plugin misbehaves or the user gives up.
@Suite(.serialized) struct RobustRunTests {
  private let bench: Bench
  private let quick = ["--allow-debug", "--threads", "1", "--engine", "manual"]

  init() throws {
    bench = try Bench(Bench.faulty)
    try bench.write(
      "boxes.json",
      #"{"cells": [{"kind": "column", "children": [{"kind": "box", "width": "fill", "height": 10}]}]}"#)
  }

  /// Runs a command that may write no file larger than 600 KB.
  private func runWithSmallFiles(_ words: [String]) throws -> Bench.Outcome {
    try bench.run(["--fsize=600000", bench.executable] + words, executable: "prlimit")
  }

  private func stack(_ statement: String) throws -> [String] {
    let plugin = try TestPlugin.build("stack.c", defining: ["ON_LAYOUT=\(statement)"], in: bench.folder)
    return ["--scene", "boxes.json", "--plugin", plugin, "--engine", "stack"]
  }

  private var scratchFiles: [String] {
    FileManager.default.enumerator(atPath: bench.path("tmp"))?.compactMap { $0 as? String } ?? []
  }

  /// The processes whose working directory is this test's folder.
  private var processes: [String] {
    ((try? FileManager.default.contentsOfDirectory(atPath: "/proc")) ?? []).filter {
      (try? FileManager.default.destinationOfSymbolicLink(atPath: "/proc/\($0)/cwd")) == bench.folder.path
    }
  }

  @Test func aLimitInALateSceneIsFoundBeforeAnyWork() throws {
    let outcome = try bench.run(["run", "--scene", "boxes.json", "--cells", "1,3000000"] + quick)
    #expect(outcome.code == 1 && outcome.errors.contains("limit") && !outcome.errors.contains("% done"))
  }

  @Test func anErrorInALateSceneKeepsTheEarlierOnes() throws {
    let outcome = try runWithSmallFiles(
      ["run", "--scene", "boxes.json", "--cells", "2,30000", "--budget", "0.01", "--output", "r.json"] + quick
    )
    let results = try ResultsFile.read(path: bench.path("r.json"))
    #expect(outcome.code == 1 && outcome.errors.contains("File too large"))
    #expect(results.isInterrupted && results.scenes.map(\.cells) == [2] && scratchFiles.isEmpty)
  }

  /// The script of this scene fits under the limit, and the frames that its worker writes do not.
  @Test(arguments: [["baseline", "--no-instructions"], ["gate", "--base", Bench.faulty]])
  func aScratchFileThatCannotBeWrittenIsAnError(command: [String]) throws {
    let boxes = Array(repeating: #"{"kind": "box", "width": "fill", "height": 1}"#, count: 14_000)
    try bench.write(
      "wide.json", #"{"cells": [{"kind": "column", "children": [\#(boxes.joined(separator: ","))]}]}"#)
    let outcome = try runWithSmallFiles(
      command + ["--scene", "boxes.json,wide.json", "--phase", "resize"] + quick)
    #expect(outcome.code == 1 && outcome.errors.contains("-frames: File too large"), "\(outcome.errors)")
  }

  /// The frames of all ten steps take 640 KB, and most steps repeat an earlier one's.
  @Test func repeatedFramesTakeNoScratchSpace() throws {
    let outcome = try runWithSmallFiles(
      ["run", "--scene", "boxes.json", "--cells", "2000", "--budget", "0.01", "--output", "r.json"] + quick)
    #expect(outcome.code == 0, "\(outcome.errors)")
    #expect(try ResultsFile.read(path: bench.path("r.json"))["manual"]?.status == .ok)
  }

  @Test(arguments: [
    ("ON_MEASURE=abort()", Status.crashed), ("ON_LOAD=abort()", .crashed),
    ("ON_MEASURE=for (;;) pause()", .timeout),
  ])
  func aFaultyTextMeasurerCostsItsOwnCases(macro: String, status: Status) throws {
    let plugin = try TestPlugin.build("faulty_text.c", defining: [macro], in: bench.folder)
    let (outcome, results) = try bench.measure([
      "--plugin", plugin, "--text", "faulty", "--engine", "manual", "--timeout",
      status == .timeout ? "3" : "120",
    ])
    #expect(outcome.code == 3 && results["manual"]?.status == status)
    #expect(results["manual"]?.detail?.contains("text measurer 'faulty'") == true)
  }

  @Test(arguments: [
    "check --scene social --cells 2", "hunt --for mismatch --output found", "hunt --for cliff --output found",
  ])
  func noCommandPassesOrStopsOnACrashingTextMeasurer(command: String) throws {
    let plugin = try TestPlugin.build("faulty_text.c", defining: ["ON_LOAD=abort()"], in: bench.folder)
    let outcome = try bench.run(
      command.components(separatedBy: " ")
        + ["--plugin", plugin, "--text", "faulty", "--engine", "manual", "--timeout", "120"])
    #expect(outcome.code == 3 && outcome.output.contains("signal 6"), "\(outcome)")
  }

  @Test func whatATextMeasurerPrintsStaysOutOfTheReport() throws {
    let noise = "puts(\"chatter\"); fflush(stdout)"
    let plugin = try TestPlugin.build(
      "faulty_text.c", defining: ["ON_LOAD=\(noise)", "ON_MEASURE=\(noise)"], in: bench.folder)
    let (outcome, results) = try bench.measure(["--plugin", plugin, "--text", "faulty", "--engine", "manual"])
    #expect(results["manual"]?.status == .ok && results.settings.textSummary == "one size")
    #expect(try !(outcome.output + bench.run(["list", "--plugin", plugin]).output).contains("chatter"))
  }

  @Test func aCrashAfterAForkIsACrash() throws {
    let options = try stack("if (fork() == 0) for (;;) pause(); abort()")
    #expect(try bench.measure(options + ["--timeout", "20"]).results["stack"]?.status == .crashed)
    #expect(processes.isEmpty)
  }

  @Test func whatAWorkerPrintsTakesNoScratchSpace() throws {
    let flood =
      #"for (int i = 0; i < 5000; i++) fprintf(stderr, "%999d\n", i); fputs("last words", stderr); abort()"#
    let outcome = try runWithSmallFiles(
      ["run", "--allow-debug", "--threads", "1", "--output", "r.json"] + stack(flood))
    let detail = try ResultsFile.read(path: bench.path("r.json"))["stack"]?.detail
    #expect(outcome.code == 3 && detail?.hasSuffix("last words") == true)
  }

  /// `script` gives the command a terminal, where every update of the bar is printed.
  @Test func progressMovesWhileFramesAreFoundAndChecked() throws {
    bench.environment["BENCH"] = bench.executable
    let words = ["\"$BENCH\"", "run", "--scene", "boxes.json", "--cells", "2500", "--budget", "0.01"] + quick
    let outcome = try bench.run(
      ["-c", "script -qec \"$0\" /dev/null </dev/null", words.joined(separator: " ")], executable: "sh")
    #expect(outcome.code == 0, "\(outcome)")
    for activity in ["finding the right frames", "checking manual"] {
      let updates = outcome.output.components(separatedBy: "\r").filter { $0.contains(activity) }
      let lengths = updates.map { $0.count { $0 == "█" } }
      #expect(lengths == lengths.sorted() && Set(lengths).count > 1, "\(activity): \(lengths)")
    }
  }

  /// Making the second scene takes long, and never looks for an interruption.
  @Test func ctrlCEndsALongComputationAndKeepsFinishedScenes() throws {
    let process = try bench.start(
      ["run", "--scene", "social", "--cells", "2,150000", "--budget", "0.01", "--output", "r.json"] + quick)
    while process.isRunning, try !bench.read("stderr").contains("150000") { usleep(20_000) }
    process.interrupt()
    process.waitUntilExit()
    #expect(process.terminationStatus == 130 && scratchFiles.isEmpty && processes.isEmpty)
    #expect(try ResultsFile.read(path: bench.path("r.json")).scenes.map(\.cells) == [2])
    #expect(try !bench.read("stderr").contains("preparing"))
  }

  @Test func ctrlCEndsAToolThatTheCommandWaitsFor() throws {
    try bench.write("valgrind", "#!/bin/sh\ntrap '' TERM\nsetsid sleep 600 &\n: > started\nwait\n")
    chmod(bench.path("valgrind"), 0o755)
    bench.environment["PATH"] = "\(bench.folder.path):\(bench.environment["PATH"] ?? "")"
    let process = try bench.start(["baseline", "--scene", "boxes.json"] + quick)
    while process.isRunning, !FileManager.default.fileExists(atPath: bench.path("started")) { usleep(20_000) }
    process.interrupt()
    process.waitUntilExit()
    for _ in 0..<100 where !processes.isEmpty { usleep(20_000) }
    #expect(process.terminationStatus == 130 && processes.isEmpty)
  }

  @Test(.enabled(if: ProcessInfo.processInfo.activeProcessorCount > 1))
  func eachRestartAlsoTimesTheThreadsInSeparateProcesses() throws {
    let results = try bench.measure([
      "--scene", "sections", "--cells", "6", "--engine", "manual", "--threads", "1,2",
    ])
    .results
    let (total, scroll) = (results["manual", 2]?[.total], results["manual", 2]?[.scroll])
    #expect(
      total?.processSamples?.count == 3 && total?.processSamples?.joined().allSatisfy { $0 > 0 } == true)
    #expect(
      scroll != nil && scroll?.processSamples == nil && results["manual"]?[.total]?.processSamples == nil)
    #expect(results.scenes[0].controls.map(\.threads) == [1, 2])
  }
}
