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

  @Test func theExportsKeepEveryStack() throws {
    #expect(try text(.foldedStacks).contains("layout;size;size;slow 20\n"))
    #expect(try text(.foldedStacks).contains("layout;a<b>&,c 10\n"))
    let file = try #require(
      JSONSerialization.jsonObject(with: ProfileFormat.speedscope.data(for: profile)) as? [String: Any])
    let frames = try #require((file["shared"] as? [String: [[String: String]]])?["frames"])
    let sampled = try #require((file["profiles"] as? [[String: Any]])?.first)
    let stacks = try #require(sampled["samples"] as? [[Int]])
    #expect(stacks[1].map { frames[$0]["name"] } == ["layout", "size", "size", "slow"])
    #expect(sampled["weights"] as? [Int] == [20, 20, 20, 30, 10] && sampled["endValue"] as? Int == 100)
  }
}
