import BenchScenes
import BenchTestSupport
import Foundation
import Testing

@testable import BenchResults

private let releases = ["0.1.0", "0.2.0"]

/// What users stored with any release opens, whole, in this one.
@Suite struct ReleaseTests {
  private func sample(_ name: String) -> String {
    packageRoot.appendingPathComponent("Tests/Releases/\(name)").path
  }

  /// Whether every value of a stored file is in the JSON that was written after reading it.
  private func isWhole(_ name: String, in rewritten: Data) throws -> Bool {
    func holds(_ old: Any, in new: Any?) -> Bool {
      switch (old, new) {
      case (let old as [String: Any], let new as [String: Any]): old.allSatisfy { holds($1, in: new[$0]) }
      case (let old as [Any], let new as [Any]): old.count == new.count && zip(old, new).allSatisfy(holds)
      default: "\(old)" == "\(new ?? "")"
      }
    }
    let stored = try Data(contentsOf: URL(fileURLWithPath: sample(name)))
    return try holds(
      JSONSerialization.jsonObject(with: stored), in: JSONSerialization.jsonObject(with: rewritten))
  }

  @Test(arguments: releases) func scenesOpenWholeAndKeepTheirFrames(release: String) throws {
    let bench = try Bench()
    let engines = ["social": "manual", "callouts": "snapshot", "sections": "flow", "masonry": "flow"]
    let names = try FileManager.default.contentsOfDirectory(atPath: sample(release))
      .compactMap { $0.wholeMatch(of: /(.*)\.scene\.json/).map { String($0.1) } }
    #expect(names.count >= 6)
    for name in names {
      let scene = sample("\(release)/\(name).scene.json")
      let original = try String(contentsOfFile: scene, encoding: .utf8)
      #expect(try bench.run(["scene", scene]).output == original, "\(name)")
      if name != "page" {
        #expect(try bench.run(["scene", name, "--cells", "3"]).output == original, "\(name)")
      }
      _ = try bench.run([
        "frames", "--engine", engines[name] ?? "flex", "--scene", scene, "--output", "\(name).json",
      ])
      let now = try FramesFile.read(path: bench.path("\(name).json")).cells.joined()
      let then = try FramesFile.read(path: sample("\(release)/\(name).frames.json")).cells.joined()
      #expect(now.elementsEqual(then) { $0.agrees(with: $1) }, "\(name)")
    }
  }

  @Test func aTraceOpensWholeAndKeepsItsFrames() throws {
    let (bench, trace) = (try Bench(), sample("0.3.0/trace.scene.json"))
    #expect(try bench.run(["scene", trace]).output == String(contentsOfFile: trace, encoding: .utf8))
    #expect(
      try bench.run(["frames", "--engine", "flex", "--scene", trace, "--step", "6"]).output
        == String(contentsOfFile: sample("0.3.0/trace.frames.json"), encoding: .utf8))
    for options in [["--cells", "2"], ["--format", "html"], ["--as", "relative"], ["--step", "7"]] {
      let outcome = try bench.run(["scene", trace] + options)
      #expect(outcome.code == 1 && outcome.errors.contains(" steps"), "\(outcome)")
    }
    #expect(
      try bench.run(["scene", trace, "--cells", "1", "--direction", "rtl"]).output.contains("\"steps\""))
  }

  @Test(arguments: ["0.1.0/results.json", "0.2.0/results.json", "0.2.0/scroll.results.json"])
  func resultsOpenWhole(name: String) throws {
    #expect(try isWhole(name, in: ResultsFile.data(for: ResultsFile.read(path: sample(name)))))
    for format in ["terminal", "markdown", "html", "csv", "json", "svg"] {
      let outcome = try Bench().run(["report", sample(name), "--format", format])
      #expect(outcome.code == 0 && outcome.output.contains("manual"), "\(format): \(outcome.errors)")
    }
  }

  @Test(arguments: releases) func baselinesOpenWhole(release: String) throws {
    let name = "\(release)/baseline.json"
    #expect(try isWhole(name, in: Baseline.read(path: sample(name)).data()))
  }

  /// A debug build has other counts, so this compares what makes a baseline apply: the digests.
  @Test func aBaselineStillNamesTheSameScenesAndFrames() throws {
    let bench = try Bench()
    let stored = try Baseline.read(path: sample("0.2.0/baseline.json"))
    _ = try bench.run(
      ["baseline", "--no-instructions", "--allow-debug", "--timeout", "120", "--output", "now.json"]
        + stored.options.flatMap { ["--\($0)"] + $1 })
    let now = try Baseline.read(path: bench.path("now.json"))
    #expect(now.conditions["counting method"] == stored.conditions["counting method"])
    for record in stored.cases {
      let same = now.cases.first { $0.name == record.name }
      #expect(same?.sceneDigest == record.sceneDigest && same?.frames == record.frames, "\(record.name)")
    }
  }

  @Test func aBaselineOfAnotherMethodIsRefusedWithTheReason() throws {
    let outcome = try Bench().run([
      "gate", "--baseline", sample("0.1.0/baseline.json"), "--engine", "manual", "--allow-debug", "--timeout",
      "120",
    ])
    #expect(outcome.code == 5 && outcome.errors.contains("its counting method is 1"), "\(outcome)")
  }

  @Test(arguments: [
    (#"{"protocolVersion":1}\n{"isDebugBuild":true}"#, "measures by method 1"),
    (#"{"protocolVersion":99}"#, "speaks worker protocol 99"),
  ])
  func aBaseOfAnotherMethodOrProtocolIsRefused(replies: String, reason: String) throws {
    let bench = try Bench()
    try bench.write("base", "#!/bin/sh\nprintf '\(replies)\\n' >&3; sleep 60")
    try FileManager.default.setAttributes([.posixPermissions: 0o755], ofItemAtPath: bench.path("base"))
    let outcome = try bench.run(["gate", "--base", "./base", "--allow-debug"])
    #expect(outcome.code == 5 && outcome.errors.contains(reason), "\(outcome)")
  }

  @Test func expectedFailuresOpenWhole() throws {
    let name = "0.2.0/expected-failures.json"
    #expect(try isWhole(name, in: ExpectedFailures.read(path: sample(name)).json()))
  }

  @Test func filledRegionsStillUpdate() throws {
    let bench = try Bench()
    try FileManager.default.copyItem(atPath: sample("0.2.0"), toPath: bench.path("copy"))
    let outcome = try bench.run([
      "report", sample("0.2.0/scroll.results.json"), "--update", "copy/document.md",
    ])
    let text = try bench.read("copy/document.md")
    #expect(
      outcome.code == 0 && !text.contains("squeeze") && text.ranges(of: "Text after").count == 10,
      "\(outcome)")
  }

  @Test(arguments: releases) func aPluginBuiltWithItsHeaderRuns(release: String) throws {
    let bench = try Bench()
    try TestPlugin.run([
      "clang", "-shared", "-fPIC", sample("\(release)/engine.c"), "-lm", "-o", bench.path("mine.so"),
    ])
    let (outcome, results) = try bench.measure([
      "--plugin", "mine.so", "--engine", "mine", "--scene", "nested", "--cells", "4", "--threads", "1,2",
    ])
    #expect(outcome.code == 0 && results.scenes[0].cases.map(\.status) == [.ok, .ok])
  }
}
