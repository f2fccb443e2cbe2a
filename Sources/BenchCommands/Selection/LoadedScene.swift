import BenchHarness
import BenchPlatform
import BenchScenes
import BenchSupport
import LayoutEngine

/// A scene from a user's file: a scene file, a Yoga capture or a web page.
struct LoadedScene {
  let scene: Scene
  /// The group in which reports show the scene.
  let suite: String
  let importCounts: ImportCounts?

  /// Warnings and the summary of an import go to standard error.
  init(path: String, importer: PageImporter, direction: Direction? = nil) throws {
    try Self.refuseAddress(path)
    guard PageImporter.isPage(path) else {
      let file: SceneFile.Contents = try SceneFile.contents(
        of: JSONFile.bytes(atPath: path), name: path, direction: direction, warn: Console.warn)
      // Only the import of a page writes measured words.
      let isPage: Bool =
        file.scene.contents.contains {
          if case .text(let text) = $0 { text.measured != nil } else { false }
        }
      (scene, importCounts) = (file.scene, file.importCounts)
      suite = file.isCapture ? "captures" : isPage ? "pages" : "files"
      return
    }
    Console.note(
      "Importing \(path.printable) in headless Chromium. The page's scripts run, without a network.")
    let page: ImportedPage = try importer.importPage(at: path)
    if let warning = page.warning { Console.warn("\(path): \(warning)") }
    for line in page.summary { Console.note(line.printable) }
    (scene, suite, importCounts) = (page.scene, "pages", page.counts)
  }

  static func refuseAddress(_ path: String) throws {
    guard !path.lowercased().hasPrefix("http://"), !path.lowercased().hasPrefix("https://") else {
      throw UserError(
        "\(path): pages are imported without a network. Save the page from a browser, and name the file.")
    }
  }
}

extension Scene {
  /// Loads any file that `--scene` takes.
  init(contentsOf path: String) throws { self = try LoadedScene(path: path, importer: PageImporter()).scene }
}

extension PageImporter {
  init(_ arguments: Arguments) throws {
    let width: Double? = try arguments.positiveNumber(of: .width, upTo: Double(Limits.magnitude), unit: "px")
    self.init(
      width: width.map(Float.init) ?? Self.defaultWidth, selector: arguments.value(of: .select),
      keepsNames: arguments.has(.names))
  }
}
