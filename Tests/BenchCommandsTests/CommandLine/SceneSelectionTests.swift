import BenchHarness
import BenchTestSupport
import Foundation
import Testing

@testable import BenchCommands

struct SceneSelectionTests {
  private func choices(_ words: String...) throws -> [SceneChoice] {
    try SceneSelection(Arguments(words, for: SceneCommand.command)).choices
  }

  @Test(arguments: [
    ("--scene", ",", "--scene needs a value"), ("--scene", " , ", "--scene needs a value"),
    ("--select", "li", "--select picks parts of an HTML page"),
    ("--suite", "shape", "Did you mean 'shapes'?"),
    ("--scene", "https://example.invalid/a.html", "without a network"),
  ])
  func aChoiceOfNoSceneIsRefused(option: String, value: String, message: String) {
    #expect(refusal { try choices(option, value) }.contains(message))
  }

  @Test func eachSceneKnowsItsSuite() throws {
    let cases = packageRoot.path + "/Tests/Cases/"
    let chosen = try choices(
      "--scene", "chat,grid_deep", "--scene", cases + "Captures/root-margins.scene.json", "--scene",
      cases + "styles/rem-toolbar.scene.json")
    #expect(chosen.map(\.suite) == ["feeds", "shapes", "captures", "files"])
  }

  @Test(
    arguments: [("a.HTML", [], "<!doctype"), ("a.json", [], "{"), ("a.html", ["--format", "json"], "{")]
      as [(String, [String], String)])
  func theOutputsExtensionPicksTheFormat(name: String, more: [String], start: String) throws {
    try TestPlugin.withDirectory { folder in
      let file = folder.appending(path: name)
      let words = ["chat", "--cells", "1", "--output", file.path] + more
      _ = try SceneCommand.command.run(Arguments(words, for: SceneCommand.command), [])
      #expect(try String(contentsOf: file, encoding: .utf8).hasPrefix(start))
    }
  }
}
