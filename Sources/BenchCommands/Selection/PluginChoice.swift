import Foundation

/// A value of `--plugin`: `LIBRARY` or `NAME=LIBRARY`.
struct PluginChoice {
  let name: String?
  var path: String

  init(_ word: String) {
    let parts: [String] = word.split(separator: "=", maxSplits: 1).map(String.init)
    // A path may contain "=" too.
    let renames: Bool =
      parts.count == 2 && !parts[0].contains("/") && !FileManager.default.fileExists(atPath: word)
    (name, path) = renames ? (parts[0], parts[1]) : (nil, word)
  }

  /// As it would be typed.
  var word: String { (name.map { "\($0)=" } ?? "") + path }
}

extension Arguments {
  var plugins: [PluginChoice] { values(of: .plugin).map(PluginChoice.init) }
}
