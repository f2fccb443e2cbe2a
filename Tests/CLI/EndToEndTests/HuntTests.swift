import Foundation
import SceneFiles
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

    let command = try #require(outcome.output.components(separatedBy: "Reproduce: ").last)
    #expect(try bench.run(["-c", command], executable: "sh").code == 3)
    let cleared = command.replacingOccurrences(of: "--engine \(engine)", with: "--engine flex")
    #expect(try bench.run(["-c", cleared], executable: "sh").code == 0)
  }

  @Test func aRightEngineYieldsNothing() throws {
    let outcome = try bench.run(["hunt", "--engine", "flex", "--seconds", "1"])
    #expect(outcome.code == 0 && outcome.output.contains("no mismatch"))
  }

  @Test(arguments: [
    ("--for bugs", "cliff"), ("--family flexbox", "manual"), ("--replay two.json --steps 1,2,3", "2 cells"),
    ("--replay two.json --steps 1,x", "'x'"),
  ])
  func badInputNamesItsCause(words: String, cause: String) throws {
    try bench.write("two.json", #"{"cells": [{"kind": "box"}, {"kind": "box"}]}"#)
    let outcome = try bench.run(["hunt", "--engine", "manual"] + words.components(separatedBy: " "))
    #expect(outcome.code == 1 && outcome.errors.contains(cause), "\(outcome.errors)")
  }
}
