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

  /// `nil` when the count is of the calls that each function makes.
  package let quantity: Quantity?
  package let phase: Phase
  /// Changed code first, and then the largest growth. Without a base, these are the head's largest shares.
  package let entries: [Entry]

  /// Lists only functions that grew by more than `slack`, and is `nil` if there are none. `weights` take the place
  /// of growth in the order of the functions that they name.
  package init?(
    _ quantity: Quantity?, in phase: Phase, base: Shares?, head: Shares, slack: Int = 0,
    changes: SourceChanges = SourceChanges(), weights: [String: Int] = [:]
  ) {
    let grown: [(entry: Entry, nearness: SourceChanges.Nearness, weight: Int)] = head.compactMap {
      function, lines in
      let earlier: [SourceLine?: Int]? = base.map { $0[function] ?? [:] }
      let (before, after): (Int?, Int) = (earlier?.values.reduce(0, +), lines.values.reduce(0, +))
      guard after - (before ?? 0) > slack else { return nil }
      let edited: [SourceLine?: Int] = lines.filter { changes.nearness(of: $0.key) == .changedLine }
      let line: SourceLine? =
        Self.changedLine(among: edited, since: [:]) ?? Self.changedLine(among: lines, since: earlier ?? [:])
      let entry: Entry = Entry(function: function, line: line, base: before, head: after)
      return (entry, lines.keys.map(changes.nearness).min() ?? .elsewhere, weights[function] ?? entry.growth)
    }
    guard let largest = grown.map(\.weight).max() else { return nil }
    self.quantity = quantity
    self.phase = phase
    // One extra call of a large function is the whole cause, however many calls follow from it.
    entries = grown.filter {
      $0.nearness == .changedLine || Double($0.weight) >= Self.leastShareOfLargest * Double(largest)
    }
    .sorted { ($0.nearness, $1.weight, $0.entry.function) < ($1.nearness, $0.weight, $1.entry.function) }
    .prefix(Self.mostEntries).map(\.entry)
    if entries.isEmpty { return nil }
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
