import BenchScenes
import BenchTestSupport
import Foundation
import Testing

@Suite(.serialized) struct HuntTests {
  let bench: Bench

  init() throws { bench = try Bench(Bench.faulty) }

  @Test(arguments: [
    ("stale-cache", "mismatch", "a stale frame"), ("wrong-rule", "mismatch", "a wrong frame"),
    ("fragile", "mismatch", "crashes"), ("exponential", "cliff", "nested into"),
  ])
  func aPlantedFaultIsFoundShrunkAndReproduced(engine: String, goal: String, words: String) throws {
    let outcome = try bench.run([
      "hunt", "--engine", engine, "--for", goal, "--seconds", "300", "--output", "it's here",
    ])
    try #require(outcome.code == 3, "\(outcome)")
    #expect(outcome.output.contains(words), "\(outcome.output)")
    let stem = "it's here/\(engine)-\(goal)-1"
    let scene = try SceneFile.read(path: bench.path(stem + ".json"))
    #expect(
      (0..<scene.cellCount).allSatisfy { scene.nodeRange(ofCell: $0).count <= 10 } && scene.cellCount <= 2)
    #expect(try bench.read(stem + ".svg").contains("<svg"))
    #expect(try bench.read(stem + ".html").contains(words))

    let command = try #require(outcome.output.components(separatedBy: "Reproduce: ").last)
    #expect(try bench.run(["-c", command], executable: "sh").code == 3)
    let cleared = command.replacingOccurrences(of: "--engine \(engine)", with: "--engine flex")
    #expect(try bench.run(["-c", cleared], executable: "sh").code == 0)
  }

  @Test func aHuntGoesOnAndGroupsWhatHasOneCause() throws {
    let outcome = try bench.run(["hunt", "--engine", "wrong-rule", "--keep-going", "--seconds", "20"])
    let summary = try #require(outcome.output.firstMatch(of: /(\d+) findings in 1 group/), "\(outcome)")
    #expect(
      outcome.code == 3 && Int(summary.1) ?? 0 >= 2 && outcome.output.contains("× wrong frame with flow"))
  }

  @Test(arguments: ["spacing", "kind.flow"]) func whatIsKnownToBeWrongCanBeLeftOut(name: String) throws {
    #expect(try bench.run(["hunt", "--engine", "wrong-rule", "--without", name, "--seconds", "2"]).code == 0)
  }

  @Test(arguments: [("wrong-rule", "a wrong frame"), ("stale-cache", "a stale frame")])
  func aUsersOwnSceneIsShrunk(engine: String, words: String) throws {
    let text = #"{"kind": "text", "id": "<b>", "text": "some words that wrap"}"#
    let flow = #"{"kind": "flow", "spacing": 4, "lineSpacing": 9, "repeat": 30, "children": [\#(text)]}"#
    try bench.write("own.json", #"{"width": 200, "cells": [{"kind": "column", "children": [\#(flow)]}]}"#)
    let outcome = try bench.run(["hunt", "--engine", engine, "--shrink", "own.json", "--output", "out"])
    try #require(outcome.code == 3 && outcome.output.contains(words), "\(outcome)")
    #expect(try SceneFile.read(path: bench.path("out/own-shrunk.json")).nodeRange(ofCell: 0).count <= 3)
    #expect(try !bench.read("out/own-shrunk.html").contains("\"<b>"))
    let command = try #require(outcome.output.components(separatedBy: "Reproduce: ").last)
    #expect(try bench.run(["-c", command], executable: "sh").code == 3)
    try bench.write("out/own-shrunk.json", "an earlier finding")
    let second = try bench.run(["hunt", "--engine", engine, "--shrink", "own.json", "--output", "out"])
    #expect(second.output.contains("Scene: out/own-shrunk-2.json"))
    #expect(try bench.read("out/own-shrunk.json") == "an earlier finding")
    #expect(
      try bench.run(["hunt", "--engine", "manual", "--shrink", "own.json"]).output.contains(
        "nothing to shrink"))
  }

  @Test(.enabled(if: runsSlowTests)) func yogasFaultShrinksToFourNodesOrFewerAgainstChromium() throws {
    let items = [0, 60].map {
      #"{"kind": "flex", "style": {"flex": "1 1 0px", "min-width": \#($0), "height": 10}}"#
    }
    let row =
      #"{"kind": "flex", "style": {"flex-shrink": 0, "width": 100}, "children": [\#(items.joined(separator: ","))]}"#
    try bench.write(
      "rows.json", #"{"width": 100, "cells": [{"kind": "flex", "repeat": 20, "children": [\#(row)]}]}"#)
    let outcome = try bench.run([
      "hunt", "--plugin", try TestPlugin.peer("yoga"), "--engine", "yoga", "--shrink", "rows.json",
      "--referee", "chromium",
    ])
    try #require(outcome.code == 3, "\(outcome)")
    #expect(try SceneFile.read(path: bench.path("rows-shrunk.json")).nodes.count <= 4)
  }

  @Test func aRightEngineYieldsNothing() throws {
    let outcome = try bench.run(["hunt", "--engine", "flex", "--seconds", "1"])
    #expect(outcome.code == 0 && outcome.output.contains("no mismatch"))
  }

  @Test(arguments: [
    ("--for bugs", "cliff"), ("--family flexbox", "manual"), ("--replay two.json --steps 1,2,3", "2 cells"),
    ("--replay two.json --steps 1,x", "'x'"), ("--without magrin", "margin"),
    ("--shrink two.json --replay two.json", "either"), ("--shrink absent.json", "absent.json"),
  ])
  func badInputNamesItsCause(words: String, cause: String) throws {
    try bench.write("two.json", #"{"cells": [{"kind": "box"}, {"kind": "box"}]}"#)
    let outcome = try bench.run(["hunt", "--engine", "manual"] + words.components(separatedBy: " "))
    #expect(outcome.code == 1 && outcome.errors.contains(cause), "\(outcome.errors)")
  }
}
