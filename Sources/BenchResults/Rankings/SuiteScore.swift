import BenchSupport

/// How right and how fast each engine is on one suite of scenes.
package struct SuiteScore: Sendable {
  package struct Entry: Sendable {
    package let engine: String
    /// How many of the suite's scenes ended with each status. A scene that the engine was not given has none.
    package let statuses: [Status: Int]
    /// The share of nodes with the right frame, from 0 to 1, over the scenes whose frames were compared.
    package let agreement: Double?
    /// Its time divided by the baseline's on each timed scene. Empty if the engine lacks one of those times.
    package fileprivate(set) var ratios: [Estimate] = []
    /// The worst status among the times behind `ratios`. Only `ok` times can be trusted.
    package fileprivate(set) var statusOfTimes: Status = .ok

    /// The geometric mean of `ratios`.
    package var ratio: Estimate? { Estimate.geometricMean(ratios) }
  }

  package let name: String
  package let phase: Phase
  package let sceneCount: Int
  /// The titles of the scenes behind the speeds, in the order of `Entry.ratios`.
  package let timedScenes: [String]
  /// The titles of the scenes that the speeds leave out, because an engine that has times on others has none there.
  package let omittedScenes: [String]
  /// The engine that the others are compared with, or `nil` if no engine has a speed.
  package let baseline: String?
  /// One for each engine of the run that is not a floor, in the run's order.
  package let entries: [Entry]

  package subscript(engine: String) -> Entry? { entries.first { $0.engine == engine } }

  /// One score for each suite of the run. The baseline is `reference` if that has a speed on the suite, and
  /// otherwise the fastest engine, preferring those whose frames were right. `phase` gets a suite's scenes.
  package static func all(in run: RunResults, reference: String?, phase: ([SceneResult]) -> Phase)
    -> [SuiteScore]
  {
    run.scenes.map(\.suiteName).uniqued().map { name in
      let scenes: [SceneResult] = run.scenes.filter { $0.suiteName == name }
      return SuiteScore(name, scenes, run, phase(scenes), reference)
    }
  }

  private init(
    _ name: String, _ scenes: [SceneResult], _ run: RunResults, _ phase: Phase, _ reference: String?
  ) {
    let engines: [String] = run.engines.filter { !$0.isFloor }.map(\.name)
    let rankings: [Ranking] = scenes.map { Ranking(of: $0, in: run, phase: phase, threads: run.baseThreads) }
    // A time that the harness distrusts although the frames are right never enters a mean.
    func time(of engine: String, in ranking: Ranking) -> Estimate? {
      ranking[engine].flatMap { $0.result.unrankedReason(of: phase) == nil ? $0.time : nil }
    }
    let timed: [String] = engines.filter { engine in rankings.contains { time(of: engine, in: $0) != nil } }
    let isShared: [Bool] = rankings.map { ranking in timed.allSatisfy { time(of: $0, in: ranking) != nil } }
    let shared: [Ranking] = zip(rankings, isShared).filter(\.1).map(\.0)
    func times(_ engine: String) -> [Estimate] { shared.compactMap { time(of: engine, in: $0) } }
    func status(_ engine: String) -> Status {
      let statuses: [Status] = shared.compactMap { $0[engine]?.status }.filter { $0 != .ok }
      return statuses.first { $0 != .unchecked } ?? statuses.first ?? .ok
    }
    func order(_ engine: String) -> (Int, Double) {
      (
        engine == reference ? 0 : status(engine) == .ok ? 1 : 2,
        times(engine).reduce(0) { $0 + $1.logarithm.value }
      )
    }
    let baseline: String? = shared.isEmpty ? nil : timed.min { order($0) < order($1) }
    self.name = name
    self.phase = phase
    self.baseline = baseline
    sceneCount = scenes.count
    timedScenes = zip(scenes, isShared).filter(\.1).map(\.0.title)
    omittedScenes = zip(scenes, isShared).filter { !$0.1 }.map(\.0.title)
    entries = engines.map { engine in
      var entry: Entry = Self.conformance(of: engine, on: scenes)
      entry.ratios = zip(times(engine), baseline.map(times) ?? []).map { $0.ratio(inTurnsWith: $1) }
      entry.statusOfTimes = status(engine)
      return entry
    }
  }

  /// A scene whose frames differ at an unknown place counts with all of its nodes as wrong.
  private static func conformance(of engine: String, on scenes: [SceneResult]) -> Entry {
    var statuses: [Status: Int] = [:]
    var nodes: (right: Double, compared: Double) = (0, 0)
    for scene in scenes {
      guard let result = scene.worstCase(of: engine) else { continue }
      statuses[result.status, default: 0] += 1
      guard result.status == .ok || result.status == .differs else { continue }
      nodes.compared += Double(scene.nodes)
      nodes.right += Double(scene.nodes) * (result.status == .ok ? 1 : result.mismatch?.agreement ?? 0)
    }
    return Entry(
      engine: engine, statuses: statuses, agreement: nodes.compared > 0 ? nodes.right / nodes.compared : nil)
  }
}

extension SceneResult {
  /// The suite that the scene is reported under. Results of the first release name no suites.
  package var suiteName: String { suite ?? "all scenes" }

  /// The engine's case that crashed, timed out or gave wrong frames at any thread count, or else its first.
  package func worstCase(of engine: String) -> CaseResult? {
    let own: [CaseResult] = cases.filter { $0.engine == engine }
    return own.first { $0.isFault() } ?? own.first
  }
}
