import BenchSupport
import Foundation

/// Opens the JSON files that people type, and turns what is wrong in them into messages.
package enum JSONFile {
  private static let pieceBytes: Int = 1 << 20

  /// Stops soon after `limit`, so that the caller can tell a file that is too large.
  package static func bytes(atPath path: String, limit: Int = Limits.sceneFileBytes) throws -> [UInt8] {
    var isFolder: ObjCBool = false
    guard FileManager.default.fileExists(atPath: path, isDirectory: &isFolder) else {
      throw UserError("\(path): there is no such file. Check the path.")
    }
    guard !isFolder.boolValue else { throw UserError("\(path): this is a folder. Name a file in it.") }
    do {
      let file: FileHandle = try FileHandle(forReadingFrom: URL(fileURLWithPath: path))
      defer { try? file.close() }
      var bytes: [UInt8] = []
      // Growing a large array step by step would copy it several times.
      let size: Int? = try? URL(fileURLWithPath: path).resolvingSymlinksInPath().resourceValues(forKeys: [
        .fileSizeKey
      ]).fileSize
      bytes.reserveCapacity(min(size ?? 0, limit + pieceBytes))
      // A pipe has no size to ask for, so the limit bounds the read itself.
      while bytes.count <= limit, let piece = try file.read(upToCount: pieceBytes), !piece.isEmpty {
        piece.withUnsafeBytes { bytes += $0 }
      }
      return bytes
    } catch {
      throw UserError("\(path): the file cannot be read: \(error.fileSystemCause).")
    }
  }

  /// Parses `bytes` and hands its top value to `body`. Messages call the file `name`.
  ///
  /// The error that this throws has one line for each mistake. If there is none, `warn` gets each warning.
  package static func read<Value>(
    _ bytes: [UInt8], name: String, warn: (String) -> Void = { _ in }, with body: (JSONValue) throws -> Value
  ) throws -> Value {
    let document: JSONDocument
    do { document = try JSONDocument(bytes: utf8(of: bytes)) } catch let fault as Fault {
      throw UserError(fault.message(file: name))
    }
    let top: JSONValue = JSONValue(document, token: 0)
    var ending: [String] = []
    do {
      if let value = try top.attempt({ try body(top) }), document.errors.isEmpty {
        document.warningMessages(file: name).forEach(warn)
        return value
      }
    } catch is JSONDocument.TooManyErrors {
      ending = ["\(name): there are more errors. Only the first \(JSONDocument.messageLimit) are shown."]
    }
    throw UserError((document.errors.map { $0.message(file: name) } + ending).joined(separator: "\n"))
  }

  private static func utf8(of bytes: [UInt8]) throws -> [UInt8] {
    guard bytes.count <= Limits.sceneFileBytes else {
      throw Fault("the file is larger than the limit of \(Limits.sceneFileBytes >> 20) MB. Use fewer cells.")
    }
    guard !bytes.allSatisfy({ $0 <= UInt8(ascii: " ") }) else {
      throw Fault("the file is empty. It should hold a JSON object, such as {\"cells\": [...]}.")
    }
    // UTF-16 starts with a byte order mark, or else with an ASCII character, one of whose two bytes is 0.
    let encoding: String.Encoding? =
      bytes.starts(with: [0xFF, 0xFE]) || bytes.starts(with: [0xFE, 0xFF])
      ? .utf16 : bytes.first == 0 ? .utf16BigEndian : bytes.dropFirst().first == 0 ? .utf16LittleEndian : nil
    if let encoding, let text = String(bytes: bytes, encoding: encoding) { return Array(text.utf8) }
    do {
      _ = try UTF8Span(validating: bytes.span)
      return bytes
    } catch {
      let line: Int = bytes.prefix(error.byteOffsets.lowerBound).count { $0 == UInt8(ascii: "\n") } + 1
      throw Fault("line \(line) is not valid UTF-8. Save the file as UTF-8.")
    }
  }
}

extension Fault {
  static let tooDeep: Fault = Fault(
    "the tree is deeper than the limit of \(Limits.levels) levels. Nest less.")
  static let tooManyNodes: Fault = Fault(
    "the scene has more than the limit of \(Limits.nodes / 1_000_000) million nodes. Use fewer cells, or repeat less."
  )
}
