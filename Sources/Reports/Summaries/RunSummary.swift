import Rankings
import Results
import TextFormatting

/// What every report says of a whole run, as plain text.
package struct RunSummary {
  package let run: RunResults
  package let scenes: [SceneSummary]
  package let phase: Phase
  package let overallRanking: OverallRanking?

  /// `phase` takes the place of the headline phase.
  package init(_ run: RunResults, phase: Phase? = nil) {
    self.run = run
    self.phase = phase ?? run.timedPhases.headline
    scenes = run.scenes.map { SceneSummary($0, in: run, phase: phase) }
    overallRanking = OverallRanking(of: run, phase: self.phase)
  }

  /// Who is fastest over all scenes.
  package var headline: String {
    guard let overallRanking else { return "No engine is ranked" }
    guard let next = overallRanking.rivals.first else {
      return "\(overallRanking.leader.brief) has no ranked rival"
    }
    guard next.ratio.interval != nil else { return "No winner on \(phase): one process gives no interval" }
    guard overallRanking.isDecisive else { return "The fastest on \(phase) depends on the scene" }
    guard overallRanking.tied.isEmpty else {
      return
        "\(Format.list(([overallRanking.leader] + overallRanking.tied).map(\.brief), limit: 3)) tie on \(phase)"
    }
    return "\(overallRanking.leader.brief) is fastest on \(phase)"
  }

  /// What the headline rests on, and how sure it is.
  package var evidence: String {
    guard let overallRanking else { return "None has both checked frames and a time." }
    guard let next = overallRanking.rivals.first else {
      return "No other engine has checked frames on the same scene."
    }
    let count: String =
      next.scenes < scenes.count
      ? "\(next.scenes) of \(scenes.count) scenes" : Format.count(next.scenes, "scene")
    let strangers: String = Format.list(overallRanking.strangers.map(\.brief), limit: 4)
    return (next.scenes == 1 ? "On \(count), " : "As the geometric mean of \(count), ")
      + "\(next.engine.brief) takes \(Format.ratio(next.ratio.value)) as long as \(overallRanking.leader.brief)\(next.ratio.intervalPhrase)."
      + (strangers.isEmpty ? "" : " Ranked only on other scenes: \(strangers).")
  }

  package var verdict: String { "\(headline). \(evidence)" }

  /// Which engines crashed, timed out or gave wrong frames, and where.
  package var failures: [Note] {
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

  /// Each engine's time as a multiple of the leader's, or `nil` when no two can be compared.
  package var standingsTable: Table? {
    guard let overallRanking, !overallRanking.rivals.isEmpty else { return nil }
    func row(_ rival: OverallRanking.Rival, name: String, emphasis: Emphasis) -> [Table.Cell] {
      let interval: String? = rival.ratio.interval.map {
        "\(Format.number($0.lowerBound))–\(Format.number($0.upperBound))"
      }
      return [name, Format.ratio(rival.ratio.value), interval ?? Format.unavailable, "\(rival.scenes)"].map {
        Table.Cell($0, emphasis: emphasis)
      }
    }
    let leader: [Table.Cell] = [
      Table.Cell(overallRanking.leader),
      Table.Cell(Format.ratio(1), emphasis: overallRanking.hasWinner ? .good : .plain), .empty,
      Table.Cell("\(overallRanking.scenes)"),
    ]
    return Table(
      columns: [.text("engine"), .number(phase.rawValue), .number("95% interval"), .number("scenes")],
      rows: [leader] + overallRanking.rivals.map { row($0, name: $0.engine, emphasis: .plain) }
        + overallRanking.floors.map { row($0, name: "\($0.engine) (limit)", emphasis: .muted) })
  }

  /// What makes the whole run less than it seems.
  package var warnings: [Note] {
    var texts: [String] = []
    if run.environment.isDebugBuild {
      texts.append("This was a debug build: its times say nothing about an algorithm.")
    }
    if run.isInterrupted { texts.append("The run was interrupted; only what it finished is shown.") }
    if let shard = run.settings.shard {
      texts.append("This is shard \(shard.index) of \(shard.count) of a suite.")
    }
    let crowded: [Int] = Set(run.scenes.flatMap { $0.cases.map(\.threads) }).filter {
      $0 > run.environment.cores
    }.sorted()
    if !crowded.isEmpty {
      texts.append(
        "\(Format.list(crowded.map(String.init))) threads are more than the \(Format.count(run.environment.cores, "core")) "
          + "available, so their speed-up says little.")
    }
    let starved: [String] = scenes.filter(\.isShortOfCores).map(\.scene.title.brief)
    if !starved.isEmpty {
      texts.append(
        "On \(Format.list(starved, limit: 4)) even the control gained little from threads. The machine was busy or the "
          + "passes were too short, so speed-up there says little about an engine.")
    }
    return texts.map { Note($0, emphasis: .warning) }
  }

  /// What a reader must know of each engine to judge its times.
  package var engineNotes: [Note] {
    run.engines.compactMap { engine in
      var parts: [String] = engine.note.isEmpty ? [] : [engine.note.sentence]
      if engine.isFloor { parts.append("It shows the limit and is not ranked.") }
      if !engine.isThreadSafe { parts.append("It is not thread-safe, so it ran at 1 thread only.") }
      return parts.isEmpty ? nil : Note("\(engine.name): \(parts.joined(separator: " "))")
    }
  }
}

extension OverallRanking {
  /// Whether the leader met every ranked engine, and lost to none.
  var isDecisive: Bool { strangers.isEmpty && !rivals.contains(where: \.isClearlyFaster) }
  package var hasWinner: Bool { isDecisive && tied.isEmpty }
  /// The rivals that the leader does not clearly beat.
  var tied: [String] { rivals.filter { !$0.isClearlySlower }.map(\.engine) }
}

extension RunResults {
  /// The machine and the versions, in one line.
  package var provenance: String {
    let parts: [String] = [
      environment.processor, Format.count(environment.cores, "core"), environment.system,
      environment.toolchain,
      "LayoutBench \(environment.harnessVersion)", environment.shortCommit.map { "commit \($0)" } ?? "",
      String(environment.date.prefix(10)),
      settings.textSystem == "fixed" ? "" : "\(settings.textSystem) text",
      environment.isDebugBuild ? "DEBUG BUILD" : "",
    ]
    return parts.filter { !$0.isEmpty }.joined(separator: " · ")
  }
}

extension Environment {
  package var shortCommit: String? {
    commit.map { $0.count > 8 ? $0.prefix(7) + ($0.hasSuffix("+") ? "+" : "") : $0 }
  }
}
