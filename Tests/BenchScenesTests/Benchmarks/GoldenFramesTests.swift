import BenchScenes
import BenchSupport
import BenchTestSupport
import Foundation
import LayoutEngine
import Testing

@Suite struct GoldenFramesTests {
  private static let golden: GoldenFrames = {
    var golden = GoldenFrames(widths: [320, 393.3], inputs: ["a", "b"])
    golden[0, 320] = [
      NamedFrame("“like” \"it\"\n", Frame(x: -1, y: 2.25, width: 3, height: 4)), Frame.zero.namedFrame,
    ]
    golden[1, 393.3] = [NamedFrame("é", Frame(x: 1e7, y: 0, width: 0.01, height: 4))]
    return golden
  }()
  private let text = String(decoding: golden.json(), as: UTF8.self)

  private func withFile<Output>(_ data: Data, _ body: (String) throws -> Output) throws -> Output {
    try TestPlugin.withDirectory { folder in
      let file = folder.appendingPathComponent("post.json")
      try data.write(to: file)
      return try body(file.path)
    }
  }

  @Test func eachLineOfADiffNamesItsInputWidthAndView() {
    #expect(
      text.contains(#"    {"input": 1, "width": 393.3, "name": "é", "frame": [10000000, 0, 0.01, 4]}"# + "\n")
    )
  }

  @Test(arguments: [String.Encoding.utf8, .utf16]) func itReadsBackHoweverItIsSaved(encoding: String.Encoding)
    throws
  {
    let data = try #require(text.replacing("\n", with: "\r\n").data(using: encoding))
    let read = try withFile(data, GoldenFrames.read)
    #expect(read == Self.golden && read?[1, 320] == [] && read?[1, 390] == nil)
  }

  @Test func aDamagedFileIsRefusedWithTheCause() throws {
    let faults = [
      ("\"version\": 1", "\"version\": 2", "has version 2"), ("\"input\": 1", "\"input\": 2", "of input 2"),
      ("\"width\": 320", "\"width\": 321", "at 321"), ("[-1, ", "[", "views[0].frame"),
      ("\"views\": [", "\"views\": [\n<<<<<<< HEAD", "check --record"),
    ]
    for (old, new, cause) in faults {
      let error = #expect(throws: UserError.self) {
        try withFile(Data(text.replacing(old, with: new).utf8), GoldenFrames.read)
      }
      #expect(error?.description.contains(cause) == true, "\(error?.description ?? "")")
    }
  }

  @Test func onlyGoldenFramesAreReplaced() throws {
    try withFile(Data("<<<<<<< HEAD\n\(text)".utf8)) { path in
      try Self.golden.write(to: path)
      #expect(try GoldenFrames.read(path: path) == Self.golden)
    }
    try withFile(Data("{\"mine\": 1}".utf8)) { path in
      #expect(throws: UserError.self) { try Self.golden.write(to: path) }
      let kept = try String(contentsOfFile: path, encoding: .utf8)
      #expect(kept == "{\"mine\": 1}")
    }
  }
}
