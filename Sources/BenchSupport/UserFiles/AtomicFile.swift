import Foundation

/// The one way to write a user's file: whole or not at all.
package enum AtomicFile {
  /// Makes missing folders, follows links, and keeps the mode of a file that it replaces. A failure leaves an
  /// earlier file as it was. A device or a pipe, such as `/dev/stdout`, is written to and never replaced.
  package static func write(_ data: Data, to path: String) throws {
    let target: FileLocation = FileLocation(path)
    if path.isEmpty || path.hasSuffix("/") || target.type == .typeDirectory {
      throw UserError("cannot write '\(path)': it is a folder. Give the path of a file.")
    }
    do {
      if let descriptor = descriptor(named: path) {
        try FileHandle(fileDescriptor: descriptor).writeUnlessClosed(data)
      } else if target.isStream {
        try FileHandle(forWritingTo: target.url).writeUnlessClosed(data)
      } else {
        try replace(target, with: data)
      }
    } catch {
      throw UserError("cannot write '\(path)': \(error.fileSystemCause).")
    }
  }

  /// Throws if `write` could not succeed, so that a bad path is found before minutes of measuring.
  package static func checkWritable(_ path: String) throws {
    let target: FileLocation = FileLocation(path)
    guard target.type != .typeDirectory, !path.hasSuffix("/") else {
      throw UserError("\(path) is a folder. Name a file in it.")
    }
    guard descriptor(named: path) == nil else { return }
    guard target.type == nil || FileManager.default.isWritableFile(atPath: target.url.path) else {
      throw UserError("cannot write \(path): it is read-only.")
    }
    var folder: FileLocation = target
    repeat { folder = FileLocation(folder.url.deletingLastPathComponent().path) } while folder.type == nil
    guard
      target.isStream
        || folder.type == .typeDirectory && FileManager.default.isWritableFile(atPath: folder.url.path)
    else {
      throw UserError("cannot write \(path): \(folder.url.path) is not a folder that can be written to.")
    }
  }

  /// Writes a new file beside the target, and then renames it, which the system does in one step.
  private static func replace(_ target: FileLocation, with data: Data) throws {
    let files: FileManager = .default
    guard target.type == nil || files.isWritableFile(atPath: target.url.path) else {
      throw POSIXError(.EACCES)
    }
    let folder: URL = target.url.deletingLastPathComponent()
    try files.createDirectory(at: folder, withIntermediateDirectories: true)
    let draft: URL = folder.appendingPathComponent(".layoutbench-\(UUID().uuidString)")
    defer { try? files.removeItem(at: draft) }
    try Data().write(to: draft, options: .withoutOverwriting)
    let file: FileHandle = try FileHandle(forWritingTo: draft)
    // Only root may keep another user's ownership, so that is best effort. The mode is set before the contents
    // are written, so that a private file is never readable by others.
    try? files.setAttributes(
      target.attributes(.ownerAccountID, .groupOwnerAccountID), ofItemAtPath: draft.path)
    try files.setAttributes(target.attributes(.posixPermissions), ofItemAtPath: draft.path)
    try file.write(contentsOf: data)
    try file.close()
    guard rename(draft.path, target.url.path) == 0 else {
      throw POSIXError(POSIXErrorCode(rawValue: errno) ?? .EIO)
    }
  }

  /// These names can lead to a regular file that the shell has open, where only the descriptor knows the offset.
  private static func descriptor(named path: String) -> Int32? {
    if path == "/dev/stdout" { return STDOUT_FILENO }
    if path == "/dev/stderr" { return STDERR_FILENO }
    let folder: String? = ["/dev/fd/", "/proc/self/fd/"].first(where: path.hasPrefix)
    return folder.flatMap { UInt16(path.dropFirst($0.count)) }.map(Int32.init)
  }
}

extension FileHandle {
  /// Drops what a reader such as `head` no longer wants. That is no error, and the command's files and exit code
  /// must not suffer from it.
  package func writeUnlessClosed(_ data: Data) throws {
    do { try write(contentsOf: data) } catch let error where error.systemErrorCode == EPIPE {}
  }
}
