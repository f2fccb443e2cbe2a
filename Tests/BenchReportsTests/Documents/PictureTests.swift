import BenchResults
import BenchSupport
import BenchTestSupport
import Foundation
import FoundationXML
import Testing

@testable import BenchReports

@Suite struct PictureTests {
  private let hostile = "<b>&\"x\"</b>"

  /// The document and the one picture that a marker makes, beside a file `p.json`.
  private func update(_ request: String, runs: [RunResults] = [], file: Data = Data()) throws -> (
    String, String
  ) {
    var result = ("", "")
    try withScratchFolder { folder in
      try AtomicFile.write(file, to: "\(folder)/p.json")
      let marker = "<!-- layoutbench: \(request) file=a.svg -->\n<!-- /layoutbench -->\n"
      try AtomicFile.write(Data(marker.utf8), to: "\(folder)/a.md")
      _ = try DocumentUpdate(path: "\(folder)/a.md", runs: runs).write()
      #expect(try DocumentUpdate(path: "\(folder)/a.md", runs: runs).stalePaths.isEmpty)
      result = (
        try String(contentsOfFile: "\(folder)/a.md", encoding: .utf8),
        try String(contentsOfFile: "\(folder)/charts/a.svg", encoding: .utf8)
      )
    }
    return result
  }

  @Test func thePagesPictureIsWellFormedAndHasThePagesAnswer() throws {
    let run = RunResults([
      SceneResult(hostile, [CaseResult("a", exactly: 100), CaseResult(hostile, exactly: 300)])
    ])
    let (document, svg) = try update("page width=400", runs: [run])
    #expect(document.contains("![LayoutBench: One cell takes"))
    #expect(throws: Never.self) { try XMLDocument(xmlString: svg) }
    let header = try #require(HTMLReport.page(for: [run]).firstMatch(of: /(?s)<header>.*<\/header>/)?.0)
    #expect(svg.contains(header) && svg.contains("<foreignObject width=\"400\"") && !svg.contains(hostile))
  }

  @Test(arguments: 1...10 as ClosedRange<UInt64>) func aStoredProfileGivesTheSameFlameGraph(seed: UInt64)
    throws
  {
    var random = SeededRandom(seed: seed)
    let functions = ["f", "g<T>", hostile].flatMap { name in
      ["a.so", "b.so"].map { SourceFunction(name: name, library: $0) }
    }
    let stacks = (0..<20).map { _ in
      Profile.Stack(
        functions: (0..<random.int(in: 1...6)).map { _ in random.pick(functions) },
        samples: random.int(in: 1...100_000))
    }
    let profile = Profile(engine: "mine", scene: "cats on mats, 5 cells", phase: .edit, stacks: stacks)
    let (document, svg) = try update("flame p.json", file: ProfileFormat.speedscope.data(for: profile))
    #expect(svg == FlameGraph(profile).svg)
    #expect(document.contains("![A flame graph of mine on cats on mats, 5 cells, edit](charts/a.svg)"))
  }

  @Test(arguments: [
    ["flame", "[[0]]", "[1]", "needs a name"], ["flame q.json", "[[0]]", "[1]", "q.json"],
    ["flame p.json engine=a", "[[0]]", "[1]", "not engine="],
    ["flame p.json", "[[1]]", "[1]", "is not a profile"],
    ["flame p.json", "[[0]]", "[-1]", "is not a profile"],
    ["flame p.json", "[[0]]", "[]", "is not a profile"],
  ])
  func aBadProfileIsNamed(row: [String]) {
    let file = """
      {"name": "a on b, layout", "shared": {"frames": [{"name": "f", "file": "a.so"}]},
       "profiles": [{"samples": \(row[1]), "weights": \(row[2])}]}
      """
    let error = #expect(throws: UserError.self) { try update(row[0], file: Data(file.utf8)) }
    #expect(error?.description.contains(row[3]) == true)
  }
}
