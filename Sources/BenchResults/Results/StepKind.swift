/// The steps of a replay that make one kind of change. A step's time is its median over all timed passes.
package struct StepKind: Codable, Equatable, Sendable {
  /// A step is `mixed` if it has changes of several kinds.
  package static let names: [String] = [
    "content", "style", "insert", "move", "remove", "width", "mixed", "idle",
  ]

  package var name: String
  package var steps: Int
  /// In nanoseconds: the median step, and the sum of all.
  package var p50: Double
  package var total: Double
  /// How many of the steps allocated memory. `nil` where the allocator's counters miss some.
  package var allocatingSteps: Int?

  /// One for each name that `kinds` has. `kinds` and `times` are by step, and `allocating` has steps' indices.
  package static func all(kinds: [String], times: [Double], allocating: [Int]?) -> [StepKind] {
    names.compactMap { name in
      let own: [Double] = zip(kinds, times).filter { $0.0 == name }.map(\.1)
      guard let median = FrameTimes(own)?.p50 else { return nil }
      return StepKind(
        name: name, steps: own.count, p50: median, total: own.reduce(0, +),
        allocatingSteps: allocating?.count { kinds[$0] == name })
    }
  }
}
