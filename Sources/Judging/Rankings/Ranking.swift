import Results

/// The order of the engines on one phase of one scene at one thread count.
package struct Ranking: Sendable {
  package struct Entry: Sendable {
    package let result: CaseResult
    package let status: Status
    package let isFloor: Bool
    package let time: Estimate?
    /// One more than the number of engines whose intervals lie wholly below; `nil` when it is not ranked.
    package fileprivate(set) var rank: Int?
    /// Whether its interval overlaps that of another ranked engine.
    package fileprivate(set) var isTied: Bool = false
    /// Its time divided by that of the fastest ranked engine, which itself has none.
    package fileprivate(set) var ratio: Estimate?

    package var engine: String { result.engine }
    fileprivate var competes: Bool { status == .ok && !isFloor && time != nil }

    /// Contestants, then times that do not count, then floors, then cases without a time.
    fileprivate var order: (Int, Double) {
      (competes ? 0 : time == nil ? 3 : isFloor ? 2 : 1, time?.value ?? 0)
    }
  }

  package let phase: Phase
  package let threads: Int
  /// Every case at this thread count: the ranked ones first, fastest first.
  package let entries: [Entry]

  package var ranked: [Entry] { entries.filter { $0.rank != nil } }
  /// The engines that nobody clearly beat. Several are a tie.
  package var winners: [Entry] { entries.filter { $0.rank == 1 } }

  package init(of scene: SceneResult, in run: RunResults, phase: Phase, threads: Int) {
    let floors: Set<String> = Set(run.engines.filter(\.isFloor).map(\.name))
    var entries: [Entry] = scene.cases.filter { $0.threads == threads }.map {
      Entry(
        result: $0, status: $0.status(of: phase), isFloor: floors.contains($0.engine),
        time: $0.time(of: phase))
    }
    entries.sort { $0.order < $1.order }
    let times: [Estimate] = entries.filter(\.competes).compactMap(\.time)
    // A time without an interval could be anything, so it beats nobody and nobody beats it.
    let intervals: [ClosedRange<Double>] = times.map { $0.interval ?? 0...Double.infinity }
    for (index, interval) in intervals.enumerated() {
      entries[index].rank = 1 + intervals.count { $0.upperBound < interval.lowerBound }
      entries[index].isTied = intervals.count(where: interval.overlaps) > 1
    }
    if let best = times.first {
      for index in entries.indices.dropFirst() {
        entries[index].ratio = entries[index].time?.ratio(inTurnsWith: best)
      }
    }
    self.phase = phase
    self.threads = threads
    self.entries = entries
  }
}

extension RunResults {
  /// The phases that some case timed, in the order of `Phase`.
  package var timedPhases: [Phase] {
    let timed: Set<Phase> = Set(scenes.flatMap(\.timedPhases))
    return Phase.allCases.filter(timed.contains)
  }

  /// The thread count at which engines are ranked, and from which speed-up is counted.
  package var baseThreads: Int { settings.threads.min() ?? 1 }
}

extension SceneResult {
  /// The phases that some case timed, in the order of `Phase`.
  package var timedPhases: [Phase] {
    Phase.allCases.filter { phase in cases.contains { $0[phase]?.samples.contains { !$0.isEmpty } == true } }
  }

  package func result(of engine: String, threads: Int) -> CaseResult? {
    cases.first { $0.engine == engine && $0.threads == threads }
  }
}
