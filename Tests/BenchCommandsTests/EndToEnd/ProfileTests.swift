import BenchTestSupport
import Foundation
import Testing

@Suite(.serialized) struct ProfileTests {
  private let bench: Bench
  private let words = [
    "profile", "--plugin", "mine.so", "--engine", "mine", "--scene", "nested", "--cells", "4", "--seconds",
    "1",
  ]

  init() throws { bench = try Bench() }

  /// Builds the C template with one slow function in `layout`, called at every level, and another in `build`.
  private func plant(flags: String, attribute: String) throws {
    try #require(try bench.run(["init", ".", "--c"]).code == 0)
    let slow = ["slow_layout", "slow_build"].map {
      "\(attribute) static void \($0)(void) { for (volatile int i = 0; i < 20000; i++) continue; }\n"
    }
    let source = try bench.read("engine.c")
      .replacing(
        "  if (is_row) share(c, index, inner);",
        with: "  slow_layout();\n  if (is_row) share(c, index, inner);"
      )
      .replacing("  (void)engine;", with: "  (void)engine;\n  for (int i = 0; i < 100; i++) slow_build();")
    try bench.write("engine.c", slow.joined() + source)
    try TestPlugin.run(["make", "CC=clang", "CFLAGS=\(flags)"], in: bench.folder)
  }

  @Test(arguments: [("-O2", "__attribute__((noinline))"), ("-O2 -g", "")])
  func aPlantedFunctionIsTheWidestLeafOfItsPhaseAlone(flags: String, attribute: String) throws {
    try plant(flags: flags, attribute: attribute)
    let outcome = try bench.run(
      words + ["--phase", "layout", "--output", "flame.svg", "--output", "stacks.folded"])
    try #require(outcome.code == 0, "\(outcome)")
    #expect(outcome.output.split(separator: "\n")[2].contains("slow_layout"), "\(outcome.output)")
    let boxes = try bench.read("flame.svg").matches(of: /<title>slow_layout \([\d,]+ samples, ([\d.]+)%/)
    #expect(boxes.contains { Double($0.1) ?? 0 > 80 })
    let stacks = try bench.read("stacks.folded")
    #expect(
      !stacks.contains("slow_build") && !stacks.contains("ThreadPool") && stacks.contains("size;slow_layout"))
    #expect(!stacks.contains("size;size;"))
    #expect(
      try bench.run(words + ["--phase", "build"]).output.split(separator: "\n")[2].contains("slow_build"))
  }

  @Test func aDeepTreeGivesSmallFiles() throws {
    let level = #"{"kind": "flex", "style": "display: grid", "children": ["#
    let cell = String(repeating: level, count: 100) + String(repeating: "]}", count: 100)
    try bench.write("deep.json", #"{"cells": [\#(cell)]}"#)
    let outcome = try bench.run([
      "profile", "--engine", "flex", "--scene", "deep.json", "--seconds", "0.3", "--output", "stacks.folded",
    ])
    let stacks = try bench.read("stacks.folded").split(separator: "\n").map { $0.split(separator: ";") }
    #expect(outcome.code == 0 && !stacks.isEmpty && stacks.allSatisfy { $0.count < 100 }, "\(outcome)")
  }

  @Test func swiftFunctionsHaveReadableNames() throws {
    let outcome = try bench.run([
      "profile", "--engine", "manual", "--scene", "social", "--cells", "4", "--seconds", "1", "--top", "500",
    ])
    #expect(
      outcome.code == 0 && outcome.output.contains("ManualEngine.") && !outcome.output.contains("$s"),
      "\(outcome)")
  }

  @Test(arguments: [
    ("--scene social --output flame.png", ".svg"), ("--scene squeeze", "kind.flex"),
    ("--scene social --phase drag", "drag"),
    ("", "--scene"),
  ])
  func badInputNamesItsCause(options: String, cause: String) throws {
    let outcome = try bench.run(
      ["profile", "--engine", "manual"] + options.split(separator: " ").map(String.init))
    #expect(outcome.code == 1 && outcome.errors.contains(cause), "\(outcome)")
  }
}
