import BenchSupport
import BenchTestSupport
import Foundation
import Testing

@testable import BenchResults

/// Changes are planted in builds of a small C plugin. Tests that are not about time give it a threshold that
/// no busy machine reaches.
@Suite(.serialized) struct GateTests {
  static let allocating = "for (uint32_t i = 0; i < count; i++) free(malloc(8))"
  static let spinning = "for (volatile int i = 0; i < %d; i++)"

  let bench: Bench
  let selection = ["--allow-debug", "--timeout", "120", "--scene", "boxes.json", "--engine", "stack"]

  init() throws {
    bench = try Bench()
    try bench.write(
      "boxes.json",
      """
      {"name": "boxes", "cells": [
        {"kind": "column", "width": "fill", "children": [{"kind": "box", "width": "fill", "height": 10}]},
        {"kind": "column", "width": "fill", "children": [{"kind": "box", "width": "fill", "height": 20}]}]}
      """)
  }

  func plugin(onLayout statement: String = "") throws -> [String] {
    ["--plugin", try TestPlugin.build("stack.c", defining: ["ON_LAYOUT=\(statement)"], in: bench.folder)]
  }

  func run(_ words: [String], phases: String = "total,resize") throws -> Bench.Outcome {
    try bench.run(words + selection + ["--phase", phases])
  }

  func gate(base: String = "", head: String, _ words: [String] = []) throws -> Bench.Outcome {
    try run(
      ["gate", "--base", plugin(onLayout: base)[1], "--threshold", "400%", "--no-instructions"]
        + plugin(onLayout: head) + words)
  }

