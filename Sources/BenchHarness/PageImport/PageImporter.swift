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
  /// Whether nodes are labelled with their ids and classes, which can hold the page's text.
  var keepsNames: Bool
  var loadSeconds: Double = 30
  var importSeconds: Double = 45

  package init(width: Float = defaultWidth, selector: String? = nil, keepsNames: Bool = false) {
    self.width = width
    self.selector = selector
    self.keepsNames = keepsNames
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
    let (json, missing, failure): (Data, [String], String?) = try describe(
      path, from: PageFolder(page: path), in: browser())
    let name: String = URL(fileURLWithPath: path).deletingPathExtension().lastPathComponent
    var page: ImportedPage = try JSONFile.read(Array(json), name: path) {
      try ImportedPage($0, name: name, width: width)
    }
    (page.missingResources, page.scriptFailure) = (missing.uniqued(), failure)
    page.pinDifferences()
    guard page.counts.misplaced * 100 <= page.counts.boxes else {
      throw UserError(
        "\(path): a scene cannot reproduce this page. \(page.summary.dropFirst().joined(separator: " ")) "
          + "Use --select to take a part of it.")
    }
    return page
  }

  /// Returns what the import script wrote, the addresses that could not be loaded, and how a script failed.
  private func describe(_ path: String, from folder: PageFolder, in browser: Browser) throws -> (
    Data, [String], String?
  ) {
    do {
      let loader: PageLoader = PageLoader(try browser.start(), path: path, folder: folder, options: self)
      return (try loader.run(), loader.missingResources, loader.scriptFailure)
    } catch is PageLoader.NeedsServer {
      var served: PageFolder = folder
      served.isServed = true
      return try describe(path, from: served, in: browser)
    }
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
