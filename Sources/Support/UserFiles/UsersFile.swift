import Basics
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

extension Error {
  /// The system's own words for a failed file operation, which are more exact than Foundation's.
  package var fileSystemCause: String {
    let underlying: NSError? = (self as NSError).userInfo[NSUnderlyingErrorKey] as? NSError
    guard let code = underlying?.code else { return localizedDescription.trimmingCharacters(in: ["."]) }
    return String(cString: strerror(Int32(code)))
  }
}
