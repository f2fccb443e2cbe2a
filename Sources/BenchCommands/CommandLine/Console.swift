import Foundation
import Reporting
import Results

/// Results go to standard output, everything else to standard error.
enum Console {
  static var usesColor: Bool {
    isatty(STDOUT_FILENO) == 1 && (ProcessInfo.processInfo.environment["NO_COLOR"] ?? "").isEmpty
  }

  /// Writes to `path` atomically or, without one, to standard output.
  static func deliver(_ data: Data, to path: String?) throws {
    if let path {
      try AtomicFile.write(data, to: path)
    } else {
      try FileHandle.standardOutput.write(contentsOf: data)
    }
  }

  static func print(_ text: String) throws {
    try deliver(Data((text.hasSuffix("\n") ? text : text + "\n").utf8), to: nil)
  }

  static func note(_ text: String, terminator: String = "\n") {
    try? FileHandle.standardError.write(contentsOf: Data((text + terminator).utf8))
  }

  static func warn(_ text: String) { note("warning: \(text.printable)") }
}
