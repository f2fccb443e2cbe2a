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
    try open(path, using: browser()) { loader in
      try loader.load()
      return try page(from: loader, by: "describePage")
    }
  }

  /// Gives `body` a loader that has not started. It gets a second one if the page turns out to need a server.
  func open<Value>(
    _ path: String, using findBrowser: @autoclosure () throws -> Browser, _ body: (PageLoader) throws -> Value
  ) throws
    -> Value
  {
    try check(path)
    var (folder, browser): (PageFolder, Browser) = (PageFolder(page: path), try findBrowser())
    while true {
      do {
        return try body(PageLoader(try browser.start(), path: path, folder: folder, options: self))
      } catch is PageLoader.NeedsServer { folder.isServed = true }
    }
  }

  /// The loaded page as a function of the import script describes it, with its differences pinned.
  func page(from loader: PageLoader, by function: String) throws -> ImportedPage {
    let json: String = try loader.describe(by: function)
    let name: String = URL(fileURLWithPath: loader.path).deletingPathExtension().lastPathComponent
    var page: ImportedPage = try JSONFile.read(Array(json.utf8), name: loader.place) {
      try ImportedPage($0, name: name, width: width)
    }
    (page.missingResources, page.scriptFailure) = (loader.missingResources.uniqued(), loader.scriptFailure)
    page.pinDifferences()
    guard page.counts.misplaced * 100 <= page.counts.boxes else {
      throw UserError(
        "\(loader.place): a scene cannot reproduce this page. \(page.summary.dropFirst().joined(separator: " ")) "
          + "Use --select to take a part of it.")
    }
    return page
  }

  func checkWidth() throws {
    guard width > 0, width <= Self.widthLimit, width == width.rounded() else {
      throw UserError(
        "a page is imported at a whole number of points, up to the limit of \(Self.widthLimit.written), not at \(width.written)."
      )
    }
  }

  /// Finds the usual mistakes before a browser is started.
  private func check(_ path: String) throws {
    try checkWidth()
    let size: Int = try JSONFile.bytes(atPath: path, limit: Self.fileByteLimit).count
    guard size > 0 else { throw UserError("\(path): the file is empty. It should hold a web page.") }
    guard size <= Self.fileByteLimit else {
      throw UserError("\(path): the page is larger than the limit of \(Self.fileByteLimit >> 20) MB.")
    }
  }
}
