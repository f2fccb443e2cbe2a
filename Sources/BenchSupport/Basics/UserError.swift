/// A fault in what a user gave or asked for. The message names the cause and what would be right.
package struct UserError: Error, CustomStringConvertible, Equatable {
  package let description: String

  package init(_ description: String) { self.description = description }

  /// An error for a word that is not one of `known`, suggesting the nearest when it looks like a slip.
  package static func unknown(_ what: String, _ word: String, known: [String]) -> UserError {
    let hint: String = closest(to: word, in: known).map { " Did you mean '\($0)'?" } ?? ""
    return UserError(
      "unknown \(what) '\(word.prefix(80))'.\(hint) Use one of: \(known.joined(separator: ", ")).")
  }

  /// The word of `known` that `word` is probably a misspelling of: one slip away, or two in a long word.
  package static func closest(to word: String, in known: [String]) -> String? {
    let distances: [Int] = known.map { editDistance(word.lowercased(), $0.lowercased()) }
    guard let least = distances.min(), least <= (word.count < 8 ? 1 : 2) else { return nil }
    return distances.firstIndex(of: least).map { known[$0] }
  }

  /// Counts a swap of neighbours as one slip.
  private static func editDistance(_ typed: String, _ known: String) -> Int {
    let first: [Character] = Array(typed.prefix(80))
    let second: [Character] = Array(known)
    var rows: [[Int]] = [Array(0...second.count)]
    for (row, character) in first.enumerated() {
      var next: [Int] = [row + 1]
      for (column, other) in second.enumerated() {
        var cost: Int = min(
          rows[row][column] + (character == other ? 0 : 1), rows[row][column + 1] + 1, next[column] + 1)
        if row > 0, column > 0, character == second[column - 1], first[row - 1] == other {
          cost = min(cost, rows[row - 1][column - 1] + 1)
        }
        next.append(cost)
      }
      rows.append(next)
    }
    return rows[first.count][second.count]
  }
}
