import Foundation
import LayoutScene

/// Reads and writes results as JSON.
package enum ResultsFile {
  /// Compact, with sorted keys, so that the same results give the same bytes.
  package static func data(for results: RunResults) throws -> Data {
    let encoder: JSONEncoder = JSONEncoder()
    encoder.outputFormatting = [.sortedKeys, .withoutEscapingSlashes]
    return try encoder.encode(results) + [UInt8(ascii: "\n")]
  }

  /// What this returns is safe to report on; anything else is a `UserError`.
  package static func read(path: String) throws -> RunResults {
    try results(from: Data(contentsOfUsersFile: path, advice: advice), named: path)
  }

  /// Like `read`, but `nil` for sound JSON that does not claim to be results.
  package static func readUnlessForeign(path: String) throws -> RunResults? {
    try decode(Data(contentsOfUsersFile: path, advice: advice), named: path)
  }

  /// `name` stands for the file in messages.
  package static func results(from data: Data, named name: String) throws -> RunResults {
    guard let results = try decode(data, named: name) else {
      throw UserError(
        "'\(name)' is not a results file: it lacks \"format\": \"\(RunResults.formatName)\". \(advice)")
    }
    return results
  }

  private static func decode(_ data: Data, named name: String) throws -> RunResults? {
    do {
      guard !data.isEmpty else { throw UserError("is empty. \(advice)") }
      let results: RunResults? = try JSONDecoder().decode(Versioned.self, from: data).results
      try results?.validate()
      return results
    } catch let error as DecodingError {
      throw UserError("'\(name)' \(describe(error)). \(advice)")
    } catch let fault as ResultsFault {
      throw UserError("'\(name)' is damaged: \(fault.place) \(fault.problem). \(advice)")
    } catch let error as UserError {
      throw UserError("'\(name)' \(error)")
    }
  }

  private static let advice: String = "Give a results file as 'layoutbench run --output FILE' writes it."

  /// Looks at the format and the version first, because a foreign or newer file may have any shape.
  private struct Versioned: Decodable {
    private enum Key: String, CodingKey { case format, version }

    /// `nil` for a foreign file.
    private(set) var results: RunResults?

    init(from decoder: any Decoder) throws {
      guard let header = try? decoder.container(keyedBy: Key.self),
        (try? header.decode(String.self, forKey: .format)) == RunResults.formatName
      else { return }
      let version: Int = try header.decode(Int.self, forKey: .version)
      guard version > 0 else { throw ResultsFault(place: "version", problem: "is \(version)") }
      guard version <= RunResults.currentVersion else {
        throw UserError(
          "has results version \(version), and this layoutbench reads up to version "
            + "\(RunResults.currentVersion). Use a newer layoutbench.")
      }
      results = try RunResults(from: decoder)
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
