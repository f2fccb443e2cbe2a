import BenchSupport
import Foundation

/// A temporary folder, which is removed when this object is released or the command is interrupted.
package final class ScratchFolder {
  let path: String
  private var fileCount: Int = 0

  package init() throws {
    let parent: URL = FileManager.default.temporaryDirectory
    path = parent.appendingPathComponent("layoutbench-\(UUID().uuidString)").path
    Interruption.rememberFolder(path)
    guard mkdir(path, 0o700) == 0 else {
      throw HarnessFault("cannot make a folder in \(parent.path): \(systemError()). Set TMPDIR.")
    }
  }

  deinit {
    try? FileManager.default.removeItem(atPath: path)
    Interruption.forgetFolder(path)
  }

  /// A path in the folder that no other call returns.
  package func newFile(_ name: String) -> String {
    fileCount += 1
    return "\(path)/\(fileCount)-\(name)"
  }
}
