extension CaseResult {
  /// Takes in the counts of the same case from another process. A count that this result lacks is added, and one that
  /// differs widens its range.
  package mutating func addCounts(of other: CaseResult) {
    for index in phases.indices {
      let phase: Phase = phases[index].phase
      for metric in CountedMetric.all where metric.gate != nil && (metric.scope == .phase || phase == .layout)
      {
        guard let new = other.count(of: metric, in: phase) else { continue }
        guard let first = count(of: metric, in: phase) else {
          if metric.scope == .phase { phases[index].counts[metric] = new } else { counts[metric] = new }
          continue
        }
        var ranges: [String: ClosedRange<Int>] = phases[index].countRanges ?? [:]
        let known: ClosedRange<Int> = ranges[metric.key] ?? first...first
        guard !known.contains(new) else { continue }
        ranges[metric.key] = min(known.lowerBound, new)...max(known.upperBound, new)
        phases[index].countRanges = ranges
      }
    }
  }
}
