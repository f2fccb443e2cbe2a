import Basics
import LayoutScene
import PageImport
import SceneFiles
import Terminal
import TextFormatting

extension Scene {
  /// Reads a scene file or a Yoga capture, or imports a web page. Warnings and the import's summary go to standard
  /// error.
  init(contentsOf path: String, importer: PageImporter = PageImporter()) throws {
    guard !path.lowercased().hasPrefix("http://"), !path.lowercased().hasPrefix("https://") else {
      throw UserError(
        "\(path): pages are imported without a network. Save the page from a browser, and name the file.")
    }
    guard PageImporter.isPage(path) else {
      self = try SceneFile.read(path: path, warn: Console.warn)
      return
    }
    Console.note(
      "Importing \(path.printable) in headless Chromium. The page's scripts run, without a network.")
    let page: ImportedPage = try importer.importPage(at: path)
    if let warning = page.warning { Console.warn("\(path): \(warning)") }
    for line in page.summary { Console.note(line.printable) }
    self = page.scene
  }
}
