import Basics
import Foundation

/// Writes a file whole or not at all.
package enum AtomicFile {
  /// Makes missing folders and follows links. A failure leaves an earlier file as it was. A device or a pipe,
  /// such as `/dev/stdout`, is written to and never replaced.
  package static func write(_ data: Data, to path: String) throws {
    let url: URL = URL(fileURLWithPath: target(of: path))
    let type: FileAttributeType? =
      (try? FileManager.default.attributesOfItem(atPath: url.path))?[.type] as? FileAttributeType
    if path.isEmpty || path.hasSuffix("/") || type == .typeDirectory {
      throw UserError("cannot write '\(path)': it is a folder. Give the path of a file.")
    }
    do {
      if let descriptor = descriptor(named: path) {
        try FileHandle(fileDescriptor: descriptor).write(contentsOf: data)
      } else if let type, type != .typeRegular, type != .typeSymbolicLink {
        try FileHandle(forWritingTo: url).write(contentsOf: data)
      } else {
        try FileManager.default.createDirectory(
          at: url.deletingLastPathComponent(), withIntermediateDirectories: true)
        try data.write(to: url, options: .atomic)
      }
    } catch {
      throw UserError("cannot write '\(path)': \(error.fileSystemCause). Give a path that can be written.")
    }
  }

  /// Where links lead. Foundation would also fold `a/..` in a new path, which is wrong when `a` is a link.
  private static func target(of path: String) -> String {
    guard let resolved = realpath(path, nil) else { return path }
    defer { free(resolved) }
    return String(cString: resolved)
  }

  /// These names can lead to a regular file that the shell has open, where only the descriptor knows the offset.
  private static func descriptor(named path: String) -> Int32? {
    if path == "/dev/stdout" { return STDOUT_FILENO }
    if path == "/dev/stderr" { return STDERR_FILENO }
    let folder: String? = ["/dev/fd/", "/proc/self/fd/"].first(where: path.hasPrefix)
    return folder.flatMap { UInt16(path.dropFirst($0.count)) }.map(Int32.init)
  }
}
