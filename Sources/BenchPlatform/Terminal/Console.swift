import BenchSupport
import Foundation

/// Results go to standard output, everything else to standard error.
package enum Console {
  package static var usesColor: Bool {
    isatty(STDOUT_FILENO) == 1 && (ProcessInfo.processInfo.environment["NO_COLOR"] ?? "").isEmpty
  }

  /// Writes to `path` atomically or, without one, to standard output.
  package static func deliver(_ data: Data, to path: String?) throws {
    try AtomicFile.write(data, to: path ?? "/dev/stdout")
  }

  package static func print(_ text: String) throws {
    try deliver(Data((text.hasSuffix("\n") ? text : text + "\n").utf8), to: nil)
  }

  package static func note(_ text: String, terminator: String = "\n") {
    try? FileHandle.standardError.write(contentsOf: Data((text + terminator).utf8))
  }

  package static func warn(_ text: String) { note("warning: \(text.printable)") }
}
