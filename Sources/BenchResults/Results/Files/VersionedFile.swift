import BenchSupport
import Foundation

/// The contents of a JSON file that names its `format` and `version`.
package protocol VersionedFile: Decodable {
  static var formatName: String { get }
  static var currentVersion: Int { get }
  /// What messages call such a file, as in "a results file".
  static var noun: String { get }
  /// The sentence that ends a message about a bad file.
  static var advice: String { get }

  /// Throws a `FileFault` for a value that this program could not have written.
  func validate() throws
}

/// A value that no run could have written.
struct FileFault: Error {
  /// As in `scenes[0].cases[2].threads`.
  var place: String
  let problem: String
}

extension VersionedFile {
  /// What this returns is valid; anything else is a `UserError`.
  package static func read(path: String) throws -> Self {
    try decode(Data(contentsOfUsersFile: path, advice: advice), named: path)
  }

  /// `name` is what messages call the file.
  package static func decode(_ data: Data, named name: String) throws -> Self {
    guard let contents = try decodeUnlessForeign(data, named: name) else {
      throw UserError("'\(name)' is not a \(noun) file: it lacks \"format\": \"\(formatName)\". \(advice)")
    }
    return contents
  }

  static func decodeUnlessForeign(_ data: Data, named name: String) throws -> Self? {
    do {
      guard !data.isEmpty else { throw UserError("is empty. \(advice)") }
      let contents: Self? = try JSONDecoder().decode(Versioned<Self>.self, from: data).contents
      try contents?.validate()
      return contents
    } catch let error as DecodingError {
      throw UserError("'\(name)' \(describe(error)). \(advice)")
    } catch let fault as FileFault {
      throw UserError("'\(name)' is damaged: \(fault.place) \(fault.problem). \(advice)")
    } catch let error as UserError {
      throw UserError("'\(name)' \(error)")
    }
  }

  private static func describe(_ error: DecodingError) -> String {
    switch error {
    case .keyNotFound(let key, let context):
      return "is damaged: \(place(context.codingPath + [key])) is missing"
    case .typeMismatch(_, let context), .valueNotFound(_, let context):
      return "is damaged: \(place(context.codingPath)) has the wrong type of value"
    case .dataCorrupted(let context) where !context.codingPath.isEmpty:
      return "is damaged, or from a newer layoutbench: \(place(context.codingPath)) has an unknown value"
    default:
      return "is cut short or is not valid JSON"
    }
  }

  private static func place(_ path: [any CodingKey]) -> String {
    String(path.map { key in key.intValue.map { "[\($0)]" } ?? ".\(key.stringValue)" }.joined().dropFirst())
  }
}

/// Looks at the format and the version first, because a file of another format or version may have any shape.
private struct Versioned<File: VersionedFile>: Decodable {
  private enum Key: String, CodingKey { case format, version }

  /// `nil` for a file of another format.
  private(set) var contents: File?

  init(from decoder: any Decoder) throws {
    guard let header = try? decoder.container(keyedBy: Key.self),
      (try? header.decode(String.self, forKey: .format)) == File.formatName
    else { return }
    let version: Int = try header.decode(Int.self, forKey: .version)
    guard version > 0 else { throw FileFault(place: "version", problem: "is \(version)") }
    guard version <= File.currentVersion else {
      throw UserError(
        "has \(File.noun) version \(version), and this layoutbench reads up to version "
          + "\(File.currentVersion). Use a newer layoutbench.")
    }
    contents = try File(from: decoder)
  }
}