  @Test func aBaselineHoldsLaterBuildsToItsCountsAndFrames() throws {
    #expect(try run(["baseline", "--no-instructions", "--output", "b.json"] + plugin()).code == 0)
    // The selection comes from the file.
    let again = ["gate", "--baseline", "b.json", "--allow-debug"]
    let same = try bench.run(again + plugin())
    #expect(same.code == 0 && same.output.contains("1 unchanged"))

    let allocating = try bench.run(again + plugin(onLayout: Self.allocating))
    #expect(
      allocating.code == 2 && allocating.output.contains("stack on boxes: Allocations in layout: 0 → 2"))
    let narrowed = try bench.run(again + ["--phase", "resize"] + plugin(onLayout: Self.allocating))
    #expect(narrowed.code == 2 && narrowed.output.contains("Allocations in resize: 0 → 2."))
    #expect(try bench.run(again + ["--limit", "*/*/build/allocations=0"] + plugin()).code == 2)
    let shifted = try bench.run(again + plugin(onLayout: "width += 1"))
    #expect(
      shifted.code == 3 && shifted.output.contains("stack on boxes")
        && shifted.output.contains("After layout"))

    let other = try bench.run(again + ["--width", "200"] + plugin())
    #expect(
      other.code == 5 && other.errors.contains("baseline --output b.json --scene boxes.json --width 200"))
  }

  @Test func aFaultyBuildLeavesTheBaselineAlone() throws {
    try bench.write("b.json", "earlier")
    let outcome = try run(
      ["baseline", "--no-instructions", "--output", "b.json"] + plugin(onLayout: "abort()"))
    #expect(try outcome.code == 3 && bench.read("b.json") == "earlier")
  }

  @Test func anExecutablePassesAgainstItselfAndReportsEverywhere() throws {
    bench.environment["GITHUB_STEP_SUMMARY"] = try bench.write("summary.md", "earlier\n")
    let outcome = try run(
      [
        "gate", "--base", Bench.layoutbench, "--threshold", "400%", "--save", "sides", "--format", "junit",
        "--output", "gate.xml",
      ] + plugin())
    #expect(outcome.code == 0 && outcome.output.contains("1 unchanged"))
    #expect(try bench.read("gate.xml").contains("tests=\"1\" failures=\"0\""))
    #expect(try bench.read("summary.md").hasPrefix("earlier\n\n### LayoutBench"))

    let sides = ["sides/base.json", "sides/head.json"]
    let saved = try bench.run(["compare", "--threshold", "400%"] + sides)
    #expect(
      saved.code == 0 && saved.output.split(separator: "\n")[1] == outcome.output.split(separator: "\n")[1])
    #expect(
      try bench.run(["report", "--chart", "compare", "--format", "svg"] + sides).output.contains("<svg"))
  }

  @Test func twoBuildsOfAPluginAreHeldToTimeCountsAndFrames() throws {
    let slower = try gate(head: String(format: Self.spinning, 300_000))
    #expect(
      slower.code == 2 && slower.output.contains("Time in") && slower.output.contains("most of all in layout")
    )
    let allocating = try gate(head: Self.allocating)
    #expect(allocating.code == 2 && allocating.output.contains("Allocations in layout: 0 → 2"))
    let shifted = try gate(head: "if (width != 390) width += 1")
    #expect(shifted.code == 3 && shifted.output.contains("After resize"))
    let mended = try gate(base: "width += 1", head: "")
    #expect(mended.code == 0 && mended.output.contains("1 unchanged"))
  }

  @Test func nothingPassesByCheckingNothing() throws {
    let lacking = try bench.write("lacking", "not a program")
    let old = try bench.write("old", "#!/bin/sh\necho '{\"protocolVersion\": 0}' >&3\nread -r line <&3\n")
    chmod(bench.path(old), 0o755)
    let gates = [
      (["--baseline", "none.json"], "is missing"), (["--base", lacking], "cannot start"),
      (["--base", old], "protocol 0"),
      (["--base", "/bin/true"], "exited"),
      (["--base", Bench.layoutbench, "--scene", "squeeze", "--engine", "manual"], "supports"),
    ]
    for (words, cause) in gates {
      let outcome = try bench.run(["gate", "--allow-debug", "--cells", "2"] + words)
      #expect(outcome.code == 5 && outcome.errors.contains(cause), "\(words): \(outcome.errors)")
    }
    #expect(try bench.run(["gate", "--allow-debug"]).code == 1)
  }

  @Test func calibrationFindsInjectedWork() throws {
    struct Report: Decodable {
      let trials, falseAlarms: Int
      let detected: [String: Double]
    }
    let outcome = try run(
      ["calibrate", "--threshold", "400%", "--extra", "5000%", "--trials", "1", "--format", "json"]
        + plugin(onLayout: String(format: Self.spinning, 10_000)), phases: "total")
    let decoder = JSONDecoder()
    decoder.keyDecodingStrategy = .convertFromSnakeCase
    let report = try decoder.decode(Report.self, from: Data(outcome.output.utf8))
    #expect(report.trials == 1 && report.falseAlarms == 0 && report.detected == ["5000": 1])
  }

  @Test func shardsMergeAndSavedRunsCompare() throws {
    let words = try ["run", "--cells", "1,2", "--threads", "1", "--budget", "0.01"] + plugin()
    for index in 1...3 {
      #expect(try run(words + ["--shard", "\(index)/3", "--output", "\(index).json"]).code == 0)
    }
    #expect(try bench.run(["merge", "1.json", "3.json"]).code == 1)
    #expect(try bench.run(["merge", "3.json", "2.json", "1.json", "--output", "all.json"]).code == 0)
    var merged = try ResultsFile.read(path: bench.path("all.json"))
    #expect(merged.scenes.map(\.cells) == [1, 2])

    merged.scenes[0].cases[0].phases[0].samples = [[1e6]]
    try AtomicFile.write(ResultsFile.data(for: merged), to: bench.path("unclear.json"))
    let lenient = try bench.run(["compare", "unclear.json", "unclear.json", "--allow-inconclusive"])
    #expect(lenient.code == 0 && lenient.output.contains("not interleaved"))
    #expect(try bench.run(["compare", "unclear.json", "unclear.json"]).code == 7)
  }

  /// Each process waits for another time, which no budget can settle and which takes no instructions.
  @Test(.enabled(if: runsSlowTests)) func instructionsDecideWhatTheClockCannot() throws {
    func gate(spins: Int, _ words: [String] = []) throws -> Bench.Outcome {
      let sides = try [100_000, spins].map {
        try plugin(onLayout: "usleep(getpid() * 2654435761u >> 19); " + String(format: Self.spinning, $0))
      }
      return try run(["gate", "--base", sides[0][1], "--budget", "0.01"] + sides[1] + words, phases: "total")
    }
    let more = try gate(spins: 110_000)
    #expect(more.code == 2 && more.output.contains("Instructions in total"), "\(more)")
    #expect(try gate(spins: 110_000, ["--counts-only"]).code == 2)
  }

  @Test(.enabled(if: runsSlowTests)) func anInstructionThatValgrindLacksIsNamed() throws {
    let onlyUnderValgrind = #"if (getenv("LD_PRELOAD")) raise(SIGILL)"#
    let outcome = try run(["baseline"] + plugin(onLayout: onlyUnderValgrind))
    #expect(outcome.code == 1 && outcome.errors.contains("AVX-512"), "\(outcome)")
  }

  @Test(.enabled(if: runsSlowTests)) func instructionsRepeatAndShowHalfAPercent() throws {
    let usual = try plugin(onLayout: String(format: Self.spinning, 1_000_000))
    bench.environment["VALGRIND_OPTS"] = "--leak-check=full"
    #expect(try run(["baseline", "--output", "b.json"] + usual).code == 0)
    #expect(try run(["baseline"] + usual).output == bench.read("b.json"))
    let more =
      try ["gate", "--baseline", "b.json"] + plugin(onLayout: String(format: Self.spinning, 1_005_000))
    let outcome = try run(more)
    #expect(outcome.code == 2 && outcome.output.contains("Instructions in layout"))
    #expect(try run(more + ["--no-instructions"]).code == 0)
  }
}
