import BenchTestSupport
import LayoutEngine
import Testing

struct RepeatTests {
  private func repeating(_ count: Int, _ children: String) -> String {
    "{kind: 'row', repeat: \(count), children: [\(children)]}"
  }

  @Test func repeatsTheWholeListOfChildrenAtEveryLevel() throws {
    let (box, text) = ("{kind: 'box', width: 1}", "{kind: 'text', text: 'a'}")
    let inner = repeating(1, [text, text, text].joined(separator: ","))
    let short = try scene("{cells: [\(box), \(repeating(2, box + "," + repeating(3, text))), \(text)]}")
    let long = try scene("{cells: [\(box), \(repeating(1, "\(box),\(inner),\(box),\(inner)")), \(text)]}")
    #expect(short.cells == long.cells && short.nodes.count == 13)
  }

  @Test func tooManyNodesAreRefusedBeforeAnyIsMade() {
    let large = repeating(2_000, repeating(2_000, "{kind: 'box'}"))
    let huge = (0..<30).reduce("{kind: 'box'}") { inner, _ in repeating(10_000_000, inner) }
    for cells in ["\(large), \(large)", huge] {
      #expect(refusal { try scene("{cells: [\(cells)]}") }.contains("the limit of 5 million nodes"))
    }
  }

  @Test(arguments: ["text", "id"]) func tooMuchTextIsRefused(key: String) {
    let leaf = "{kind: 'text', \(key): '\(String(repeating: "a", count: 1_000))'}"
    #expect(refusal { try cell(repeating(1_000_000, leaf)) }.contains("the limit of 256 MB"))
  }

  @Test(arguments: [
    ("{kind: 'box', repeat: 2}", "a box does not take 'repeat'"),
    ("{kind: 'flex', text: 'a', repeat: 2}", "Move it to the parent"),
    ("{kind: 'row', repeat: 0, children: []}", "repeat: found 0, but expected a whole number"),
  ])
  func aMisplacedRepeatIsExplained(json: String, message: String) {
    #expect(refusal { try cell(json) }.contains(message))
  }
}
