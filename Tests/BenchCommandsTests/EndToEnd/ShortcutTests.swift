import BenchTestSupport
import Foundation
import Testing

@testable import BenchResults

/// Each engine here takes one shortcut, and must gain nothing by it or not be ranked.
@Suite(.serialized) struct ShortcutTests {
  private let bench: Bench

  init() throws {
    bench = try Bench(Bench.faulty)
    for (name, leaf) in [("boxes", #""kind": "box""#), ("texts", #""kind": "text", "text": "a few words""#)] {
      let cells = (1...8).map {
        #"{"kind": "column", "children": [{\#(leaf), "width": "fill", "height": \#($0 * 50)}]}"#
      }
      try bench.write("\(name).json", #"{"cells": [\#(cells.joined(separator: ","))]}"#)
    }
  }

  /// Runs a variant of shortcuts.c.
  private func measure(_ macros: [String], scene: String = "texts", threads: Int = 1) throws -> CaseResult {
    let plugin = try TestPlugin.build("shortcuts.c", defining: ["NAME=\"tried\""] + macros, in: bench.folder)
    let options = [
      "--scene", "\(scene).json", "--plugin", plugin, "--engine", "tried", "--threads", "\(threads)",
    ]
    return try #require(try bench.measure(options + ["--budget", "0.5"]).results["tried", threads])
  }

  @Test(arguments: [1, 2]) func anHonestEngineIsRankedAndCounted(threads: Int) throws {
    let result = try measure([], threads: threads)
    #expect(
      Phase.standard.allSatisfy { result.status(of: $0) == .ok },
      "\(result.unrankedReason(of: .layout) ?? "")")
    #expect(result.memoryUnavailableReason == nil && result.bytesHeld ?? .max < 2000)
  }

  @Test(arguments: [
    (["REMEMBER=1", "REMEMBER_FROM=0"], "texts"), (["REMEMBER=1", "REMEMBER_FROM=0"], "boxes"),
    (["REMEMBER=2", "REMEMBER_FROM=0", "REPEAT_MEASUREMENTS"], "texts"),
    (["REMEMBER=1", "REMEMBER_FROM=2", "REPEAT_MEASUREMENTS"], "texts"), (["REPLAY_BY_PASS"], "texts"),
  ])
  func aPluginThatRemembersFramesIsNotRanked(macros: [String], scene: String) throws {
    let result = try measure(macros, scene: scene)
    #expect(result.status == .ok && result.status(of: .total) != .ok)
    #expect(result.unrankedReason?.contains("remembers") == true)
  }

  @Test func aSwiftEngineThatRemembersFramesIsNotRanked() throws {
    let results = try bench.measure(["--engine", "remembering,manual"]).results
    #expect(results["remembering"]?.unrankedReason?.contains("measured text") == true)
    #expect(results["manual"]?.status(of: .total) == .ok)
  }

  @Test func workThatIsPutOffIsChargedToItsStep() throws {
    let (lazy, honest) = (try measure(["LAZY"]), try measure([]))
    for phase in [Phase.resize, .revisit, .edit, .rebind, .total] {
      #expect(lazy.status(of: phase) == .ok)
      #expect(lazy[phase]?.measureCalls ?? 0 > 0 && lazy[phase]?.measureCalls == honest[phase]?.measureCalls)
    }
    #expect(lazy.unrankedReason(of: .layout)?.contains("measures text in read") == true)
  }

  @Test(arguments: [["LAZY", "MEASURE_EARLY"], ["LAZY_CELLS=3"]])
  func aLayoutThatIsPutOffIsNotRankedByItself(macros: [String]) throws {
    let lazy = try measure(macros, scene: macros.count == 1 ? "boxes" : "texts")
    #expect(lazy.unrankedReason(of: .layout)?.contains("when frames are read") == true)
    #expect(lazy.status(of: .total) == .ok)
  }

  /// The passes after the first are two resizes with their revisits, and then the edits.
  @Test(arguments: [1, 2, 3, 4]) func aStepThatIsSkippedInTimedPassesDiffers(pass: Int) throws {
    let result = try measure(["SKIP_PASS=\(pass)"])
    #expect(result.status == .differs && result.detail?.contains("timed pass") == true)
  }

  @Test(arguments: ["ON_THREAD", "IN_PROCESS"]) func workOnOtherThreadsIsNotRanked(macro: String) throws {
    #expect(try measure([macro]).unrankedReason?.contains("of its own") == true)
  }

  @Test(arguments: [
    "FROM_MMAP=MAP_PRIVATE", "FROM_MMAP=MAP_SHARED", "FROM_BRK", "FROM_STATIC", "AT_LOAD=malloc(MEMORY)",
    "AT_LOAD=mmap(NULL, MEMORY, PROT_WRITE, MAP_PRIVATE | MAP_ANONYMOUS, -1, 0)",
  ])
  func memoryThatIsNotCountedIsUnavailable(macro: String) throws {
    let result = try measure([macro])
    #expect(result.status == .ok && result.bytesHeld == nil && result[.total]?.allocations == nil)
    #expect(result.memoryUnavailableReason?.contains("KB") == true && result[.layout]?.measureCalls == 8)
  }

  @Test func memoryThatIsKeptBetweenContextsIsHeld() throws {
    #expect(((8 << 20)..<(9 << 20)).contains(try measure(["FROM_POOL"]).bytesHeld ?? 0))
  }
}
