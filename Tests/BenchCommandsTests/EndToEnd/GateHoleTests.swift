import Foundation
import Testing

/// Changes that a gate must not let through, and failures that are not the change's fault.
@Suite struct GateHoleTests {
  /// Both cells are too wide after a resize.
  static let knownBug = "if (width != 390) width += 1"

  let project: PluginProject

  init() throws { project = try PluginProject() }

  @Test func aLeakFailsAlthoughNothingElseGrew() throws {
    let freedLater = "static void *kept; if (width != 390) { free(kept); kept = malloc(24); }"
    let outcome = try project.gate(base: freedLater, head: freedLater.replacing("free(kept);", with: ""))
    #expect(outcome.code == 2 && outcome.output.contains("Bytes leaked after teardown: 0 → "))
    #expect(outcome.output.contains("layout at stack.c:") && !outcome.output.contains("Allocations in"))
    #expect(try project.gate(base: PluginProject.leaking, head: PluginProject.leaking).code == 0)
  }

  @Test func aCaseThatVanishedFailsUnderStrict() throws {
    try project.bench.write(
      "project/box.json", #"{"name": "box", "cells": [{"kind": "column", "width": "fill"}]}"#)
    let head = try project.library(functions: #"#define FEATURES "kind.column""#)
    let words = try [
      "gate", "--base", project.library(), "--plugin", head, "--threshold", "400%", "--scene", "box.json",
    ]
    #expect(try project.run(words).code == 0)
    let strict = try project.run(words + ["--strict", "--format", "junit"])
    #expect(strict.code == 7 && strict.output.contains("<failure message=\"vanished."))
  }

  @Test func wrongFramesPassOnlyIfTheBaseHasThemToo() throws {
    let known = try project.gate(base: Self.knownBug, head: Self.knownBug, ["--allow-mismatch"])
    #expect(known.code == 0 && known.output.contains("Known failure") && known.output.contains("1 unchanged"))
    let refused = try project.gate(base: Self.knownBug, head: Self.knownBug)
    #expect(refused.code == 3 && refused.output.contains("--allow-mismatch would pass"))

    let changes: [(base: String, head: String, code: Int32)] = [
      ("", Self.knownBug, 3), (Self.knownBug, "width += 1", 3),
      (Self.knownBug, Self.knownBug + "; if (width != 390) width += 1", 3), ("width += 1", Self.knownBug, 0),
    ]
    for change in changes {
      let outcome = try project.gate(base: change.base, head: change.head, ["--allow-mismatch"])
      #expect(outcome.code == change.code, "\(change): \(outcome.output)")
    }
    let slower = try project.gate(
      base: Self.knownBug, head: "\(Self.knownBug); \(PluginProject.spinning)", ["--allow-mismatch"])
    #expect(slower.code == 2)
  }

  @Test func aCrashThatBothSidesShareIsListedAndPasses() throws {
    let crash = "if (count == 3) abort()"
    let words = ["--cells", "2,3", "--allow-mismatch"]
    let shared = try project.gate(base: crash, head: crash, words)
    #expect(shared.code == 0 && shared.output.contains("3 cells: Known failure"), "\(shared.output)")
    #expect(try project.gate(head: crash, words).code == 3)
    #expect(try project.gate(base: crash, head: "if (count == 3) width += 1", words).code == 3)

    let plugin = try ["--plugin", project.library(onLayout: crash), "--engine", "stack", "--no-instructions"]
    #expect(try project.run(["baseline", "--output", "b.json"] + plugin + words).code == 0)
    #expect(try project.run(["gate", "--baseline", "b.json"] + plugin).code == 0)
  }

  @Test func aHeadOlderThanItsSourcesGetsAWarning() throws {
    let bench = project.bench
    try FileManager.default.createDirectory(
      atPath: bench.path("project/.build"), withIntermediateDirectories: true)
    try bench.write("project/Engine.swift", "")
    try FileManager.default.copyItem(atPath: Bench.layoutbench, toPath: bench.path("project/.build/bench"))
    for (age, isStale) in [(-100.0, false), (100, true)] {
      try FileManager.default.setAttributes(
        [.modificationDate: Date(timeIntervalSinceNow: age)], ofItemAtPath: bench.path("project/Engine.swift")
      )
      try FileManager.default.setAttributes(
        [.modificationDate: Date()], ofItemAtPath: bench.path("project/.build/bench"))
      let outcome = try bench.run(
        ["gate", "--base", Bench.layoutbench, "--engine", "manual", "--threshold", "400%"]
          + project.selection,
        executable: bench.path("project/.build/bench"))
      #expect(outcome.code == 0 && outcome.output.contains("older than its sources") == isStale)
    }
  }

  @Test(arguments: [
    ("flex", "not checked"), ("column", "checked against the reference layout"),
  ])
  func aFramesFileIsSaidToCoverOnlyTheFirstLayout(kind: String, later: String) throws {
    let bench = project.bench
    try bench.write("one.json", #"{"name": "one", "cells": [{"kind": "\#(kind)"}]}"#)
    let scene = ["--scene", "one.json", "--engine", "flex"]
    #expect(try bench.run(["frames", "--output", "frames.json"] + scene).code == 0)
    let outcome = try bench.run(
      [
        "gate", "--base", Bench.layoutbench, "--frames", "frames.json", "--allow-debug", "--threshold",
        "400%",
      ]
        + scene)
    let text = outcome.output.split(whereSeparator: \.isWhitespace).joined(separator: " ")
    #expect(
      text.contains(
        "Frames of the first layout checked against a frames file, and after a resize or an edit \(later)."),
      "\(text)")
  }

  @Test func shardsOfAGateTakeTheScenesInTurn() throws {
    let outcomes = try (1...3).map { try project.gate(head: "", ["--cells", "1,2", "--shard", "\($0)/3"]) }
    #expect(outcomes.map(\.code) == [0, 0, 0])
    #expect(outcomes.map { $0.output.contains("1 cells") } == [true, false, false])
    #expect(outcomes.map { $0.output.contains("2 cells") } == [false, true, false])
  }

  @Test func compareTakesAnEngineAndAScene() throws {
    let leaking = "if (count == 3) { \(PluginProject.leaking); }"
    #expect(
      try project.gate(head: leaking, ["--cells", "2,3", "--save", project.bench.path("sides")]).code == 2)
    func compare(_ words: String...) throws -> Int32 {
      try project.bench.run(["compare", "sides/base.json", "sides/head.json", "--threshold", "400%"] + words)
        .code
    }
    #expect(try compare("--engine", "stack") == 2 && compare("--scene", "boxes, 2 cells") == 0)
    #expect(try compare("--engine", "other") == 1 && compare("--scene", "other") == 1)
  }
}
