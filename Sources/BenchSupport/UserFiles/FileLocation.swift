import Foundation

/// The place that a path leads to, whether or not a file is there yet.
package struct FileLocation {
  /// The system's own limit on a chain of links.
  private static let linkLimit: Int = 40

  /// Absolute, with every link followed.
  let url: URL
  private let allAttributes: [FileAttributeKey: Any]

  package init(_ path: String) {
    url = Self.resolve(path, linksLeft: Self.linkLimit)
    allAttributes = (try? FileManager.default.attributesOfItem(atPath: url.path)) ?? [:]
  }

  /// `nil` when nothing is there.
  package var type: FileAttributeType? { allAttributes[.type] as? FileAttributeType }

  /// Whether it is a device or a pipe, which takes any number of writes and loses nothing by them.
  package var isStream: Bool { type != nil && type != .typeRegular && type != .typeDirectory }

  /// Whether both lead to one file: by the same name, through links, or as two hard links.
  package func isSameFile(as other: FileLocation) -> Bool {
    url.path == other.url.path || type != nil && identity == other.identity
  }

  func attributes(_ keys: FileAttributeKey...) -> [FileAttributeKey: Any] {
    allAttributes.filter { keys.contains($0.key) }
  }

  private var identity: [UInt64?] {
    [FileAttributeKey.systemNumber, .systemFileNumber].map { (allAttributes[$0] as? NSNumber)?.uint64Value }
  }

  /// Foundation's own resolving stops at a missing file, and folds `a/..` even when `a` is a link.
  private static func resolve(_ path: String, linksLeft: Int) -> URL {
    let files: FileManager = .default
    var resolved: URL = URL(fileURLWithPath: path.hasPrefix("/") ? "/" : files.currentDirectoryPath)
    for name in path.split(separator: "/") where name != "." {
      let next: URL = resolved.appendingPathComponent(String(name), isDirectory: false)
      if name == ".." {
        if resolved.path != "/" { resolved.deleteLastPathComponent() }
      } else if linksLeft > 0, let link = try? files.destinationOfSymbolicLink(atPath: next.path) {
        resolved = resolve(link.hasPrefix("/") ? link : "\(resolved.path)/\(link)", linksLeft: linksLeft - 1)
      } else {
        resolved = next
      }
    }
    return resolved
  }
}
