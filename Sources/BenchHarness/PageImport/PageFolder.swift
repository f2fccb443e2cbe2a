import Foundation

/// Answers a page's requests for the files in its own folder, so that modules and `fetch` work without a server.
///
/// Any other request is left to the browser, which shows a local style sheet or image but lets no script read it.
struct PageFolder {
  enum Answer {
    case file(type: String, Data)
    case leaveToBrowser
    /// The page names one of its files from the root, as in `/assets/app.js`, so it was made for a server.
    case needsServer
  }

  /// No name under `invalid` ever resolves.
  private static let host: String = "page.invalid"
  private static let types: [String: String] = [
    "html": "text/html", "htm": "text/html", "xhtml": "application/xhtml+xml", "mhtml": "multipart/related",
    "css": "text/css", "js": "text/javascript", "mjs": "text/javascript", "json": "application/json",
    "svg": "image/svg+xml", "wasm": "application/wasm", "xml": "text/xml", "txt": "text/plain",
  ]

  /// Whether the folder stands for the root of a site. Otherwise the page has its own `file:` address.
  var isServed: Bool = false

  private let page: URL
  private let folder: URL

  init(page path: String) {
    page = URL(fileURLWithPath: path).standardizedFileURL
    folder = page.deletingLastPathComponent().resolvingSymlinksInPath()
  }

  /// Where the browser finds the page. An app's router expects its `index.html` at the root.
  var address: URL {
    guard isServed, let root = URL(string: "https://\(Self.host)/") else { return page }
    return page.lastPathComponent == "index.html" ? root : root.appending(path: page.lastPathComponent)
  }

  func isPage(_ url: URL) -> Bool { url.host() == address.host() && url.path == address.path }

  func answer(to url: URL) -> Answer {
    if isPage(url) { return contents(of: page) }
    let fromRoot: URL = folder.appending(path: url.path)
    if isServed, url.host() == Self.host { return holds(fromRoot) ? contents(of: fromRoot) : .leaveToBrowser }
    guard url.isFileURL else { return .leaveToBrowser }
    let file: URL = URL(fileURLWithPath: url.path)
    if holds(file) { return contents(of: file) }
    return !isServed && holds(fromRoot) && !FileManager.default.fileExists(atPath: file.path)
      ? .needsServer : .leaveToBrowser
  }

  /// A link that leads out of the folder is not in it.
  private func holds(_ file: URL) -> Bool {
    let real: URL = file.resolvingSymlinksInPath()
    let values: URLResourceValues? = try? real.resourceValues(forKeys: [.isRegularFileKey, .fileSizeKey])
    return real.pathComponents.starts(with: folder.pathComponents) && values?.isRegularFile == true
      && values?.fileSize ?? 0 <= PageImporter.fileByteLimit
  }

  private func contents(of file: URL) -> Answer {
    guard let data = try? Data(contentsOf: file) else { return .leaveToBrowser }
    let type: String = Self.types[file.pathExtension.lowercased()] ?? "application/octet-stream"
    // A browser recognises UTF-8 by itself only in a local file.
    let saysEncoding: Bool = isServed && type == "text/html" && String(validating: data, as: UTF8.self) != nil
    return .file(type: type + (saysEncoding ? "; charset=utf-8" : ""), data)
  }
}
