import BenchScenes
import BenchTestSupport
import Foundation
import Testing

/// The warnings that reading `json` gives.
func warnings(in json: String) throws -> [String] {
  var warnings: [String] = []
  _ = try SceneFile.decode(Data(json.utf8), name: "test.json") { warnings.append($0) }
  return warnings
}

struct MessageTests {
  @Test func allErrorsOfAFileAreReportedAtOnce() {
    let json = """
      {direction: 'up', cells: [{kind: 'colum'},
        {kind: 'row', spacing: -1, children: [7, {kind: 'box', widht: 1, height: 'tall'}]}]}
      """
    let places = refusal { try scene(json) }.split(separator: "\n").map { $0.split(separator: ": ")[1] }
    #expect(
      places == [
        "direction", "cells[0].kind", "cells[1].spacing", "cells[1].children[0]",
        "cells[1].children[1].widht",
        "cells[1].children[1].height",
      ])
  }

  @Test func theReportEndsAtTwentyErrors() {
    let lines = refusal { try scene("{cells: [\(String(repeating: "{kind: 'bx'},", count: 50))]}") }
      .split(separator: "\n")
    #expect(lines.count == 21 && lines[20].contains("there are more errors"))
  }

  @Test func aLineHeightThatLooksLikeAMultiplierNeedsItsUnit() throws {
    #expect(refusal { try cell("{kind: 'text', text: 'a', lineHeight: 1.5}") }.contains("write 24"))
    let tiny = try scene("{cells: [{kind: 'text', text: 'a', lineHeight: '1.5px'}]}")
    #expect(try scene(tiny.json).cells[0].text?.lineHeight == 1.5)
  }

  @Test func aRepeatedWarningIsGivenOnce() throws {
    let node = "{kind: 'flex', style: 'rotate: 1deg'}"
    let given = try warnings(in: "{cells: [{kind: 'box'}, \(node), \(node), \(node)]}")
    try #require(given.count == 1)
    #expect(given[0].hasPrefix("test.json: cells[1].style: ") && given[0].hasSuffix("in 2 more places."))
  }

  @Test(arguments: ["20", "'1.5px'", "0"]) func otherLineHeightsGiveNoWarning(value: String) throws {
    #expect(try warnings(in: "{cells: [{kind: 'text', text: 'a', lineHeight: \(value)}]}") == [])
  }
}
