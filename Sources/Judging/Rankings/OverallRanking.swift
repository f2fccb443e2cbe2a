import Results

/// The engines' order on one phase over all scenes of a run.
///
/// Two engines are compared by the geometric mean of their ratios on the scenes where both are `ok`, so that
/// neither gains by skipping a hard scene. The leader is the engine that wins most such comparisons.
package struct OverallRanking: Sendable {
  package struct Rival: Sendable {
    package let engine: String
    /// Its time divided by the leader's.
    package let ratio: Estimate
    /// How many scenes that ratio covers.
    package let scenes: Int

    package var isClearlySlower: Bool { ratio.interval.map { $0.lowerBound > 1 } ?? false }
    /// Possible when it runs on fewer scenes than the leader, and so meets fewer engines.
    package var isClearlyFaster: Bool { ratio.interval.map { $0.upperBound < 1 } ?? false }
  }

  /// An engine's time on each scene where it is ranked, or for a floor `ok`.
  private typealias Times = [Estimate?]

  package let phase: Phase
  package let leader: String
  /// How many scenes the leader is ranked on.
  package let scenes: Int
  /// The engines that share a scene with the leader, fastest first.
  package let rivals: [Rival]
  package let floors: [Rival]
  /// The engines that are ranked somewhere, but on no scene with the leader.
  package let strangers: [String]

  /// `nil` when no engine is ranked on any scene.
  package init?(of run: RunResults, phase: Phase) {
    let times: [String: Times] = Dictionary(
      run.engines.map { ($0.name, Self.times(of: $0.name, in: run, phase: phase)) }, uniquingKeysWith: { $1 })
    func compare(_ engines: [EngineRecord], with leader: String) -> [Rival] {
      engines.filter { $0.name != leader }.compactMap { engine in
        let ratios: [Estimate] = zip(times[engine.name] ?? [], times[leader] ?? []).compactMap { own, other in
          other.flatMap { own?.ratio(inTurnsWith: $0) }
        }
        return Estimate.geometricMean(ratios).map {
          Rival(engine: engine.name, ratio: $0, scenes: ratios.count)
        }
      }.sorted { $0.ratio.value < $1.ratio.value }
    }
    let contestants: [EngineRecord] = run.engines.filter { !$0.isFloor }
    let candidates: [(name: String, wins: Int, scenes: Int)] = contestants.map { engine in
      let wins: Int = compare(contestants, with: engine.name).count { $0.ratio.value > 1 }
      return (engine.name, wins, times[engine.name]?.count { $0 != nil } ?? 0)
    }
    guard let best = candidates.max(by: { ($0.wins, $0.scenes) < ($1.wins, $1.scenes) }), best.scenes > 0
    else {
      return nil
    }
    self.phase = phase
    leader = best.name
    scenes = best.scenes
    rivals = compare(contestants, with: best.name)
    let met: [String] = [best.name] + rivals.map(\.engine)
    strangers = candidates.filter { $0.scenes > 0 && !met.contains($0.name) }.map(\.name)
    floors = compare(run.engines.filter(\.isFloor), with: best.name)
  }

  private static func times(of engine: String, in run: RunResults, phase: Phase) -> Times {
    run.scenes.map { scene in
      scene.result(of: engine, threads: run.baseThreads).flatMap {
        $0.status(of: phase) == .ok ? $0.time(of: phase) : nil
      }
    }
  }
}
