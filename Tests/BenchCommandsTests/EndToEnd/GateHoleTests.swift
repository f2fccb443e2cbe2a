import BenchResults
import BenchTestSupport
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

  @Test func aCaseThatVanishedFailsUnlessThatIsAllowed() throws {
    try project.bench.write(
      "project/box.json", #"{"name": "box", "cells": [{"kind": "column", "width": "fill"}]}"#)
    let head = try project.library(functions: #"#define FEATURES "kind.column""#)
    let words = try [
      "gate", "--base", project.library(), "--plugin", head, "--threshold", "400%", "--scene", "box.json",
    ]
    #expect(try project.run(words + ["--allow-vanished"]).code == 0)
    let refused = try project.run(words + ["--format", "junit"])
    #expect(refused.code == 7 && refused.output.contains("<failure message=\"vanished."))
  }

  @Test func noCellThatWasRightMayBecomeWrong() throws {
    let known = try project.gate(base: Self.knownBug, head: Self.knownBug)
    #expect(known.code == 0 && known.output.contains("Known failure") && known.output.contains("1 unchanged"))

    let changes: [(base: String, head: String, code: Int32)] = [
      ("", Self.knownBug, 3), (Self.knownBug, "width += 1", 3),
      (Self.knownBug, Self.knownBug + "; if (width != 390) width += 1", 0), ("width += 1", Self.knownBug, 0),
      (Self.knownBug, "", 0),
    ]
    for change in changes {
      let outcome = try project.gate(base: change.base, head: change.head)
      #expect(outcome.code == change.code, "\(change): \(outcome.output)")
    }
    let slower = try project.gate(
      base: Self.knownBug, head: "\(Self.knownBug); \(PluginProject.spinning)")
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

  @Test func aBaselineLetsFramesBeMendedButNotBroken() throws {
    func run(_ words: [String], _ statement: String) throws -> Int32 {
      try project.run(
        words + ["--plugin", project.library(onLayout: statement), "--engine", "stack", "--no-instructions"]
      ).code
    }
    #expect(try run(["baseline", "--allow-mismatch", "--output", "b.json"], Self.knownBug) == 0)
    let codes = try ["", "if (width < 390) width += 2", "width += 1"].map {
      try run(["gate", "--baseline", "b.json"], $0)
    }
    #expect(codes == [0, 0, 3])
  }

  @Test func withoutARefereeAChangeOfFramesMustBeAccepted() throws {
    project.bench.environment["LAYOUTBENCH_CHROMIUM"] = "/nowhere"
    try project.bench.write("project/css.json", #"{"cells": [{"kind": "flex"}]}"#)
    let sides = try ["", "width += 1"].map {
      try project.library(onLayout: $0, functions: #"#define FEATURES "kind.flex""#)
    }
    let words = [
      "gate", "--base", sides[0], "--plugin", sides[1], "--scene", "project/css.json", "--allow-debug",
      "--threshold", "400%",
    ]
    let refused = try project.bench.run(words)
    #expect(refused.code == 3 && refused.output.contains("--accept-frames"), "\(refused)")
    #expect(try project.bench.run(words + ["--accept-frames"]).code == 0)
  }

  @Test func aLeakIsFoundWithATextPluginToo() throws {
    let text = try TestPlugin.build("faulty_text.c", in: project.bench.folder)
    let freedLater = "static void *kept; if (width != 390) { free(kept); kept = malloc(24); }"
    let sides = try [freedLater, freedLater.replacing("free(kept);", with: "")].map {
      try project.library(onLayout: $0)
    }
    let outcome = try project.run([
      "gate", "--base", sides[0], "--plugin", sides[1], "--plugin", text, "--text", "faulty", "--counts-only",
      "--no-instructions",
    ])
    #expect(outcome.code == 2 && outcome.output.contains("Bytes leaked"), "\(outcome)")
  }

  /// The first takes its luck from a seed, which workers fix, and the second from the process's number.
  @Test(arguments: ["getrandom(&luck, 1, 0)", "luck = getpid() * 2654435761u >> 24"])
  func aCountThatVariesRaisesNoAlarm(draw: String) throws {
    let library = try project.library(
      onLayout: "unsigned char luck; \(draw); while (luck--) free(malloc(8))",
      functions: "#include <sys/random.h>")
    let words = ["--plugin", library, "--engine", "stack", "--no-instructions"]
    #expect(try project.run(["baseline", "--output", "b.json"] + words).code == 0)
    #expect(try project.bench.read("project/b.json").contains("ranges") == draw.contains("getpid"))
    for _ in 0..<3 {
      #expect(try project.run(["gate", "--baseline", "b.json"] + words).code == 0)
      #expect(try project.run(["gate", "--base", library, "--counts-only"] + words).code == 0)
    }
  }

  /// The plugin looks up whether the page of its own code is the file's or the process's.
  @Test func aTimedWorkerHasItsOwnCopyOfTheCode() throws {
    let library = try project.library(
      onLayout: "note()",
      functions: """
        #include <fcntl.h>
        #include <stdio.h>
        #include <unistd.h>
        static void note(void) {
          unsigned long long entry = 0;
          const int map = open("/proc/self/pagemap", O_RDONLY), log = open("pages", O_WRONLY | O_CREAT | O_APPEND, 0600);
          pread(map, &entry, 8, (size_t)note / getpagesize() * 8);
          write(log, entry >> 61 & 1 ? "f" : "p", 1);
          close(map), close(log);
        }
        """)
    _ = try project.run([
      "run", "--plugin", library, "--engine", "stack", "--threads", "1", "--budget", "0.01",
    ])
    #expect(try project.bench.read("project/pages").wholeMatch(of: /f+p+/) != nil)
  }

  @Test func theDefaultScenesCoverCSSWithoutABrowser() throws {
    let bench = project.bench
    bench.environment["LAYOUTBENCH_CHROMIUM"] = "/nowhere"
    let outcome = try bench.run([
      "gate", "--base", Bench.layoutbench, "--engine", "flex", "--cells", "1", "--counts-only",
      "--no-instructions",
      "--allow-debug", "--timeout", "120", "--save", "sides",
    ])
    let scenes = try ResultsFile.read(path: bench.path("sides/head.json")).scenes.suffix(4)
    #expect(
      outcome.code == 0 && scenes.map(\.name) == ["squeeze", "dashboard", "article", "page"], "\(outcome)")
    #expect(
      scenes.allSatisfy { $0.referee == .chromium && $0.cases[0].status == .ok && !$0.cases[0].isTimed })
  }

  /// A script stands in for `swift`, and for the executable that it builds.
  @Test func aHeadOlderThanItsSourcesIsBuiltAgain() throws {
    let bench = project.bench
    try FileManager.default.createDirectory(
      atPath: bench.path("project/.build"), withIntermediateDirectories: true)
    try bench.write("project/Engine.swift", "")
    try FileManager.default.copyItem(atPath: Bench.layoutbench, toPath: bench.path("project/.build/bench"))
    bench.environment["LAYOUTBENCH_IS_BUILT"] = nil
    bench.environment["PATH"] = "\(bench.folder.path):/usr/bin:/bin"
    let building =
      "mkdir project/.build/debug && printf '#!/bin/sh\\nexit 42' | install /dev/stdin project/.build/debug/bench"
    for (age, swift, code) in [(-100.0, "false", Int32(0)), (100, "false", 5), (100, building, 42)] {
      chmod(bench.path(try bench.write("swift", "#!/bin/sh\n\(swift)")), 0o755)
      try FileManager.default.setAttributes(
        [.modificationDate: Date(timeIntervalSinceNow: age)], ofItemAtPath: bench.path("project/Engine.swift")
      )
      try FileManager.default.setAttributes(
        [.modificationDate: Date()], ofItemAtPath: bench.path("project/.build/bench"))
      let outcome = try bench.run(
        ["gate", "--base", Bench.layoutbench, "--engine", "manual", "--threshold", "400%"]
          + project.selection,
        executable: bench.path("project/.build/bench"))
      #expect(outcome.code == code, "\(outcome)")
    }
  }

  @Test(arguments: [
    ("flex", "not checked"), ("column", "checked against the reference layout"),
  ])
  func aFramesFileIsSaidToCoverOnlyTheFirstLayout(kind: String, later: String) throws {
    let bench = project.bench
    bench.environment["LAYOUTBENCH_CHROMIUM"] = "/nowhere"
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
