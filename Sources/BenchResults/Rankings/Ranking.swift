/// The order of the engines on one phase of one scene at one thread count.
///
/// Ranks follow the times, so a slower engine never has a better rank. Going from the fastest to the slowest,
/// an engine shares the rank of those before it unless one of them is clearly faster.
package struct Ranking: Sendable {
  package struct Entry: Sendable {
    package let result: CaseResult
    package let status: Status
    package let isFloor: Bool
    package let time: Estimate?
    /// From 1. After two engines that tie for rank 1 comes rank 3. `nil` if it is not ranked.
    package fileprivate(set) var rank: Int?
    /// Whether another engine has the same rank.
    package fileprivate(set) var isTied: Bool = false
    /// Its time divided by that of the fastest ranked engine. `nil` for that engine itself.
    package fileprivate(set) var ratio: Estimate?

    package var engine: String { result.engine }
    /// Whether the time can be trusted, which is so only if the frames were checked and found right.
    package var hasValidTime: Bool { status == .ok && time != nil }
    fileprivate var canBeRanked: Bool { hasValidTime && !isFloor }

    /// Ranked engines come first, then times that do not count, then floors, then cases without a time.
    fileprivate var order: (Int, Double) {
      (canBeRanked ? 0 : time == nil ? 3 : isFloor ? 2 : 1, time?.value ?? 0)
    }
  }

  package let phase: Phase
  package let threads: Int
  /// Every case at this thread count: the ranked ones first, fastest first.
  package let entries: [Entry]

  package var ranked: [Entry] { entries.filter { $0.rank != nil } }
  /// The engines with rank 1. There are several if they tie.
  package var winners: [Entry] { entries.filter { $0.rank == 1 } }

  package subscript(engine: String) -> Entry? { entries.first { $0.engine == engine } }

  package init(of scene: SceneResult, in run: RunResults, phase: Phase, threads: Int) {
    let floors: Set<String> = Set(run.engines.filter(\.isFloor).map(\.name))
    var entries: [Entry] = scene.cases.filter { $0.threads == threads }.map {
      Entry(
        result: $0, status: $0.status(of: phase), isFloor: floors.contains($0.engine),
        time: $0.time(of: phase))
    }
    entries.sort { $0.order < $1.order }
    let times: [Estimate] = entries.filter(\.canBeRanked).compactMap(\.time)
    let ranks: [Int] = Self.ranks(count: times.count) { times[$1].ratio(inTurnsWith: times[$0]) }
    for (index, rank) in ranks.enumerated() {
      entries[index].rank = rank
      entries[index].isTied = ranks.count { $0 == rank } > 1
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

  /// The ranks of `count` engines that are sorted from fastest to slowest. `ratio` is given the positions of
  /// two of them, and returns the time of the slower divided by that of the faster.
  static func ranks(count: Int, ratio: (_ faster: Int, _ slower: Int) -> Estimate?) -> [Int] {
    var firstOfTie: Int = 0
    return (0..<count).map { index in
      if (firstOfTie..<index).contains(where: { ratio($0, index)?.isClearlyAboveOne == true }) {
        firstOfTie = index
      }
      return firstOfTie + 1
    }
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
