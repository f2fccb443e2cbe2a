import BenchResults
import BenchTestSupport
import Foundation
import Testing

@Suite(.serialized) struct InitTests {
  private let bench: Bench

  init() throws { bench = try Bench() }

  @Test func theCPluginBuildsAndCompetes() throws {
    let generated = try bench.run(["init", "my engine", "--c", "--name", "quick"])
    #expect(generated.code == 0 && generated.output.contains("--plugin quick.so --scene nested"))
    try TestPlugin.run(["make", "CC=clang", "-C", "my engine"], in: bench.folder)
    let (outcome, results) = try bench.measure([
      "--plugin", "my engine/quick.so", "--engine", "quick,flex", "--scene", "nested", "--cells", "4",
    ])
    #expect(outcome.code == 0 && results.scenes[0].cases.map(\.status) == [.ok, .ok])
    #expect((results["quick"]?[.layout]?.measureCalls ?? 0) > 0)
  }

  @Test(.enabled(if: runsSlowTests, "It needs cargo.")) func theRustPluginBuildsAndCompetes() throws {
    let library = "target/release/libmine.so"
    #expect(try bench.run(["init", ".", "--rust"]).output.contains("--plugin \(library) --scene nested"))
    try TestPlugin.run(
      ["cargo", "build", "--release", "--offline", "--target-dir", "target"], in: bench.folder)
    let (outcome, results) = try bench.measure([
      "--plugin", library, "--engine", "mine", "--scene", "nested", "--cells", "4", "--threads", "1,2",
    ])
    #expect(outcome.code == 0 && results.scenes[0].cases.map(\.status) == [.ok, .ok])
  }

  @Test func theAppsWorkflowRunsWhereThePackageIs() throws {
    try TestPlugin.run(["git", "init", "--quiet"], in: bench.folder)
    for folder in [".", "Tools/My layout"] {
      let outcome = try bench.run(["init", folder, "--app", "--url", "https://example.com/LayoutBench.git"])
      #expect(outcome.code == 0 && outcome.output.contains("so move") == (folder != "."))
      #expect(
        try bench.read("\(folder)/.github/workflows/layout.yml").contains("working-directory: \"\(folder)\""))
      #expect(try bench.read("\(folder)/.gitignore").contains(".build/"))
    }
  }

  @Test func badUsageWritesNothing() throws {
    try bench.write("engine.c", "mine")
    let faults: [([String], String)] = [
      ([], "name one directory"), ([".", "--c"], "already holds engine.c"),
      (["new", "--name", "a b"], "cannot name an engine"), (["new", "--c", "--name", "Flex"], "built in"),
      (["new", "--url", "absent"], "not a git repository"),
      (["new", "--c", "--url", "x"], "depends on nothing"),
      (["new", "--app", "--c"], "Swift package"),
      (["new", "--c", "--rust"], "one language"),
      (["engine.c/new", "--c"], "cannot write"),
    ]
    for (arguments, cause) in faults {
      let outcome = try bench.run(["init"] + arguments)
      #expect(outcome.code == 1 && outcome.errors.contains(cause), "\(outcome)")
    }
    #expect(try bench.read("engine.c") == "mine")
    #expect(!FileManager.default.fileExists(atPath: bench.path("new")))
  }

  /// Takes minutes, since the command plugin builds everything in release. The unit tests reuse that build.
  @Test(.enabled(if: runsSlowTests)) func theSwiftPackageBuildsFromAGitURLCompetesAndTestsItself() throws {
    // A repository of the files as they are now, whether or not they are committed.
    let repository = bench.folder.appendingPathComponent("upstream")
    try FileManager.default.createDirectory(at: repository, withIntermediateDirectories: true)
    try TestPlugin.run(["cp", "-RH", "Package.swift", "Sources", "Tests", "Plugins", repository.path])
    for words in [["init", "-b", "main"], ["add", "."], ["commit", "--no-gpg-sign", "-m", "Start"]] {
      try TestPlugin.run(
        ["git", "-c", "user.name=test", "-c", "user.email=test@example.com"] + words, in: repository)
    }
    #expect(try bench.run(["init", "mine", "--url", "upstream"]).code == 0)

    // Optimising all of LayoutBench would take minutes, and nothing here depends on speed.
    let unoptimised = ["-Xswiftc", "-Onone"]
    try TestPlugin.run(
      ["swift", "package"] + unoptimised + [
        "layoutbench", "run", "--scene", "nested", "--cells", "8", "--threads", "1,2",
        "--budget", "0.1", "--output", "results.json",
      ], in: bench.folder.appendingPathComponent("mine"))
    let results = try ResultsFile.read(path: bench.path("mine/results.json"))
    #expect(results.engines.map(\.name) == ["mine", "manual", "flex"])
    #expect(results.scenes[0].cases.map(\.status) == Array(repeating: .ok, count: 6))
    #expect(!results.environment.isDebugBuild)

    // With testable imports, SwiftPM would compile every module again.
    let test =
      ["test", "--package-path", "mine", "-c", "release", "--disable-testable-imports"] + unoptimised
    let passing = try bench.run(test, executable: "swift")
    #expect(passing.code == 0 && passing.output.contains("3 tests"), "\(passing)")
    let box = "mine/Sources/Bench/Box.swift"
    try bench.write(box, bench.read(box).replacing("child.height) + gap", with: "child.height)"))
    let failing = try bench.run(test, executable: "swift")
    #expect(failing.code == 1 && failing.output.contains("Its parent's: "), "\(failing)")
  }
}
