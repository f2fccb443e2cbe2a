import BenchHarness
import BenchPlatform
import BenchScenes
import Foundation
import LayoutEngine

/// `scene`: writes a built-in scene, a capture or an imported web page as a scene file or as HTML.
enum SceneCommand {
  private static let format: Option = Option(
    "format", "json|html",
    help: "A scene file, or a page for a browser (default: by the extension of --output, or json)")
  private static let output: Option = Option(
    "output", "FILE", help: "Write to a file instead of standard output")

  static let command: Command = Command(
    name: "scene", summary: "Write a scene as a file, or import an HTML page (whose scripts run)",
    operands: "[NAME|FILE]",
    options: SceneSelection.options + [format, output],
    example: "scene social --cells 20 --output social.json"
  ) { given, _ in
    let arguments: Arguments = given.takingOperands(as: .scene)
    let isPage: Bool = try writesPage(arguments)
    if !isPage, !arguments.has(format) { arguments.warnOfMisleadingName(of: output, writing: .json) }
    let choice: SceneChoice = try SceneSelection(arguments).single(arguments)
    var scene: Scene = try choice.makeScene()
    scene.preferredWidth = choice.width ?? scene.preferredWidth
    let data: Data =
      isPage
      ? Data(try SceneHTML.page(for: scene, width: choice.width(of: scene)).utf8) : SceneFile.json(for: scene)
    try Console.deliver(data, to: arguments.value(of: output))
    return .success
  }

  private static func writesPage(_ arguments: Arguments) throws -> Bool {
    let chosen: String? = try arguments.choice(of: format, among: ["json", "html"], name: \.self)
    let ending: String? = arguments.value(of: output).map {
      URL(fileURLWithPath: $0).pathExtension.lowercased()
    }
    return ["html", "htm"].contains(chosen ?? ending)
  }
}
