import BenchResults
import BenchSupport

/// What every report says about a whole run, as plain text.
struct RunSummary {
  let data: ReportData
  let scenes: [SceneSummary]
  let phase: Phase
  let ranking: OverallRanking

  var run: RunResults { data.run }

  /// A summary of `data.run`.
  init(_ data: ReportData) {
    self.data = data
    phase = data.phase(of: data.run.scenes)
    scenes = data.run.scenes.map { SceneSummary($0, in: data) }
    ranking = OverallRanking(of: data.run, phase: phase)
  }

  /// The reference engine's entry, if the reader chose one and it is ranked.
  var reference: OverallRanking.Entry? { data.reference.flatMap { ranking[$0] } }

  /// The engine that the headline compares the fastest with: the reference, or else the second fastest.
  var runnerUp: OverallRanking.Entry? {
    let others: ArraySlice<OverallRanking.Entry> = ranking.ranked.dropFirst()
    return others.first { $0.engine == data.reference } ?? others.first
  }

  /// The engines that a busy host kept from being ranked on some scene.
  var busyEngines: [String] {
    scenes.flatMap(\.ranking.entries).filter { $0.result.metBusyHost && !$0.isFloor }.map(\.engine).uniqued()
  }

  /// Who is fastest over all scenes.
  var headline: String { outcome + (busyEngines.isEmpty ? "" : " (the host was busy)") }

  private var outcome: String {
    guard let first = ranking.engines.first else { return "No engine is ranked" }
    guard ranking.engines.count > 1 else { return "Only \(first.brief) is ranked" }
    guard let best = ranking.ranked.first, let next = runnerUp else {
      return "No overall winner: no scene has all engines ranked"
    }
    guard next.ratio(to: best).interval != nil else {
      return "No winner on \(phase): one process gives no interval"
    }
    return ranking.winners.count == 1
      ? "\(best.engine.brief) is fastest on \(phase)"
      : "\(Format.list(ranking.winners.map(\.engine.brief), limit: 3)) tie on \(phase)"
  }

  /// The figure behind the headline, with its interval.
  var evidence: String {
    guard busyEngines.isEmpty || ranking.engines.count > 1 else { return "Too few have undisturbed times." }
    guard !ranking.engines.isEmpty else { return "None has both checked frames and a time." }
    guard ranking.engines.count > 1 else { return "No other engine has both checked frames and a time." }
    guard let best = ranking.ranked.first, let next = runnerUp else {
      return "Compare them scene by scene, or choose fewer with 'report --engine'."
    }
    let ratio: Estimate = next.ratio(to: best)
    return (ranking.scenes.count == 1 ? "On " : "As the geometric mean of ") + sceneCount
      + ", \(next.engine.brief) takes \(Format.ratio(ratio.value)) as long as \(best.engine.brief)\(ratio.intervalPhrase)."
  }

  /// How many scenes the means cover, as in `5 scenes` or `3 of 5 scenes`.
  var sceneCount: String {
    ranking.omissions.isEmpty
      ? Format.count(ranking.scenes.count, "scene") : "\(ranking.scenes.count) of \(scenes.count) scenes"
  }

  /// Which scenes dominate the means, which they leave out and why, and a reference that they could not use.
  var notesOnMeans: [Note] {
    var texts: [String] = ranking.ranked.compactMap { entry in
      let baseline: OverallRanking.Entry = reference ?? ranking.ranked[0]
      let ratios: [Estimate] = zip(entry.times, baseline.times).map { $0.ratio(inTurnsWith: $1) }
      return MeanRatio(Array(zip(ranking.scenes, ratios)))?.dominanceNote(
        of: entry.engine, to: baseline.engine)
    }
    let groups: [[String]: [OverallRanking.Omission]] = Dictionary(
      grouping: ranking.omissions, by: \.missingEngines)
    let reasons: [String] = ranking.omissions.compactMap { omission in
      guard let group = groups[omission.missingEngines], group[0].scene == omission.scene else { return nil }
      let engines: [String] = omission.missingEngines.map(\.brief)
      return "\(Format.list(group.map(\.scene.brief), limit: 20)), where \(Format.list(engines, limit: 12)) "
        + "\(engines.count == 1 ? "is" : "are") not ranked"
    }
    if !reasons.isEmpty { texts.append("Left out of the mean: \(reasons.joined(separator: "; ")).") }
    texts += data.selectionNotes
    if let name = data.reference, reference == nil, !ranking.ranked.isEmpty {
      texts.append("The reference \(name.brief) is not ranked here, so ratios are to the fastest engine.")
    }
    return texts.map { Note($0, emphasis: .warning) }
  }

  /// Which engines crashed, timed out or gave wrong frames, and on which scenes.
  var failures: [Note] {
    run.engines.compactMap { engine in
      let parts: [String] = Status.allCases.filter { $0.emphasis == .bad }.compactMap { status in
        let titles: [String] = run.scenes.filter {
          $0.cases.contains { $0.engine == engine.name && $0.status == status }
        }.map(\.title.brief)
        return titles.isEmpty ? nil : "\(status) on \(Format.list(titles, limit: 4))"
      }
      return parts.isEmpty
        ? nil : Note("\(engine.name.brief): \(parts.joined(separator: "; ")).", emphasis: .bad)
    }
  }

  /// Reasons to trust the whole run less.
  var warnings: [Note] {
    var texts: [String] = []
    if run.environment.isDebugBuild {
      texts.append("This was a debug build: its times say nothing about an algorithm.")
    }
    if !busyEngines.isEmpty {
      texts.append(
        "Other programs kept interrupting \(Format.list(busyEngines.map(\.brief), limit: 8)), whose times there are "
          + "not ranked. Run again on an idle machine.")
    }
    if run.isInterrupted { texts.append("The run was interrupted; only what it finished is shown.") }
    if let shard = run.settings.shard {
      texts.append("This is shard \(shard.index) of \(shard.count) of a suite.")
    }
    let tooMany: [Int] = Set(run.scenes.flatMap { $0.cases.map(\.threads) }).filter {
      $0 > run.environment.usableCores
    }.sorted()
    if !tooMany.isEmpty {
      texts.append(
        "\(Format.list(tooMany.map(String.init))) threads are more than the \(Format.count(run.environment.usableCores, "core")) "
          + "available, so their speed-up says little.")
    }
    let busy: [String] = scenes.filter(\.isShortOfCores).map(\.scene.title.brief)
    if !busy.isEmpty {
      texts.append(
        "On \(Format.list(busy, limit: 4)) even the control gained little from more cores. The machine was busy, its "
          + "cores are shared, or the passes were too short, so speed-up there says little about an engine.")
    }
    return texts.map { Note($0, emphasis: .warning) }
  }

  /// What a reader must know about each engine to judge its times.
  var engineNotes: [Note] {
    run.engines.compactMap { engine in
      var parts: [String] = engine.note.isEmpty ? [] : [engine.note.sentence]
      if engine.isFloor { parts.append("It shows the lowest time that is possible, and is not ranked.") }
      if !engine.isThreadSafe { parts.append("It is not thread-safe, so it ran at 1 thread only.") }
      return parts.isEmpty ? nil : Note("\(engine.name): \(parts.joined(separator: " "))")
    }
  }
}
