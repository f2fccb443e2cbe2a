import BenchSupport
import Foundation

/// A file in a `ScratchFolder`, open for writing. Every failure is a `HarnessFault` that names the cause.
package struct ScratchFile: Sendable {
  private let path: String
  private let descriptor: Descriptor

  /// Makes an empty file.
  package init(creating path: String) throws {
    let number: Int32 = open(path, O_WRONLY | O_CREAT | O_TRUNC | O_CLOEXEC, 0o600)
    guard number >= 0 else { throw Self.fault("write", path, systemError()) }
    self.path = path
    self.descriptor = Descriptor(number)
  }

  /// Writes the items as they lie in memory, from a byte offset. Threads may write different parts at once.
  package func write(_ items: [some BitwiseCopyable], at offset: Int = 0) throws {
    try items.withUnsafeBytes { bytes in
      var done: Int = 0
      while done < bytes.count {
        let written: Int = pwrite(
          descriptor.number, bytes.baseAddress! + done, bytes.count - done, offset + done)
        guard written >= 0 || errno == EINTR else { throw Self.fault("write", path, systemError()) }
        done += max(0, written)
      }
    }
  }

  /// The bytes of a file, mapped rather than copied, so that all processes which read it share one copy.
  package static func contents(of path: String) throws -> Data {
    do {
      return try Data(contentsOf: URL(fileURLWithPath: path), options: .alwaysMapped)
    } catch {
      throw fault("read", path, error.localizedDescription.trimmingCharacters(in: ["."]))
    }
  }

  package static func remove(_ path: String) { unlink(path) }

  static func fault(_ verb: String, _ path: String, _ cause: String) -> HarnessFault {
    HarnessFault(
      "cannot \(verb) the scratch file \(path): \(cause). Make room there, raise the file size limit "
        + "(ulimit -f), or set TMPDIR to another folder.")
  }
}
