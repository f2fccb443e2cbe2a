import BenchSupport
import BenchTestSupport
import Foundation
import Testing

@testable import BenchReports

/// Generated documents full of fences, lists, quotes and indents. For a longer run, set `LAYOUTBENCH_FUZZ_ROUNDS`.
@Suite struct CommonMarkTests {
  let rounds = ProcessInfo.processInfo.environment["LAYOUTBENCH_FUZZ_ROUNDS"].flatMap { Int($0) } ?? 200

  /// Each `N` stands for the number of its line. A region has its two markers behind the same prefix.
  func document(_ random: inout SeededRandom) -> String {
    let prefixes = [
      " ", "  ", "   ", "    ", "\t", "> ", ">", "- ", "-\t", "*   ", "1. ", "2) ", "10. ", "-     ",
    ]
    let pieces = [
      "", "", "", "proseN", "proseN", "proseN", "```", "```", "````", "~~~", "``` sh", "``` a`b", "---",
      "===", "* * *",
      "# proseN", "-", "<div>", "</div>", "<pre>", "</pre>", "<!--", "-->", "<a href='x'>", "<?", "?>",
      "<details>",
    ]
    var lines: [String] = []
    var previous = ""
    for _ in 0..<random.int(in: 3...14) {
      let fresh = (0..<random.pick([0, 0, 1, 1, 2, 3])).map { _ in random.pick(prefixes) }.joined()
      let prefix = random.chance(0.4) ? previous : fresh
      previous = String(prefix.map { $0 == ">" || $0 == "\t" ? $0 : " " })
      guard random.chance(0.2) else {
        lines.append(prefix + random.pick(pieces))
        continue
      }
      lines += [prefix + "<!-- layoutbench: proseN -->", previous + "oldN"]
      if random.chance(0.9) { lines.append(previous + "<!-- /layoutbench -->") }
    }
    return lines.enumerated().map { $1.replacingOccurrences(of: "N", with: "\($0 + 1).") + "\n" }.joined()
  }

  /// The kind of block in which `cmark` finds each `proseN.` and `oldN.`, by line number.
  func blocks(of document: String) throws -> [Int: Substring] {
    let (cmark, input, output) = (Process(), Pipe(), Pipe())
    cmark.executableURL = URL(fileURLWithPath: "/usr/bin/env")
    cmark.arguments = ["cmark", "--to", "xml"]
    (cmark.standardInput, cmark.standardOutput) = (input, output)
    try cmark.run()
    try input.fileHandleForWriting.write(contentsOf: Data(document.utf8))
    try input.fileHandleForWriting.close()
    let xml = String(decoding: try #require(try output.fileHandleForReading.readToEnd()), as: UTF8.self)
    var blocks: [Int: Substring] = [:]
    var block: Substring = ""
    for element in xml.split(separator: "<") {
      let name = element.prefix { $0.isLetter || $0 == "_" }
      if ["code_block", "html_block", "paragraph", "heading"].contains(name) { block = name }
      for word in element.split(whereSeparator: { !$0.isLetter && !$0.isNumber })
      where word.hasPrefix("prose") || word.hasPrefix("old") {
        blocks[Int(word.drop(while: \.isLetter))!] = block
      }
    }
    return blocks
  }

  @Test(.enabled(if: runsSlowTests)) func codeIsWhatCmarkCallsCode() throws {
    var random = SeededRandom(seed: 19)
    var seen: Set<Substring> = []
    for _ in 0..<rounds {
      let text = document(&random)
      var scanner = BlockScanner()
      let kinds = try text.split(separator: "\n", omittingEmptySubsequences: false).map {
        try scanner.scan(Array($0.utf8)).kind
      }
      let expected = try blocks(of: text)
      for (line, block) in expected {
        let kind = kinds[line - 1]
        let isCode = kind == .fencedCode || kind == .indentedCode
        let isHTML = kind == .html || kind == .verbatimHTML
        #expect(
          isCode == (block == "code_block") && isHTML == (block == "html_block"), "line \(line) of\n\(text)")
        seen.insert(block)
      }
      guard let marked = try? MarkedDocument(Data(text.utf8)), !marked.regions.isEmpty,
        let updated = try? marked.replacingRegions({ _ in "old0." })
      else { continue }
      let after = try blocks(of: String(decoding: updated, as: UTF8.self))
      #expect(
        after[0] == "paragraph" && marked.regions.allSatisfy { after[$0.line] == "html_block" }, "\(text)")
    }
    #expect(seen.count == 4)
  }

  @Test func anUpdateKeepsEveryLineOutsideTheRegionsAndASecondChangesNothing() throws {
    var random = SeededRandom(seed: 20)
    var updates = 0
    for _ in 0..<rounds {
      let text = document(&random)
      guard let marked = try? MarkedDocument(Data(text.utf8)), !marked.regions.isEmpty,
        let updated = try? marked.replacingRegions({ _ in "new\n\n- new" })
      else { continue }
      updates += 1
      let result = String(decoding: updated, as: UTF8.self)
      #expect(
        text.split(separator: "\n").filter { $0.contains("prose") }.allSatisfy { result.has(String($0)) },
        "\(text)")
      #expect(try MarkedDocument(updated).replacingRegions { _ in "new\n\n- new" } == updated)
    }
    #expect(updates > rounds / 10)
  }
}
