import BenchScenes
import BenchSupport
import BenchTestSupport
import Foundation
import LayoutEngine
import Testing

struct JSONSyntaxTests {
  @Test(arguments: [
    (#""a\n\t\"\\\/""#, "a\n\t\"\\/"), (#"'it\'s "so"'"#, #"it's "so""#),
    (#""\u00e9\x41\uD83D\uDE00""#, "éA😀"),
    ("\"one \\\ntwo \\\r\nthree\"", "one two three"),
  ])
  func escapesAreResolved(written: String, text: String) throws {
    #expect(try cell("{kind: 'text', text: \(written)}").text?.string == text)
  }

  @Test(arguments: [#"\uD800"#, #"\u12"#, #"\u+123"#, #"\u0000"#, #"C:\dir"#])
  func aBadEscapeIsRefusedAtItsKey(written: String) {
    #expect(
      refusal { try cell("{kind: 'text', text: '\(written)'}") }.contains("text: this value is malformed"))
  }

  @Test(
    arguments: [("+5", 5), (".5", 0.5), ("5.", 5), ("0x10", 16), ("1E2", 100), ("0", 0)] as [(String, Float)])
  func readsTheNumbersOfJSON5(written: String, number: Float) throws {
    #expect(try cell("{kind: 'box', width:\u{A0}\(written)}").node.width == .points(number))
  }

  @Test func everyDecimalReadsAsTheStandardLibraryReadsIt() throws {
    var random = SeededRandom(seed: 3)
    let written = (0..<500).map { _ in
      "\(random.int(in: 0...9999))."
        + (0..<random.int(in: 0...18)).map { _ in "\(random.int(in: 0...9))" }.joined()
    }
    let cells = written.map { "{kind: 'box', width: \($0), height: '\($0)px'}" }
    let nodes = try scene("{cells: [\(cells.joined(separator: ","))]}").nodes
    let expected = written.map { Node.Sizing.points(Float(Double($0)!)) }
    #expect(nodes.map(\.width) == expected && nodes.map(\.height) == expected)
  }

  @Test(arguments: [String.Encoding.utf16LittleEndian, .utf16BigEndian])
  func readsUTF16WithoutAByteOrderMark(encoding: String.Encoding) throws {
    let data = try #require(SceneFileTests.clean.data(using: encoding))
    #expect(try SceneFile.decode(data, name: "test.json").json == SceneFileTests.clean)
  }
}
