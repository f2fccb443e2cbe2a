import BenchScenes
import BenchSupport
import BenchTestSupport
import Foundation
import Testing

/// Damaged files are either refused with a message, or read as something that can be written and read again.
struct FuzzTests {
  private static let rounds = runsSlowTests ? 10_000 : 1_000
  private static let pieces = [
    "{", "}", "[", "]", ",", ":", "\"", "'", "\\", "\\u", "\\x", "/", "/*", "//", "\n", "\0", "-", "+", ".",
    "e", "0x",
    "é", "“", "👩", "\u{A0}", "\u{2028}", "\u{FEFF}", "\\uD800", "%", "px", " ", "null", "true", "NaN",
    "Infinity", "1e39", "1e-46", "99999999999999999999", "0", "{}", "[]",
  ]

  private func fuzz(_ sample: Data, read: (Data) throws -> Data) throws {
    var random = SeededRandom(seed: 1)
    var accepted = 0
    for _ in 0..<Self.rounds {
      var bytes = Array(sample)
      for _ in 0..<random.pick([1, 1, 2, 4]) { mutate(&bytes, using: &random) }
      let written: Data
      do { written = try read(Data(bytes)) } catch let error as UserError {
        #expect(error.description.hasPrefix("fuzz.json: "))
        continue
      }
      accepted += 1
      #expect(try read(written) == written)
    }
    #expect((1..<Self.rounds).contains(accepted))
  }

  private func mutate(_ bytes: inout [UInt8], using random: inout SeededRandom) {
    let start = random.int(in: 0...bytes.count)
    let range = start..<min(bytes.count, start + random.pick([0, 1, 1, 3, 20]))
    let other = random.int(in: 0...bytes.count)
    switch random.int(in: 0...9) {
    case 0: bytes.replaceSubrange(start..., with: random.pick(Self.pieces).utf8)
    case 1: bytes.replaceSubrange(range, with: [UInt8(random.int(in: 0...255))])
    case 2: bytes.removeSubrange(range)
    case 3...4: bytes.replaceSubrange(range, with: Array(bytes[other...].prefix(20)))
    default: bytes.replaceSubrange(range, with: random.pick(Self.pieces).utf8)
    }
  }

  private func rewriteScene(_ data: Data) throws -> Data {
    SceneFile.json(for: try SceneFile.decode(data, name: "fuzz.json"))
  }

  @Test func damagedScenes() throws {
    let sample = """
      {"version": 1, "width": 300, "cells": [
        {"kind": "overlay", "padding": [1, 2, 3, 4], "children": [
          {"kind": "grid", "id": "a", "columns": 2, "width": "50%", "children": [{"kind": "box", "aspect": "3/2"}]},
          {"kind": "text", "text": "é\\n b", "maxLines": 1, "x": 0.5, "tie": {"to": "a", "y": 1}}]},
        {"kind": "flex", "style": {"flex": "1 0 4px", "margin": "0 auto", "gap": 2}, "content": [1.5, 2]}]}
      """
    try fuzz(Data(sample.utf8), read: rewriteScene)
  }

  @Test func damagedCaptures() throws {
    let leaf = #"{"style": {"flex": 1, "margin-end": "auto"}, \#(CaptureTests.measured(50, offered: 60))}"#
    try fuzz(Data(CaptureTests.capture(leaf).utf8), read: rewriteScene)
  }

  @Test func damagedFrames() throws {
    let sample = #"{"width": 390, "cells": [[[0, 0, 390, 20.5], [-1, 2e3, 3, 4]], [[0, 0, 0, 0]]]}"#
    try fuzz(Data(sample.utf8)) { try FramesFile.decode($0, name: "fuzz.json").json() }
  }
}
