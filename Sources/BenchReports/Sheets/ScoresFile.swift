import BenchResults
import BenchSupport

/// What a report needs of the file that `check --format json` writes.
struct ScoresFile: VersionedFile {
  /// The number of cells with each outcome, for an engine or for one of its scenes or features.
  struct Score: Decodable {
    let name: String
    let right: UInt32
    let wrong: UInt32
    let unsupported: UInt32
    let unchecked: UInt32
    /// Only an engine has these.
    let scenes: [Score]?
    let features: [Score]?

    /// In the order of `CellOutcome.allCases`.
    var counts: [Int] { [right, wrong, unsupported, unchecked].map(Int.init) }
  }

  static let formatName: String = "layoutbench-scores"
  static let currentVersion: Int = 1
  static let noun: String = "scores"
  static let advice: String = "Give files as 'layoutbench check --format json' writes them."

  let engines: [Score]

  /// Every value that decodes can be drawn.
  func validate() {}
}
