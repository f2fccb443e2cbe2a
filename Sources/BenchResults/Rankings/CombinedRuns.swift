import BenchSupport

/// Several runs as one, in which each scene comes from the last run that has it.
///
/// A scene is taken whole, because only engines that took turns can be compared.
package struct CombinedRuns: Sendable {
  /// Each run that gives a scene, with only the scenes that it gives. Never empty.
  package let sources: [RunResults]
  package let run: RunResults
  /// The titles under which an earlier run has other work or other engines, which `run` therefore lacks.
  package let hiddenScenes: [String]

  /// `runs` is not empty.
  package init(_ runs: [RunResults]) {
    var latest: [String: (run: Int, scene: SceneResult)] = [:]
    for (index, run) in runs.enumerated() {
      for scene in run.scenes { latest[scene.title] = (index, scene) }
    }
    let giving: [RunResults] = runs.enumerated().map { index, run in
      var own: RunResults = run
      own.scenes.removeAll { latest[$0.title]?.run != index }
      return own
    }.filter { !$0.scenes.isEmpty }
    sources = giving.isEmpty ? Array(runs.suffix(1)) : giving
    hiddenScenes = runs.flatMap(\.scenes).filter { scene in
      guard let shown = latest[scene.title]?.scene else { return false }
      return shown.digest != scene.digest
        || !Set(scene.cases.map(\.engine)).isSubset(of: shown.cases.map(\.engine))
    }.map(\.title).uniqued()

    var run: RunResults = sources[sources.count - 1]
    if sources.count > 1 {
      let engines: [EngineRecord] = sources.flatMap(\.engines)
      run.scenes = sources.flatMap(\.scenes)
      run.engines = engines.map(\.name).uniqued().compactMap { name in engines.last { $0.name == name } }
      run.settings.threads = Set(sources.flatMap(\.settings.threads)).sorted()
      run.settings.shard = nil
      run.isInterrupted = sources.contains(where: \.isInterrupted)
      run.environment.isDebugBuild = sources.contains(where: \.environment.isDebugBuild)
    }
    self.run = run
  }
}
