import BenchResults
import BenchTestSupport
import Testing

/// The phase `replay`, through the commands. None of these tests starts a browser.
struct ReplayTests {
  private static let trace = """
    {"width": 100, "cells": [{"kind": "flex", "id": "list", "style": "flex-direction: column", "children": [
      {"kind": "flex", "id": "a", "text": "one"}, {"kind": "flex", "id": "b", "style": "height: 5px"}]}],
     "steps": [[], [{"set": "b", "style": "height: 9px"}], [{"set": "a", "text": "a text of several lines"}],
      [{"insert": {"kind": "flex", "id": "c", "text": "new"}, "into": "list", "at": 0}], [{"remove": "b"}]]}
    """
  private static let frames =
    #"{"width": 100, "cells": [[[0, 0, 100, 25], [0, 0, 100, 20], [0, 20, 100, 5]]]}"#

  private let bench: Bench
  private let scene: [String]

  init() throws {
    bench = try Bench()
    scene = [
      "--scene", try bench.write("trace.json", Self.trace), "--referee", "reference",
      "--frames", try bench.write("frames.json", Self.frames),
    ]
  }

  private func forgetful(_ kind: String) throws -> [String] {
    ["--plugin", try TestPlugin.build("forgetful.c", defining: ["FORGETS=\(kind)"], in: bench.folder)]
  }

  @Test func aRunTimesEachStepAndRanksNoneThatNoRefereeSaw() throws {
    let old = try TestPlugin.build("old_flexbox.c", in: bench.folder)
    let (outcome, results) = try bench.measure(
      scene + forgetful("-1") + ["--plugin", old, "--engine", "flex,forgetful,old"])
    #expect(outcome.code == 0, "\(outcome.errors)")
    for engine in ["flex", "forgetful"] {
      let result = try #require(results[engine])
      #expect(result.status(of: .total) == .ok && result.status(of: .replay) == .unchecked)
      #expect(result[.replay]?.frameTimes?.count == 5)
      #expect(result[.replay]?.stepKinds?.map(\.name) == ["content", "style", "insert", "remove", "idle"])
    }
    #expect(outcome.output.has("p99") && outcome.output.has("steps that allocate"))
    #expect(
      try bench.run(["report", "results.json", "--chart", "frame-times", "--output", "c.svg"]).code == 0)
    #expect(try bench.read("c.svg").has("The time for a step"))
  }

  @Test func aMissedDirtyMarkIsNamedByItsStepAndNode() throws {
    let options = try scene + forgetful("LB_NODE_CONTENT") + ["--engine", "flex,forgetful"]
    let (outcome, results) = try bench.measure(options)
    let mismatch = try #require(results["forgetful"]?.mismatch)
    #expect(outcome.code == 3 && results["flex"]?.status == .ok)
    #expect(mismatch.phase == .replay && mismatch.step == 3 && mismatch.place.has(#""a""#))
    #expect(mismatch.actual == "[0, 0, 100, 20]" && mismatch.expected == "[0, 0, 100, 60]")
    let checked = try bench.run(["check"] + options)
    #expect(checked.code == 3 && checked.output.has("after step 3"), "\(checked.output)")
  }

  @Test func aBaselineHoldsTheReplay() throws {
    let options = scene + ["--engine", "forgetful", "--allow-debug", "--no-instructions"]
    let right = try forgetful("-1")
    #expect(try bench.run(["baseline", "--output", "base.json"] + options + right).code == 0)
    let gate = ["gate", "--baseline", "base.json", "--allow-debug"]
    #expect(try bench.run(gate + right).code == 0)
    let stale = try bench.run(gate + forgetful("LB_NODE_REMOVE"))
    #expect(stale.code == 3 && stale.output.has("step 5"), "\(stale.output)")
  }

  @Test func aSceneWithoutStepsHasNoReplay() throws {
    let outcome = try bench.run(["run", "--allow-debug", "--scene", "social", "--phase", "replay"])
    #expect(outcome.code == 1 && outcome.errors.has("--suite interaction"))
  }
}
