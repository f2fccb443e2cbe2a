import Results

/// What every report says of a whole run, as plain text.
struct RunSummary {
  /// Explains the tables.
  static let legend: String = """
    Times are for one pass over the scene; total is build + layout + read + teardown. 95% is the time's \
    interval, and engines whose intervals overlap tie (=). allocs, meas/text (measurements a text) and in text \
    (the share of time spent measuring) are of the headline phase; B/node is held after layout. Thread columns \
    give time, speed-up and efficiency; the control is pure arithmetic, which shows what the machine can give.
    """

  let run: RunResults
  let scenes: [SceneSummary]
  let phase: Phase
  let standings: Standings?

  /// `phase` takes the place of the headline phase.
  init(_ run: RunResults, phase: Phase? = nil) {
    self.run = run
    self.phase = phase ?? run.timedPhases.headline
    scenes = run.scenes.map { SceneSummary($0, in: run, phase: phase) }
    standings = Standings(of: run, phase: self.phase)
  }

  /// Who is fastest over all scenes, by what ratio, and how sure that is.
  var verdict: String {
    guard let standings else { return "No engine is ranked: none has both checked frames and a time." }
    guard let next = standings.rivals.first else {
      return "No ranked engine shares a scene with \(standings.leader), so there is nothing to compare."
    }
    let outcome: String =
      standings.tied.isEmpty
      ? "\(standings.leader) is fastest on \(phase)"
      : next.ratio.interval == nil
        ? "No winner on \(phase)"
        : "\(Format.list([standings.leader] + standings.tied, limit: 4)) tie on \(phase)"
    let scope: String = next.scenes == 1 ? "on 1 scene" : "as the geometric mean of \(next.scenes) scenes"
    return "\(outcome): \(next.engine) takes \(Format.ratio(next.ratio.value)) as long as \(standings.leader)"
      + "\(next.ratio.intervalPhrase), \(scope)."
  }

  /// Each engine's time as a multiple of the leader's, or `nil` when no two can be compared.
  var standingsTable: Table? {
    guard let standings, !standings.rivals.isEmpty else { return nil }
    func row(_ rival: Standings.Rival, name: String, tone: Tone) -> [Table.Cell] {
      let interval: String? = rival.ratio.interval.map {
        "\(Format.number($0.lowerBound))–\(Format.number($0.upperBound))"
      }
      return [name, Format.ratio(rival.ratio.value), interval ?? Format.unavailable, "\(rival.scenes)"].map {
        Table.Cell($0, tone: tone)
      }
    }
    let leader: [Table.Cell] = [
      Table.Cell(standings.leader),
      Table.Cell(Format.ratio(1), tone: standings.tied.isEmpty ? .good : .plain), .empty,
      Table.Cell("\(standings.scenes)"),
    ]
    return Table(
      columns: [.text("engine"), .number(phase.rawValue), .number("95% interval"), .number("scenes")],
      rows: [leader] + standings.rivals.map { row($0, name: $0.engine, tone: .plain) }
        + standings.floors.map { row($0, name: "\($0.engine) (limit)", tone: .muted) })
  }

  /// What makes the whole run less than it seems.
  var warnings: [Note] {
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
    return texts.map { Note($0, tone: .warning) }
  }

  /// What a reader must know of each engine to judge its times.
  var engineNotes: [Note] {
    run.engines.compactMap { engine in
      var parts: [String] = engine.note.isEmpty ? [] : [engine.note.sentence]
      if engine.isFloor { parts.append("It shows the limit and is not ranked.") }
      if !engine.isThreadSafe { parts.append("It is not thread-safe, so it ran at 1 thread only.") }
      return parts.isEmpty ? nil : Note("\(engine.name): \(parts.joined(separator: " "))")
    }
  }
}

extension Standings {
  /// The rivals that the leader does not clearly beat.
  var tied: [String] { rivals.filter { !$0.isClearlySlower }.map(\.engine) }
}

extension RunResults {
  /// The machine and the versions, in one line.
  var provenance: String {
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
  var shortCommit: String? {
    commit.map { $0.count > 8 ? $0.prefix(7) + ($0.hasSuffix("+") ? "+" : "") : $0 }
  }
}
