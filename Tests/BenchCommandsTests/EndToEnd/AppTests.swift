import BenchResults
import BenchTestSupport
import Foundation
import Testing

/// The benchmarks of `Tests/Helpers/BenchApp`, with changes planted through its environment.
@Suite(.serialized) struct AppTests {
  private let bench: Bench

  init() throws { bench = try Bench(Bundle.main.bundleURL.appendingPathComponent("BenchApp").path) }

  @discardableResult
  private func run(_ words: [String], planting changes: String = "") throws -> Bench.Outcome {
    bench.environment["PLANT"] = changes
    let outcome = try bench.run(words)
    // Reports wrap their lines.
    return Bench.Outcome(
      code: outcome.code, output: outcome.output.replacing(/\s+/, with: " "), errors: outcome.errors)
  }

  private func measure(_ words: [String] = [], planting changes: String = "") throws -> (
    Bench.Outcome, RunResults
  ) {
    let outcome = try run(
      ["run", "--allow-debug", "--budget", "0.01", "--timeout", "120", "--output", "results.json"] + words
        + (words.contains("--threads") ? [] : ["--threads", "1"]), planting: changes)
    return (outcome, try ResultsFile.read(path: bench.path("results.json")))
  }

  /// A gate that no busy machine fails on time.
  private func gate(base: String = "", head: String, _ words: [String] = ["--scene", "post"]) throws
    -> Bench.Outcome
  {
    try bench.write("base", "#!/bin/sh\nPLANT=\(base) exec '\(bench.executable)' \"$@\"\n")
    try FileManager.default.setAttributes([.posixPermissions: 0o755], ofItemAtPath: bench.path("base"))
    return try run(
      ["gate", "--base", "./base", "--allow-debug", "--timeout", "120", "--counts-only", "--no-instructions"]
        + words,
      planting: head)
  }

