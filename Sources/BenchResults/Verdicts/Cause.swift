import BenchSupport

/// The functions that account for the growth of one count in one phase.
package struct Cause: Equatable, Sendable {
  /// One function's share of the count.
  package struct Entry: Equatable, Sendable {
    package let function: String
    /// Where in the head the share grew, if debugging information says.
    package let line: SourceLine?
    /// `nil` when the base's share is not known.
    package let base: Int?
    package let head: Int

    package var growth: Int { head - (base ?? 0) }
  }

  /// A count, by function and then by line. The line is `nil` where there is no debugging information.
  package typealias Shares = [String: [SourceLine?: Int]]

  private static let mostEntries: Int = 5
  /// A function that grew by less than this share of the largest growth would only distract from it.
  private static let leastShareOfLargest: Double = 0.02

  package let quantity: Quantity
  package let phase: Phase
  /// The largest growth first. Without a base, these are the head's largest shares.
  package let entries: [Entry]

  /// Lists only functions that grew by more than `slack`, and is `nil` if there are none.
  package init?(_ quantity: Quantity, in phase: Phase, base: Shares?, head: Shares, slack: Int = 0) {
    let grown: [Entry] = head.map { function, lines in
      let earlier: [SourceLine?: Int]? = base.map { $0[function] ?? [:] }
      return Entry(
        function: function, line: Self.changedLine(among: lines, since: earlier ?? [:]),
        base: earlier?.values.reduce(0, +), head: lines.values.reduce(0, +))
    }.filter { $0.growth > slack }.sorted { ($1.growth, $0.function) < ($0.growth, $1.function) }
    guard let largest = grown.first?.growth else { return nil }
    self.quantity = quantity
    self.phase = phase
    entries = grown.prefix(Self.mostEntries).filter {
      Double($0.growth) >= Self.leastShareOfLargest * Double(largest)
    }
  }

  /// An edit renumbers lines, so they cannot be paired by number. But counts repeat exactly, so a line with the
  /// count of one of the base's is taken to be that line. The result is the largest of the others.
  private static func changedLine(among lines: [SourceLine?: Int], since base: [SourceLine?: Int])
    -> SourceLine?
  {
    let known: [(line: SourceLine, count: Int)] = lines.compactMap { line, count in line.map { ($0, count) } }
    var unpaired: [SourceLine?: Int] = base
    // Lines that kept their number pair up first, in case a new line has the same count as an old one.
    let moved: [(line: SourceLine, count: Int)] = known.filter { line, count in
      unpaired[line] != count || unpaired.removeValue(forKey: line) == nil
    }
    return moved.sorted { ($1.count, $0.line.line) < ($0.count, $1.line.line) }.first { _, count in
      guard let twin = unpaired.firstIndex(where: { $0.value == count }) else { return true }
      unpaired.remove(at: twin)
      return false
    }?.line
  }
}
