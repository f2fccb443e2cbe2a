import Foundation
import LayoutScene

/// Opens the JSON files that people type, and turns what goes wrong in them into messages.
enum JSONFile {
  static func data(atPath path: String) throws -> Data {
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
  static func read<Result>(_ data: Data, name: String, with body: (JSONValue) throws -> Result) throws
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
      let outline: JSONOutline = JSONOutline(data)
      // Decoding up to the limit would take far longer than a refusal should.
      guard outline.listedObjects <= Limits.nodes else { throw Fault.tooManyNodes }
      guard let top = try? JSONValue(parsing: data, mayRepeatKeys: outline.mayRepeatKeys) else {
        // The outline cannot follow a file with NUL bytes, such as UTF-16.
        throw (data.contains(0) ? nil : outline.syntaxFault)
          ?? Fault("this is not valid JSON in UTF-8 or UTF-16.")
      }
      return try body(top)
    } catch let fault as Fault {
      throw fault.userError(file: name)
    }
  }
}

extension Fault {
  static let tooDeep: Fault = Fault(
    "the tree is deeper than the limit of \(Limits.levels) levels. Nest less.")
  static let tooManyNodes: Fault = Fault(
    "the scene has more than the limit of \(Limits.nodes / 1_000_000) million nodes. Use fewer cells.")
}
