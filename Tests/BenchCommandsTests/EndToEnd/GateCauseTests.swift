import BenchTestSupport
import Foundation
import Testing

@Suite struct GateCauseTests {
  struct Report: Decodable {
    struct Cause: Decodable {
      let metric, function: String
      let file: String?
      let line, change: Int?
    }
    struct Case: Decodable { let causes: [Cause] }

    let cases: [Case]
  }

  let project: PluginProject

  init() throws { project = try PluginProject() }

  func causes() throws -> [Report.Cause] {
    try JSONDecoder().decode(Report.self, from: Data(project.bench.read("project/gate.json").utf8)).cases[0]
      .causes
  }

  /// The compiler inlines the function, and nearly all of its work is done in the C library.
  @Test(.enabled(if: runsSlowTests)) func aSlowFunctionIsNamedWithDefaultOptions() throws {
    let slow = try project.library(
      onLayout: "audit()",
      functions:
        "static volatile double sink;\nstatic void audit(void) { for (int i = 0; i < 9000; i++) sink = sin(i); }"
    )
    let outcome = try project.run([
      "gate", "--base", project.library(), "--plugin", slow, "--output", "gate.json",
    ])
    #expect(outcome.code == 2 && outcome.output.contains("audit at engine.c:4"), "\(outcome.output)")
    let functions = try causes().filter { $0.metric == "instructions" }
    #expect(functions.map(\.function) == ["audit"] && functions[0].change ?? 0 > 100_000)
  }

  /// Everything below the extra call grows alike, and by far more than its caller.
  @Test(.enabled(if: runsSlowTests)) func theCallerOfAnExtraCallComesFirst() throws {
    func library(_ calls: String) throws -> String {
      try project.library(
        onLayout: "place()",
        functions: """
          #define FUNCTION __attribute__((noinline)) static void
          FUNCTION add(void) { for (volatile int i = 0; i < 50; i++); }
          FUNCTION measure(void) { for (int i = 0; i < 200; i++) add(); __asm__(""); }
          FUNCTION place(void) { \(calls) __asm__(""); }
          """)
    }
    let outcome = try project.run([
      "gate", "--base", library("measure();"), "--plugin", library("measure(); measure();"), "--counts-only",
      "--output", "gate.json",
    ])
    #expect(
      outcome.code == 2 && outcome.output.contains("+1  place at engine.c:6 (1 → 2)"), "\(outcome.output)")
    #expect(try causes().filter { $0.metric == "calls" }.map(\.function) == ["place"])
  }

  @Test(.enabled(if: runsSlowTests)) func aRenamedFunctionIsNotBlamed() throws {
    func library(_ name: String, and statement: String = "") throws -> String {
      try project.library(
        onLayout: "\(name)(); \(statement)",
        functions: "static void \(name)(void) { \(PluginProject.spinning); }")
    }
    let gate = try ["gate", "--base", library("before"), "--threshold", "400%", "--output", "gate.json"]
    #expect(try project.run(gate + ["--plugin", library("after", and: PluginProject.leaking)]).code == 2)
    #expect(try Set(causes().map(\.function)) == ["layout"])
    let waiting = try project.run(gate + ["--plugin", library("after", and: "usleep(30000)")])
    #expect(waiting.code == 2 && waiting.output.contains("run no more instructions"), "\(waiting.output)")
  }

  @Test func theLineThatAllocatesMoreIsNamedWithoutValgrind() throws {
    let usual = "static void work(void) {\n for (int i = 0; i < 50; i++) free(malloc(8));\n"
    let base = try project.library(onLayout: "work()", functions: usual + "}")
    let head = try project.library(onLayout: "work()", functions: "\n" + usual + "free(calloc(1, 8)); }")
    let outcome = try project.run([
      "gate", "--base", base, "--plugin", "renamed=\(head)", "--threshold", "400%", "--no-instructions",
      "--output",
      "gate.json",
    ])
    #expect(
      outcome.code == 2 && outcome.output.contains("+1  work at engine.c:6 (50 → 51)"), "\(outcome.output)")
    #expect(try causes().map { "\($0.metric) \($0.line ?? 0)" } == ["allocations 6"])
  }

  @Test func withoutValgrindTheVerdictStandsAndALineSaysHowToGetTheCause() throws {
    let words = try [
      "gate", "--base", project.library(), "--plugin", project.library(onLayout: PluginProject.spinning),
    ]
    project.bench.environment["PATH"] = project.bench.path("tmp")
    let outcome = try project.bench.run(words + project.selection)
    #expect(outcome.code == 2 && outcome.output.contains("install valgrind"))
    for phase in ["layout", "resize", "total"] { #expect(outcome.output.contains("in \(phase): ")) }
  }

  @Test func aSwiftEnginesCallSitesAreNamed() throws {
    let outcome = try project.run([
      "gate", "--base", Bench.layoutbench, "--engine", "flow", "--threshold", "400%", "--no-instructions",
      "--limit",
      "*/*/build/allocations=0", "--output", "gate.json",
    ])
    #expect(outcome.code == 2 && outcome.output.contains("Call sites with the most allocations in build"))
    #expect(try causes().contains { $0.function.hasPrefix("Flow") && $0.file?.hasSuffix(".swift") == true })
  }
}
