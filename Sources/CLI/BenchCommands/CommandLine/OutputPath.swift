import Basics
import Foundation

/// Finds a bad `--output` before minutes of measuring rather than after.
enum OutputPath {
  static func checkWritable(_ path: String) throws {
    let files: FileManager = .default
    let target: URL = URL(fileURLWithPath: path).standardizedFileURL
    var nearest: URL = target
    var isFolder: ObjCBool = false
    while !files.fileExists(atPath: nearest.path, isDirectory: &isFolder) {
      nearest.deleteLastPathComponent()
    }
    if nearest == target, isFolder.boolValue { throw UserError("\(path) is a folder. Name a file in it.") }
    guard nearest == target || isFolder.boolValue, files.isWritableFile(atPath: nearest.path) else {
      throw UserError("cannot write \(path): \(nearest.path) is not a folder that can be written to.")
    }
  }
}
