import BenchSupport
import Foundation

/// Reads and writes results as JSON.
package enum ResultsFile {
  /// Compact, with sorted keys, so that the same results give the same bytes.
  package static func data(for results: RunResults) throws -> Data {
    let encoder: JSONEncoder = JSONEncoder()
    encoder.outputFormatting = [.sortedKeys, .withoutEscapingSlashes]
    return try encoder.encode(results) + [UInt8(ascii: "\n")]
  }

  /// What this returns is safe to report on; anything else is a `UserError`.
  package static func read(path: String) throws -> RunResults { try RunResults.read(path: path) }

  /// Like `read`, but `nil` for valid JSON that does not claim to be results.
  package static func readUnlessForeign(path: String) throws -> RunResults? {
    try RunResults.decodeUnlessForeign(
      Data(contentsOfUsersFile: path, advice: RunResults.advice), named: path)
  }

  /// `name` is what messages call the file.
  static func results(from data: Data, named name: String) throws -> RunResults {
    try RunResults.decode(data, named: name)
  }
}

extension RunResults: VersionedFile {
  package static let noun: String = "results"
  package static let advice: String = "Give a results file as 'layoutbench run --output FILE' writes it."
}
