import Basics
import Foundation

/// A temporary folder that lasts as long as this object, which Ctrl-C therefore must not cut short.
package final class ScratchFolder {
  package let path: String
  private var fileCount: Int = 0

  package init() throws {
    Interruption.catchSignals()
    let parent: URL = FileManager.default.temporaryDirectory
    path = parent.appendingPathComponent("layoutbench-\(UUID().uuidString)").path
    guard mkdir(path, 0o700) == 0 else {
      throw UserError(
        "cannot make a folder in \(parent.path): \(String(cString: strerror(errno))). Set TMPDIR.")
    }
  }

  deinit { try? FileManager.default.removeItem(atPath: path) }

  /// A path that no other call returns.
  package func newFile(_ name: String) -> String {
    fileCount += 1
    return "\(path)/\(fileCount)-\(name)"
  }
}
