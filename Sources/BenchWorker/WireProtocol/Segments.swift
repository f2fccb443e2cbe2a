import BenchResults

/// The segments of an iteration. A segment is one stretch with a clock of its own: the build, the first step, the
/// read, each later step, the teardown, and a whole replay.
package struct Segments: Sendable {
  /// The key under which the samples of a probe hold the time to read the first frames once more.
  package static let secondRead: String = "second read"

  /// The name of each segment's phase, in order.
  package let phases: [String]

  package init(stepPhases steps: [String], replays: Bool = false) {
    phases =
      [Phase.build.rawValue] + steps.prefix(1) + [Phase.read.rawValue] + steps.dropFirst()
      + [Phase.teardown.rawValue] + (replays ? [Phase.replay.rawValue] : [])
  }

  package var count: Int { phases.count }

  /// Given a value for each segment, each phase's mean, which is its figure for one pass, and their `total`.
  package func meanByPhase(_ values: [Double]) -> [String: Double] {
    var means: [String: Double] = Dictionary(grouping: phases.indices) { phases[$0] }.mapValues { segments in
      segments.reduce(0) { $0 + values[$1] } / Double(segments.count)
    }
    means[Phase.total.rawValue] = Phase.partsOfTotal.reduce(0) { $0 + (means[$1.rawValue] ?? 0) }
    return means
  }

  /// Given a count for each segment, each phase's sum.
  func sumByPhase(_ counts: [Int]) -> [String: Int] {
    Dictionary(zip(phases, counts), uniquingKeysWith: +)
  }

  /// Turns clock readings into samples: one for each phase and iteration, in nanoseconds.
  ///
  /// Each thread has a list with the start and the end of every segment, iteration after iteration. A segment's
  /// time runs from the first thread's start to the last thread's end.
  package func samples(fromReadings threads: [[Int]]) -> [String: [Double]] {
    var samples: [String: [Double]] = [:]
    for iteration in 0..<(threads.map(\.count).min() ?? 0) / (2 * count) {
      let times: [Double] = phases.indices.map { segment in
        let start: Int = 2 * (iteration * count + segment)
        return Double((threads.map { $0[start + 1] }.max() ?? 0) - (threads.map { $0[start] }.min() ?? 0))
      }
      for (phase, time) in meanByPhase(times) { samples[phase, default: []].append(time.rounded()) }
    }
    return samples
  }
}
