import BenchTestSupport
import Foundation
import Testing

@testable import BenchResults

@Suite(.serialized) struct PluginTests {
  private let bench: Bench

  init() throws {
    bench = try Bench()
    try bench.write(
      "boxes.json",
      """
      {"cells": [{"kind": "column", "children": [
        {"kind": "box", "width": "fill", "height": 10}, {"kind": "box", "width": "fill", "height": 30}]}]}
      """)
  }

  /// The options that load a variant of the stack engine.
  private func plugin(_ name: String, _ macros: String...) throws -> [String] {
    ["--plugin", try TestPlugin.build("stack.c", defining: ["NAME=\"\(name)\""] + macros, in: bench.folder)]
  }

  private func measure(_ arguments: [String]) throws -> (outcome: Bench.Outcome, results: RunResults) {
    try bench.measure(["--scene", "boxes.json", "--cells", "4"] + arguments)
  }

  @Test func everyPhaseThreadCountAndCounterWorksThroughTheInterface() throws {
    try FileManager.default.moveItem(atPath: plugin("good")[1], toPath: bench.path("mine.so"))
    let (outcome, results) = try measure(["--plugin", "mine.so", "--engine", "good", "--threads", "1,2"])
    #expect(outcome.code == 0)
    #expect(results.engines.map { [$0.name, $0.version, $0.origin] } == [["good", "1.2", "a test"]])
    for threads in 1...2 {
      let result = try #require(results["good", threads])
      #expect(result.status == .ok && result.phases.map(\.phase) == Phase.standard)
      // Not the edits: in a debug build, the host's loop over them allocates.
      #expect([Phase.layout, .resize, .read].allSatisfy { result[$0]?.allocations == 0 })
    }
  }

  @Test func eachFaultInLoadingGetsItsOwnMessage() throws {
    let faults: [([String], String)] = [
      (["--plugin", "absent.so"], "no such file"), (["--plugin", "boxes.json"], "shared library"),
      (try plugin("a", "layoutbench_plugin=other"), "no entry point"),
      (try plugin("a", "VERSION=99"), "interface version 99"), (try plugin(""), "empty name"),
      (try plugin("flex"), "duplicate engine name 'flex'"),
      (try plugin("twin") + plugin("twin"), "duplicate engine name 'twin'"),
    ]
    for (arguments, cause) in faults {
      let outcome = try bench.run(["run", "--allow-debug"] + arguments)
      #expect(outcome.code == 1 && outcome.errors.contains(cause), "\(outcome)")
    }
  }

  @Test func aFaultyPluginCostsOnlyItsOwnCases() throws {
    let plugins =
      try plugin("segfaults", "ON_LAYOUT=raise(SIGSEGV)") + plugin("aborts", "ON_LAYOUT=abort()")
      + plugin("exits", "ON_LAYOUT=exit(0)") + plugin("nan", "ON_LAYOUT=width = NAN") + plugin("good")
    let (outcome, results) = try measure(plugins + ["--engine", "segfaults,aborts,exits,nan,good,flex"])
    #expect(outcome.code == 3)
    #expect(results.scenes[0].cases.map(\.status) == [.crashed, .crashed, .crashed, .differs, .ok, .ok])
  }

  @Test func aHangingPluginTimesOut() throws {
    let plugins = try plugin("hangs", "ON_LAYOUT=for (;;) pause()") + plugin("good")
    let (outcome, results) = try measure(plugins + ["--engine", "hangs,good", "--timeout", "5"])
    #expect(outcome.code == 3 && results.scenes[0].cases.map(\.status) == [.timeout, .ok])
  }

  @Test func aCrashWhileLoadingIsRecorded() throws {
    try FileManager.default.moveItem(
      atPath: plugin("a", "ON_LOAD=abort()")[1], toPath: bench.path("early.so"))
    let (outcome, results) = try measure(["--plugin", "early.so", "--engine", "early,flex"])
    #expect(outcome.code == 3 && results.scenes[0].cases.map(\.status) == [.crashed, .ok])
  }

  @Test func whatAPluginPrintsStaysOutOfTheResults() throws {
    let noise = "puts(\"chatter\"); fflush(stdout)"
    let options = try plugin("prints", "ON_LOAD=\(noise)", "ON_LAYOUT=\(noise)") + ["--engine", "prints"]
    let (outcome, results) = try measure(options)
    #expect(outcome.code == 0 && results["prints"]?.status == .ok && !outcome.output.contains("chatter"))
    let frames = try bench.run(["frames", "--scene", "boxes.json"] + options)
    #expect(frames.code == 0 && frames.output.hasPrefix("{") && !frames.output.contains("chatter"))
  }

  @Test func aPluginThatIsNotThreadSafeRunsAtOneThread() throws {
    let options = try plugin("single", "FLAGS=LB_ENGINE_NOT_THREAD_SAFE", "ON_LAYOUT=usleep(500)")
    let (outcome, results) = try measure(options + ["--engine", "single", "--threads", "1,2"])
    #expect(outcome.code == 0)
    #expect(results.scenes[0].cases.filter(\.isTimed).map(\.threads) == [1])
  }

  @Test(.enabled(if: runsSlowTests)) func aPluginCanBeWrittenInSwift() throws {
    try TestPlugin.run([
      "swiftc", "-emit-library", "-import-objc-header",
      "Sources/Engines/CLayoutPlugin/include/layoutbench_plugin.h",
      "Tests/Helpers/TestPlugins/measurer.swift", "-module-name", "Tiny", "-o", bench.path("tiny.so"),
    ])
    let (outcome, results) = try bench.measure(["--plugin", "tiny.so", "--text", "tiny", "--engine", "flex"])
    #expect(outcome.code == 0 && results.settings.textSystem == "tiny" && results["flex"]?.status == .ok)
  }

  @Test(.enabled(if: runsSlowTests), arguments: ["fixed", "pango"])
  func thePeersAreRightOnTheDefaultScenes(text: String) throws {
    let plugins = try ["yoga", "kiwi", "pango"].flatMap { ["--plugin", try TestPlugin.peer($0)] }
    let scenes = ["social", "chat", "gallery", "tags", "nested"].flatMap { ["--scene", $0] }
    let (outcome, results) = try bench.measure(
      plugins + scenes + ["--engine", "yoga,kiwi", "--text", text, "--cells", "6", "--threads", "2"])
    #expect(
      outcome.code == 0 && results.scenes.flatMap(\.cases).map(\.status) == Array(repeating: .ok, count: 10))
    #expect(results.engines.allSatisfy { !$0.version.isEmpty && !$0.origin.isEmpty })
    #expect(results.settings.textSummary.contains("Noto Sans") == (text == "pango"))
  }
}
