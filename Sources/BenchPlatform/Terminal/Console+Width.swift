import Foundation

extension Console {
  /// No table can be read in fewer columns than this.
  private static let narrowest: Int = 24

  /// How many columns a report on standard output may take: `COLUMNS` if it is set, or else the terminal's width.
  /// `nil` if the output goes to a file or a pipe.
  package static var width: Int? {
    let chosen: Int? = ProcessInfo.processInfo.environment["COLUMNS"].flatMap { Int($0) }
    return (chosen.flatMap { $0 > 0 ? $0 : nil } ?? terminalColumns()).map { max($0, narrowest) }
  }
}
