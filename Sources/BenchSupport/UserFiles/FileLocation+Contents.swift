import Foundation

extension FileLocation {
  /// The bytes of a regular file, or `nil` if there is none or it cannot be read.
  package var contents: Data? { type == .typeRegular ? FileManager.default.contents(atPath: url.path) : nil }
}
