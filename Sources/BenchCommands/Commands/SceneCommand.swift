import BenchHarness
import BenchPlatform
import BenchResults
import BenchScenes
import BenchSupport
import Foundation
import LayoutEngine

/// `scene`: writes a built-in scene, a capture or an imported web page as a scene file or as HTML.
enum SceneCommand {
  private static let format: Option = Option(
    "format", "json|html",
    help: "A scene file, or a page for a browser (default: by the extension of --output, or json)")
  private static let form: Option = Option(
    "as", "flexbox|relative",
    help: "Write the cells as an engine gets them that lacks the core kinds, or position: static")
  private static let output: Option = Option(
    "output", "FILE", help: "Write to a file instead of standard output")

  static let command: Command = Command(
    name: "scene", summary: "Write a scene as a file, or import an HTML page (whose scripts run)",
    operands: "[NAME|FILE]",
    options: SceneSelection.options + [.step, form, format, output],
    example: "scene social --cells 20 --output social.json"
  ) { given, _ in
    let arguments: Arguments = given.takingOperands(as: .scene)
    let isPage: Bool = try writesPage(arguments)
    if !isPage, !arguments.has(format) { arguments.warnOfMisleadingName(of: output, writing: .json) }
    let choice: SceneChoice = try SceneSelection(arguments).single(arguments)
    var (scene, width): (Scene, Float) = try choice.makeScene(atStepIn: arguments)
    guard scene.trace == nil || !(isPage || arguments.has(form)) else {
      throw UserError(
        "\(scene.name) has steps, which \(isPage ? "a page" : "--as") cannot keep. Choose one state, such as --step 0."
      )
    }
    if let form = try arguments.choice(of: form, among: ["flexbox", "relative"], name: \.self) {
      scene = try adapted(
        scene, toFlexbox: form == "flexbox", width: width, seed: choice.seed)
    }
    if choice.width != nil { scene.preferredWidth = width }
    let data: Data =
      isPage
      ? Data(try SceneHTML.page(for: scene, width: width).utf8)
      : SceneFile.json(for: scene, importCounts: choice.importCounts)
    try Console.deliver(data, to: arguments.value(of: output))
    return .success
  }

  private static func adapted(_ scene: Scene, toFlexbox: Bool, width: Float, seed: UInt64) throws -> Scene {
    // The translation of a root depends on whether its section gives it a height, which the first step says.
    let script: Script = IterationPlan(scene: scene, width: width, phases: [.layout], seed: seed).script
    let features: Set<Feature> =
      toFlexbox
      ? Set([.kind(.flex), .rightToLeft] + CSSFeature.allCases.map(Feature.css))
      : scene.features.subtracting([.css(.static)])
    let lacked: Set<Feature> = script.features(lackedBy: features)
    guard lacked.isEmpty else {
      let names: String = lacked.subtracting(Adaptation.translatedFeatures).map(\.rawValue).sorted().joined(
        separator: ", ")
      throw UserError(
        toFlexbox
          ? "\(scene.name) needs \(names), which flexbox cannot express. Leave out --as."
          : "\(scene.name) has an absolute box that would move if its static parent were relative. Leave out --as."
      )
    }
    return Adaptation(of: script, for: features).apply(to: scene)
  }

  private static func writesPage(_ arguments: Arguments) throws -> Bool {
    let chosen: String? = try arguments.choice(of: format, among: ["json", "html"], name: \.self)
    let ending: String? = arguments.value(of: output).map {
      URL(fileURLWithPath: $0).pathExtension.lowercased()
    }
    return ["html", "htm"].contains(chosen ?? ending)
  }
}
