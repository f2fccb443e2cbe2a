import BenchScenes
import BenchSupport
import Foundation

/// Turns a local web page into a scene, by reading its styles and measuring its words in headless Chromium.
package struct PageImporter {
  package static let defaultWidth: Float = 390
  static let viewportHeight: Int = 844
  static let fileByteLimit: Int = 32 << 20
  static let elementLimit: Int = 50_000
  static let widthLimit: Float = 10_000

  /// The width of the viewport, and of the scene.
  var width: Float
  /// A CSS selector whose matches become the cells. Without one, the whole page is one cell.
  var selector: String?
  var loadSeconds: Double = 30
  var importSeconds: Double = 45

  package init(width: Float = defaultWidth, selector: String? = nil) {
    self.width = width
    self.selector = selector
  }

  /// Whether a file's name says that it is a web page.
  package static func isPage(_ path: String) -> Bool {
    ["html", "htm", "xhtml", "mhtml"].contains(URL(fileURLWithPath: path).pathExtension.lowercased())
  }

  package func importPage(at path: String, using browser: @autoclosure () throws -> Browser = try Browser())
    throws
    -> ImportedPage
  {
    try check(path)
    let loader: PageLoader = PageLoader(try browser().start(), path: path)
    let json: Data = try loader.run(self)
    let name: String = URL(fileURLWithPath: path).deletingPathExtension().lastPathComponent
    var page: ImportedPage = try JSONFile.read(Array(json), name: path) {
      try ImportedPage($0, name: name, width: width)
    }
    page.missingResources = loader.missingResources.uniqued()
    return page
  }

  /// Finds the usual mistakes before a browser is started.
  private func check(_ path: String) throws {
    guard width <= Self.widthLimit, width == width.rounded() else {
      throw UserError(
        "a page is imported at a whole number of points, up to the limit of \(Self.widthLimit.written), not at \(width.written)."
      )
    }
    let size: Int = try JSONFile.bytes(atPath: path, limit: Self.fileByteLimit).count
    guard size > 0 else { throw UserError("\(path): the file is empty. It should hold a web page.") }
    guard size <= Self.fileByteLimit else {
      throw UserError("\(path): the page is larger than the limit of \(Self.fileByteLimit >> 20) MB.")
    }
  }
}
