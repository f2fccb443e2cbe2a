import Basics
import Foundation

/// Opens the JSON files that people type, and turns what goes wrong in them into messages.
package enum JSONFile {
  package static func data(atPath path: String) throws -> Data {
    var isFolder: ObjCBool = false
    guard FileManager.default.fileExists(atPath: path, isDirectory: &isFolder) else {
      throw UserError("\(path): there is no such file. Check the path.")
    }
    guard !isFolder.boolValue else { throw UserError("\(path): this is a folder. Name a JSON file.") }
    do {
      let file: FileHandle = try FileHandle(forReadingFrom: URL(fileURLWithPath: path))
      defer { try? file.close() }
      // A pipe has no size to ask for, so the limit bounds the read itself.
      return try file.read(upToCount: Limits.sceneFileBytes + 1) ?? Data()
    } catch {
      throw UserError("\(path): the file cannot be read. \(error.localizedDescription)")
    }
  }

  /// Parses `data` and hands its top value to `body`. Messages call the file `name`.
  package static func read<Result>(_ data: Data, name: String, with body: (JSONValue) throws -> Result) throws
    -> Result
  {
    do {
      guard data.count <= Limits.sceneFileBytes else {
        throw Fault(
          "the file is larger than the limit of \(Limits.sceneFileBytes >> 20) MB. Use fewer cells.")
      }
      guard !data.allSatisfy({ $0 <= UInt8(ascii: " ") }) else {
        throw Fault("the file is empty. It should hold a JSON object, such as {\"cells\": [...]}.")
      }
      let text: Data = try utf8(of: data)
      let outline: JSONOutline = try JSONOutline(text)
      guard let top = try? JSONValue(parsing: text, mayRepeatKeys: outline.mayRepeatKeys) else {
        throw Fault("this is not valid JSON. Check its keys, quotes and comments.")
      }
      return try body(top)
    } catch let fault as Fault {
      throw fault.userError(file: name)
    }
  }

  /// `JSONDecoder` traps on invalid UTF-8 where it expects a key, and the outline follows only UTF-8.
  private static func utf8(of data: Data) throws -> Data {
    if data.starts(with: [0xFF, 0xFE]) || data.starts(with: [0xFE, 0xFF]),
      let text = String(data: data, encoding: .utf16)
    {
      return Data(text.utf8)
    }
    do {
      _ = try UTF8Span(validating: data.span)
      return data
    } catch {
      let line: Int = data.prefix(error.byteOffsets.lowerBound).count { $0 == UInt8(ascii: "\n") } + 1
      throw Fault("line \(line) is not valid UTF-8. Save the file as UTF-8.")
    }
  }
}

extension Fault {
  package static let tooDeep: Fault = Fault(
    "the tree is deeper than the limit of \(Limits.levels) levels. Nest less.")
  static let tooManyNodes: Fault = Fault(
    "the scene has more than the limit of \(Limits.nodes / 1_000_000) million nodes. Use fewer cells.")
}
