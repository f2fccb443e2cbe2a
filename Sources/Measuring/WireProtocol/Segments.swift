import Results

/// A segment is one stretch of an iteration that has a clock of its own: the build, each step, the read and the
/// teardown.
package enum Segments {
  /// The phase of each segment of an iteration whose steps have these phases.
  package static func phases(ofSteps steps: [String]) -> [String] {
    [Phase.build.rawValue] + steps.prefix(1) + [Phase.read.rawValue] + steps.dropFirst() + [
      Phase.teardown.rawValue
    ]
  }

  /// Each phase's mean over its segments, which is its figure for one pass, and their `total`.
  package static func meanByPhase(_ values: [Double], phases: [String]) -> [String: Double] {
    var means: [String: Double] = Dictionary(grouping: phases.indices) { phases[$0] }.mapValues { segments in
      segments.reduce(0) { $0 + values[$1] } / Double(segments.count)
    }
    means[Phase.total.rawValue] = Phase.partsOfTotal.reduce(0) { $0 + (means[$1.rawValue] ?? 0) }
    return means
  }
}
