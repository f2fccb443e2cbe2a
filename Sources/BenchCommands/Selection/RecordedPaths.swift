import Foundation

/// The paths among the options that a baseline records. A baseline is shared, so an absolute path is stored as the way
/// to it from the baseline's own folder.
struct RecordedPaths {
  private static let mark: String = "{baseline}/"
  private static let options: [Option] = [.scene, .frames]

  private let folder: [String]

  /// Without a path, the baseline is taken to lie in the current folder.
  init(baseline path: String?) {
    folder = Self.parts(of: URL(fileURLWithPath: path ?? "baseline").deletingLastPathComponent())
  }

  /// The options as the file holds them.
  func stored(_ options: [String: [String]]) -> [String: [String]] {
    changingPaths(in: options) { path in
      guard path.hasPrefix("/") else { return path }
      let file: URL = URL(fileURLWithPath: path)
      let parts: [String] = Self.parts(of: file.deletingLastPathComponent())
      let shared: Int = zip(folder, parts).prefix { $0 == $1 }.count
      let way: [String] = Array(repeating: "..", count: folder.count - shared) + Array(parts[shared...])
      return Self.mark + (way + [file.lastPathComponent]).joined(separator: "/")
    }
  }

  /// The options as a command takes them.
  func restored(_ options: [String: [String]]) -> [String: [String]] {
    changingPaths(in: options) { path in
      guard path.hasPrefix(Self.mark) else { return path }
      let way: [String] = path.dropFirst(Self.mark.count).split(separator: "/").map(String.init)
      let ups: Int = way.prefix { $0 == ".." }.count
      return "/" + (folder.dropLast(ups) + way[ups...]).joined(separator: "/")
    }
  }

  private static func parts(of folder: URL) -> [String] {
    folder.resolvingSymlinksInPath().pathComponents.filter { $0 != "/" }
  }

  private func changingPaths(in options: [String: [String]], by change: (String) -> String) -> [String:
    [String]]
  {
    var changed: [String: [String]] = options
    for name in Self.options.map(\.name) {
      changed[name] = options[name]?.map { value in
        // A value is one path, or a list with commas.
        FileManager.default.fileExists(atPath: value)
          ? change(value)
          : value.split(separator: ",", omittingEmptySubsequences: false).map { part in
            part.prefix { $0 == " " } + change(String(part.drop { $0 == " " }))
          }.joined(separator: ",")
      }
    }
    return changed
  }
}
