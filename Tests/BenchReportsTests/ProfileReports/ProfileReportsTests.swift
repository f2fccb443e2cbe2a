import BenchReports
import BenchResults
import BenchSupport
import Foundation
import Testing

@Suite struct ProfileReportsTests {
  /// `slow` takes 60% of the time, spread over three levels of recursion.
  private let profile = Profile(
    engine: "<mine>", scene: "nested", phase: .layout,
    stacks: [
      ("layout size slow", 20), ("layout size size slow", 20), ("layout size each size size slow", 20),
      ("layout place", 30), ("layout a<b>&;c", 10),
    ].map { names, samples in
      Profile.Stack(
        functions: names.split(separator: " ").map { SourceFunction(name: String($0), library: "mine.so") },
        line: names.hasSuffix("slow") ? SourceLine(file: "/src/engine.c", line: 7) : nil, samples: samples)
    })

  private func text(_ format: ProfileFormat) throws -> String {
    String(decoding: try format.data(for: profile), as: UTF8.self)
  }

  @Test func theFlameGraphFoldsRecursionAndKeepsNamesAsText() throws {
    let svg = try text(.flameGraph)
    #expect(svg.components(separatedBy: "<title>slow (").count == 2 && svg.contains("slow (60 samples, 60"))
    #expect(svg.contains("a&lt;b&gt;&amp;;c") && !svg.contains("<mine>") && !svg.contains("a<b>"))
  }

  @Test func theTopFunctionsCountRecursionOnce() {
    #expect(profile.costs.map { "\($0.function.name) \($0.own) \($0.total)" }.contains("size 0 60"))
    let lines = profile.topFunctions(limit: 2).split(separator: "\n")
    #expect(
      lines.count == 4 && lines[2].hasSuffix("slow  (engine.c:7)") && lines[3].hasSuffix("place  (mine.so)"))
  }

  @Test func aLibraryFunctionIsListedWithItsCallers() {
    func stack(_ names: [String], _ samples: Int) -> Profile.Stack {
      Profile.Stack(
        functions: names.map {
          SourceFunction(name: $0, library: $0 == "memcpy" ? "libc.so.6" : "libmine.so")
        },
        samples: samples)
    }
    let stacks = [
      stack(["layout", "mine::place", "alloc::slice::sort", "<T as core::Clone>::clone", "memcpy"], 470),
      stack(["layout", "memcpy"], 125), stack(["layout", "rare", "memcpy"], 5),
      stack(["layout", "mine::place"], 400),
    ]
    let lines = Profile(engine: "mine", scene: "grid", phase: .layout, stacks: stacks).topFunctions(limit: 5)
      .split(separator: "\n").dropFirst(2).map { $0.split(separator: " ").joined(separator: " ") }
    #expect(lines.count == 4 && lines[0].hasSuffix("memcpy (libc.so.6)"))
    #expect(lines[1].hasPrefix("47") && lines[1].hasSuffix("% in alloc::slice::sort, called by mine::place"))
    #expect(lines[2].hasSuffix("% called by layout") && lines[3].hasSuffix("mine::place (libmine.so)"))
  }

  @Test func foldingKeepsEveryCallAndInventsNoCaller() {
    var random = SeededRandom(seed: 1)
    for _ in 0..<300 {
      let stack = (0..<random.int(in: 1...40)).map { _ in random.int(in: 0...9) }
      let folded = FoldedCalls(stack)
      #expect(folded.path.first == stack.first && folded.path.last == stack.last)
      #expect((folded.path + folded.skipped).sorted() == Set(stack).sorted())
      #expect(zip(folded.path, folded.path.dropFirst()).allSatisfy { stack.firstRange(of: [$0, $1]) != nil })
    }
  }

  @Test func theExportsFoldRecursionAndKeepEverySample() throws {
    #expect(try text(.foldedStacks).contains("layout;size;slow 60\n"))
    #expect(try text(.foldedStacks).contains("layout;a<b>&,c 10\n"))
    let file = try #require(
      JSONSerialization.jsonObject(with: ProfileFormat.speedscope.data(for: profile)) as? [String: Any])
    let frames = try #require((file["shared"] as? [String: [[String: String]]])?["frames"])
    let sampled = try #require((file["profiles"] as? [[String: Any]])?.first)
    let stacks = try #require(sampled["samples"] as? [[Int]])
    #expect(stacks[0].map { frames[$0]["name"] } == ["layout", "size", "slow"])
    #expect(sampled["weights"] as? [Int] == [60, 30, 10] && sampled["endValue"] as? Int == 100)
  }
}
