/// The steps of a replay that make one kind of change. A step's time is its median over all timed passes.
package struct StepKind: Codable, Equatable, Sendable {
  /// `style`, `content`, `insert`, `move`, `remove`, `width`, `mixed` or `idle`.
  package var name: String
  package var steps: Int
  /// In nanoseconds: the median step, and the sum of all.
  package var p50: Double
  package var total: Double
  /// How many of the steps allocated memory. `nil` where the allocator's counters miss some.
  package var allocatingSteps: Int?

  /// One for each name in `kinds`, by name. `kinds` and `times` are by step, and `allocating` has steps' indices.
  package static func all(kinds: [String], times: [Double], allocating: [Int]?) -> [StepKind] {
    Dictionary(grouping: times.indices) { kinds[$0] }.sorted { $0.key < $1.key }.map { name, steps in
      let own: [Double] = steps.map { times[$0] }
      return StepKind(
        name: name, steps: steps.count, p50: FrameTimes(own)?.p50 ?? 0, total: own.reduce(0, +),
        allocatingSteps: allocating?.count { kinds[$0] == name })
    }
  }
}
