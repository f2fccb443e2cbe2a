import Foundation

/// An exclusive lock among processes, held until this object is released.
package final class FileLock {
  private let file: Descriptor

  /// Calls `beforeWaiting` if another process holds the lock, and then waits for it.
  package init(path: String, beforeWaiting: () -> Void) {
    file = Descriptor(open(path, O_CREAT | O_RDWR | O_CLOEXEC, 0o644))
    guard flock(file.number, LOCK_EX | LOCK_NB) != 0 else { return }
    beforeWaiting()
    flock(file.number, LOCK_EX)
  }

  /// Runs `body` under a lock on the folder that holds a file. A lock on the file would not survive its replacement.
  package static func holding(folderOf path: String, _ body: () throws -> Void) throws {
    let folder: URL = URL(fileURLWithPath: path).resolvingSymlinksInPath().deletingLastPathComponent()
    try FileManager.default.createDirectory(at: folder, withIntermediateDirectories: true)
    let descriptor: Descriptor = Descriptor(open(folder.path, O_RDONLY | O_CLOEXEC))
    flock(descriptor.number, LOCK_EX)
    try withExtendedLifetime(descriptor, body)
  }
}
