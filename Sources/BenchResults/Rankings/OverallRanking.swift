/// The order of the engines on one phase over the scenes of a run.
///
/// Every engine is averaged over the same scenes: those on which all of them are ranked. An engine that is
/// ranked on no scene at all takes no part, because it would leave no scene to compare the others on.
package struct OverallRanking: Sendable {
  package struct Entry: Sendable {
    package let engine: String
    /// `nil` for a floor.
    package fileprivate(set) var rank: Int?
    /// Its time on each of the shared scenes.
    package let times: [Estimate]

    /// This engine's time divided by another's, as the geometric mean over the shared scenes.
    package func ratio(to other: Entry) -> Estimate {
      Estimate.geometricMean(zip(times, other.times).map { $0.ratio(inTurnsWith: $1) }) ?? .one
    }
  }

  /// A scene that the means leave out.
  package struct Omission: Sendable {
    package let scene: String
    /// The engines that are ranked on other scenes, but not on this one.
    package let missingEngines: [String]
  }

  let phase: Phase
  /// The engines that are ranked on at least one scene, in the order of the run.
  package let engines: [String]
  /// The titles of the scenes on which all of `engines` are ranked.
  package let scenes: [String]
  package let omissions: [Omission]
  /// Fastest first. Empty if the engines share no scene.
  package let ranked: [Entry]
  /// The floors that ran all of the shared scenes.
  package let floors: [Entry]

  /// The engines with rank 1. There are several if they tie.
  package var winners: [Entry] { ranked.filter { $0.rank == 1 } }

  package subscript(engine: String) -> Entry? { (ranked + floors).first { $0.engine == engine } }

  package init(of run: RunResults, phase: Phase) {
    let rankings: [Ranking] = run.scenes.map {
      Ranking(of: $0, in: run, phase: phase, threads: run.baseThreads)
    }
    let engines: [String] = run.engines.map(\.name).filter { name in
      rankings.contains { $0[name]?.rank != nil }
    }
    var shared: [Ranking] = []
    var scenes: [String] = []
    var omissions: [Omission] = []
    for (scene, ranking) in zip(run.scenes, rankings) where !engines.isEmpty {
      let missing: [String] = engines.filter { ranking[$0]?.rank == nil }
      if missing.isEmpty {
        shared.append(ranking)
        scenes.append(scene.title)
      } else {
        omissions.append(Omission(scene: scene.title, missingEngines: missing))
      }
    }
    func entry(_ engine: String) -> Entry? {
      let times: [Estimate] = shared.compactMap { $0[engine].flatMap { $0.hasValidTime ? $0.time : nil } }
      return !shared.isEmpty && times.count == shared.count ? Entry(engine: engine, times: times) : nil
    }
    func sumOfLogarithms(_ entry: Entry) -> Double { entry.times.reduce(0) { $0 + $1.logarithm.value } }
    var ranked: [Entry] = engines.compactMap(entry).sorted { sumOfLogarithms($0) < sumOfLogarithms($1) }
    let ranks: [Int] = Ranking.ranks(count: ranked.count) { ranked[$1].ratio(to: ranked[$0]) }
    for (index, rank) in ranks.enumerated() { ranked[index].rank = rank }
    self.phase = phase
    self.engines = engines
    self.scenes = scenes
    self.omissions = omissions
    self.ranked = ranked
    floors = run.engines.filter(\.isFloor).map(\.name).compactMap(entry)
  }
}