  @Test func benchmarksAreTheDefaultsAndEachImplementationHasItsOwnPhases() throws {
    #expect(try run(["check", "--record"]).code == 0)
    let (outcome, results) = try measure(["--threads", "1,2"])
    #expect(outcome.code == 0 && results.scenes[0].referee == .goldenFrames)
    #expect(
      results.scenes.map(\.name) == ["post", "chat"] && results.engines.map(\.name) == ["manual", "cached"])
    #expect(results.scenes[0].cases.map(\.status) == [.ok, .ok, .ok, .ok] && results.scenes[0].nodes == 15)
    #expect(results["manual", 2]?.phases.map(\.phase) == [.layout, .resize, .total])
    #expect(
      results["cached"]?.phases.map(\.phase) == [.build, .layout, .resize, .revisit, .teardown, .total])
    #expect(results["cached"]?[.revisit]?.counts[.allocations] == 0)
    #expect(results["cached"]?[.resize]?.counts[.allocations] ?? 0 >= 5)
    #expect(results["cached"]?.counts[.bytesLeaked] == 0)
    // The harness's own allocations are not counted.
    #expect(results.scenes[1].cases.map { $0[.total]?.counts[.allocations] } == [0, 0])
    #expect(try run(["report", "results.json", "--output", "report.html"]).code == 0)
  }

  @Test func anEngineSharesTheExecutableAndANameWithAnImplementation() throws {
    try run(["check", "--record"])
    let (outcome, results) = try measure(["--scene", "tags,post", "--cells", "2"])
    #expect(outcome.code == 0)
    #expect(results.scenes.map { $0.cases.map(\.engine) } == [["manual", "cached"], ["manual"]])
    #expect(results.scenes.flatMap(\.cases).allSatisfy { $0.status == .ok })
    #expect(try run(["list"]).output.contains("post 5 inputs at 320, 390 and 820"))
  }

  @Test func withoutGoldenFramesNothingIsRankedAndTheBaseIsTheReferee() throws {
    let (outcome, results) = try measure(["--scene", "post"])
    #expect(outcome.code == 0 && results.scenes[0].cases.map(\.status) == [.unchecked, .unchecked])
    #expect(
      outcome.errors.contains("check --record") && !(outcome.output + outcome.errors).contains("hromium"))
    let moved = try gate(head: "four-columns")
    #expect(moved.code == 3 && moved.output.contains("post 1 at 820: photo moved"), "\(moved)")
  }

  @Test func aMovedViewFailsEveryCommandUntilItIsRecorded() throws {
    try run(["check", "--record"])
    #expect(
      try run(["baseline", "--allow-debug", "--no-instructions", "--output", "baseline.json"]).code == 0)
    let exact = ["gate", "--baseline", "baseline.json", "--allow-debug"]
    let sentence = "post 1 at 820: photo moved from [0, 44, 273.33, 273.33] to [0, 44, 205, 205]."
    for outcome in try [
      gate(head: "four-columns"), run(["check"], planting: "four-columns"),
      run(exact, planting: "four-columns"),
      measure(["--phase", "layout"], planting: "four-columns").0,
    ] {
      #expect(outcome.code == 3 && outcome.output.contains(sentence), "\(outcome)")
    }
    let before = try bench.read("Frames/post.json").split(separator: "\n")
    #expect(try run(["check", "--record"], planting: "four-columns").code == 0)
    let changed = try zip(before, bench.read("Frames/post.json").split(separator: "\n")).filter { $0 != $1 }
    #expect(changed.count == 10 && changed.allSatisfy { $1.contains(#""width": 820, "name": "photo""#) })
    for outcome in try [gate(head: "four-columns"), run(exact, planting: "four-columns")] {
      #expect(outcome.code == 0 && outcome.output.contains("unchanged"), "\(outcome)")
    }
  }

  @Test func anAddedViewBlamesNoOtherInput() throws {
    try run(["check", "--record"])
    let outcome = try run(["check", "--scene", "post"], planting: "badge")
    #expect(outcome.code == 3 && outcome.output.contains("post 3 at 320: badge was added at [0, 0, 0, 0]."))
    #expect(
      outcome.output.contains("post 3 at 320: view 0 was added")
        && outcome.output.contains("4 right, 1 wrong"))
  }

  @Test func anAddedInputIsNamedAndIsNotComparedWithTheBase() throws {
    try run(["check", "--record"])
    for outcome in try [run(["check"], planting: "new-input"), gate(head: "new-input")] {
      #expect(
        outcome.code == 0 && outcome.output.contains("post 1 is unrecorded in Frames/post.json"), "\(outcome)"
      )
    }
    try run(["check", "--record"], planting: "new-input")
    let slower = try gate(head: "new-input,waste")
    #expect(
      slower.code == 2 && slower.output.contains("post, new inputs") && slower.output.contains("wasteMemory"))
    #expect(try gate(base: "new-input", head: "").code == 0)
  }

  @Test func inputsWithRandomIdentifiersAreKnownByTheirPositions() throws {
    try run(["check", "--record"], planting: "random-ids")
    let first = try bench.read("Frames/post.json")
    try run(["check", "--record"], planting: "random-ids")
    #expect(try bench.read("Frames/post.json") == first)
    #expect(try gate(base: "random-ids", head: "random-ids,waste").code == 2)
  }

  @Test func whatTheHeadNoLongerHasHasVanished() throws {
    try run(["check", "--record"])
    for change in ["no-cache", "no-chat"] {
      let outcome = try gate(head: change, [])
      #expect(outcome.code != 0 && outcome.output.contains("vanished"), "\(outcome)")
    }
  }

  @Test func aStaleCacheACrashAndNaNAreFaults() throws {
    let stale = try run(["check", "--record"], planting: "stale")
    #expect(
      stale.code == 3 && stale.output.contains("manual: 6 right") && stale.output.contains("cached: 0 right"))
    let recorded = try bench.read("Frames/post.json")
    let crash = try run(["check", "--engine", "manual"], planting: "crash")
    #expect(
      crash.code == 3 && crash.output.contains("post, cell 2") && crash.output.contains("5 right, 1 wrong"))
    for change in ["crash", "nan"] { #expect(try run(["check", "--record"], planting: change).code == 3) }
    #expect(try bench.read("Frames/post.json") == recorded)
  }

  @Test func profileAndFramesTakeAnImplementation() throws {
    let chosen = ["--scene", "post", "--engine", "manual"]
    #expect(try run(["profile", "--seconds", "3", "--top", "100"] + chosen).output.contains("layoutPost"))
    #expect(try run(["frames", "--width", "820"] + chosen).output.contains("[[776,0,44,44]],"))
  }

  @Test func whatDoesNotApplyToABenchmarkIsRefused() throws {
    let faults: [([String], String)] = [
      (["run", "--allow-debug", "--phase", "edit"], "the phase 'edit'"),
      (["check", "--cells", "9"], "--cells"),
      (["check", "--referee", "chromium"], "--referee"),
      (["check", "--scene", "psot"], "Did you mean 'post'"),
      (["check", "--record", "--scene", "tags"], "LayoutBenchmark"),
      (["check", "--record", "--width", "5"], "--width"),
      (["profile", "--scene", "post", "--engine", "manual", "--phase", "build"], "keeps no state"),
    ]
    for (words, cause) in faults {
      let outcome = try run(words)
      #expect(outcome.code == 1 && outcome.errors.contains(cause), "\(words): \(outcome)")
    }
  }

  @Test func everyWayToWriteTheFeedCellGivesItsGoldenFrames() throws {
    try FileManager.default.copyItem(
      atPath: packageRoot.path + "/Tests/Benchmarks/BenchFeed/Frames", toPath: bench.path("Frames"))
    let outcome = try bench.run(
      ["check", "--threads", "2"], executable: Bundle.main.bundleURL.appendingPathComponent("BenchFeed").path)
    #expect(outcome.code == 0, "\(outcome)")
    for name in ["arithmetic", "manual", "flow", "snapshot", "flex", "flex-kept"] {
      #expect(outcome.output.contains("\n\(name): 12 right, 0 wrong"))
    }
  }

  @Test func theGoldenFramesOfEachReleaseStillReferee() throws {
    try FileManager.default.copyItem(
      atPath: packageRoot.path + "/Tests/Releases/0.3.0/Frames", toPath: bench.path("Frames"))
    #expect(try run(["check", "--scene", "post"]).output.contains("manual: 5 right, 0 wrong"))
    // The inputs are still recognised by their digests.
    #expect(
      try run(["check", "--scene", "post"], planting: "new-input").output.contains(
        "5 right, 0 wrong, 1 unchecked"))
  }
}
