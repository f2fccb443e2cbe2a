import Foundation

extension Data {
  /// Reads a file or a pipe of up to 256 MB. `advice` ends the message when that fails.
  package init(contentsOfUsersFile path: String, advice: String) throws {
    let limit: Int = 256 << 20
    do {
      self = try FileHandle(forReadingFrom: URL(fileURLWithPath: path)).read(upToCount: limit + 1) ?? Data()
    } catch {
      throw UserError("cannot read '\(path)': \(error.fileSystemCause). \(advice)")
    }
    guard count <= limit else {
      throw UserError("'\(path)' is larger than the limit of \(limit >> 20) MB. \(advice)")
    }
  }
}
