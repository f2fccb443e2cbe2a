import BenchSupport
import Foundation

/// A temporary folder, which is removed when this object is released or this process ends, in whatever way.
package final class ScratchFolder {
  package let path: String
  private var fileCount: Int = 0
  private let will: LastWill

  package init(in parent: URL = FileManager.default.temporaryDirectory) throws {
    path = parent.appendingPathComponent("layoutbench-\(UUID().uuidString)").path
    // A child that is being killed may still add a file during the first attempt.
    will = try LastWill(#"rm -rf -- "$1" || { sleep 1; rm -rf -- "$1"; }"#, argument: path)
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
