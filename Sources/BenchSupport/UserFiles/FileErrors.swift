import Foundation

extension Error {
  /// The system's own words for a failed file operation, which are more exact than Foundation's.
  package var fileSystemCause: String {
    systemErrorCode.map { String(cString: strerror($0)) }
      ?? localizedDescription.trimmingCharacters(in: ["."])
  }

  /// What to show a user. For one of Foundation's file errors that is the path and the cause.
  package var userMessage: String {
    let error: NSError = self as NSError
    guard [NSCocoaErrorDomain, NSPOSIXErrorDomain].contains(error.domain), !(self is DecodingError) else {
      return "\(self)"
    }
    let path: String? =
      error.userInfo[NSFilePathErrorKey] as? String ?? (error.userInfo[NSURLErrorKey] as? URL)?.path
    return (path.map { "'\($0)': " } ?? "a file operation failed: ") + "\(fileSystemCause)."
  }

  /// The `errno` behind the error, if it has one.
  var systemErrorCode: Int32? {
    let error: NSError = self as NSError
    if error.domain == NSPOSIXErrorDomain { return Int32(error.code) }
    return (error.userInfo[NSUnderlyingErrorKey] as? any Error)?.systemErrorCode
  }
}
