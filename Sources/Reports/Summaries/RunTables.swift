import Basics
import Rankings
import Results
import TextFormatting

extension RunSummary {
  /// Who wins on each scene.
  package var sceneWinners: Table {
    let rows: [[Table.Cell]] = scenes.map { own in
      let title: Table.Cell = Table.Cell(own.scene.title.brief)
      let ranked: [Ranking.Entry] = own.ranking.ranked
      guard ranked.count > 1, !own.lacksIntervals else {
        let reason: String =
          ranked.count > 1
          ? "too few processes" : ranked.first.map { "only \($0.engine.brief)" } ?? "none ranked"
        return [title, Table.Cell(reason, emphasis: .muted)]
      }
      let next: Ranking.Entry? = ranked.first { $0.rank != 1 }
      return [title]
        + Self.outcome(winners: own.ranking.winners.map(\.engine), next: next?.engine, ratio: next?.ratio)
    }
    return Table(columns: [.text("scene")] + Self.outcomeColumns, rows: rows)
  }

  /// Who wins in each phase, over all scenes, where that can be said.
  package var phaseWinners: Table? {
    let rows: [[Table.Cell]] = run.timedPhases.compactMap { phase in
      guard let own = OverallRanking(of: run, phase: phase), own.rivals.first?.ratio.interval != nil else {
        return nil
      }
      guard own.isDecisive else { return nil }
      let next: OverallRanking.Rival? = own.rivals.first(where: \.isClearlySlower)
      return [Table.Cell(phase.rawValue)]
        + Self.outcome(winners: [own.leader] + own.tied, next: next?.engine, ratio: next?.ratio)
    }
    return rows.isEmpty ? nil : Table(columns: [.text("phase")] + Self.outcomeColumns, rows: rows)
  }

  /// The headline time of every engine on every scene.
  package var times: Table {
    sceneByEngine { own, engine in
      guard let entry = own.ranking.entries.first(where: { $0.engine == engine }) else { return .empty }
      guard let time = entry.time else {
        return Table.Cell(entry.caveat(in: own.phase) ?? "", emphasis: entry.status.emphasis)
      }
      let rebuilt: String? = entry.result[own.phase]?.rebuildsCells == true ? "rebuilt" : nil
      let remarks: [String] = [
        own.phase == phase ? nil : own.phase.rawValue, entry.caveat(in: own.phase), rebuilt,
      ].compactMap { $0 }
      let remark: String = remarks.isEmpty ? "" : " (\(remarks.joined(separator: ", ")))"
      return Table.Cell(Format.time(time.value) + remark, emphasis: own.ranking.emphasis(of: entry))
    }
  }

  /// What each engine got right: its worst status on each scene, at any thread count.
  package var statuses: Table {
    sceneByEngine { own, engine in
      let cases: [CaseResult] = own.scene.cases.filter { $0.engine == engine }
      guard let worst = cases.first(where: { $0.status.emphasis == .bad }) ?? cases.first else {
        return .empty
      }
      let isPartial: Bool = worst.status == .ok && worst.phases.contains { !$0.isChecked }
      return isPartial
        ? Table.Cell("ok, some phases unchecked", emphasis: .warning)
        : Table.Cell(worst.statusPhrase(of: own.phase), emphasis: worst.status.emphasis)
    }
  }

  /// What each engine says that it supports.
  package var features: Table {
    func row(_ name: String, _ has: (EngineRecord) -> Bool) -> [Table.Cell] {
      [Table.Cell(name)] + run.engines.map { has($0) ? Table.Cell("yes") : Table.Cell("–", emphasis: .muted) }
    }
    let names: [String] = Set(run.engines.flatMap(\.features)).sorted()
    // Features that the same engines have share a row, which keeps the differences in view.
    let owners: [[Bool]] = names.map { name in run.engines.map { $0.features.contains(name) } }
    let rows: [[Table.Cell]] = owners.uniqued().map { pattern in
      let same: [String] = zip(names, owners).filter { $1 == pattern }.map(\.0)
      return row(same.joined(separator: ", ")) { $0.features.contains(same[0]) }
    }
    return Table(
      columns: [.text("feature")] + run.engines.map { .text($0.name.brief) },
      rows: rows + [row("threads", \.isThreadSafe)])
  }

  package var engines: Table {
    Table(
      columns: ["engine", "algorithm", "version", "origin"].map(Table.Column.text),
      rows: run.engines.map { engine in
        [engine.name, engine.summary, engine.version, engine.origin].map { Table.Cell($0) }
      })
  }

  /// One row for each case, with a column for each phase.
  package var cases: Table {
    let phases: [Phase] = run.timedPhases.filter { $0 == phase } + run.timedPhases.filter { $0 != phase }
    let metrics: [Metric] = [.throughput, .allocations, .bytesPerNode, .measuresPerText, .textShare]
    let floors: Set<String> = Set(run.engines.filter(\.isFloor).map(\.name))
    let rows: [[Table.Cell]] = run.scenes.flatMap { scene in
      scene.cases.map { result in
        let status: String =
          result.status == .ok && floors.contains(result.engine) ? "limit" : result.statusPhrase(of: phase)
        let key: [Table.Cell] = [
          Table.Cell(scene.title), Table.Cell(result.engine),
          Table.Cell("\(result.threads)", value: Double(result.threads)),
          Table.Cell(status, emphasis: result.status(of: phase).emphasis),
        ]
        return result.phases.isEmpty
          ? key : key + phases.map { result.timeCell(of: $0) } + metrics.map { $0.cell(result, phase, scene) }
      }
    }
    let key: [Table.Column] = [.text("scene"), .text("engine"), .number("threads"), .text("status")]
    return Table(
      columns: key + (phases.map(\.rawValue) + metrics.map(\.title)).map(Table.Column.number), rows: rows)
  }

  private static let outcomeColumns: [Table.Column] = [
    .text("fastest"), .text("next"), .number("takes (95%)"),
  ]

  private static func outcome(winners: [String], next: String?, ratio: Estimate?) -> [Table.Cell] {
    let first: Table.Cell =
      winners.count == 1
      ? Table.Cell(winners[0].brief, emphasis: .good)
      : Table.Cell("tie: \(Format.list(winners.map(\.brief), limit: 3))")
    return [first, Table.Cell(next?.brief ?? ""), Table.Cell(ratio.map(Format.ratio) ?? "")]
  }

  private func sceneByEngine(_ cell: (SceneSummary, String) -> Table.Cell) -> Table {
    Table(
      columns: [.text("scene")] + run.engines.map { .number($0.name.brief) },
      rows: scenes.map { own in [Table.Cell(own.scene.title.brief)] + run.engines.map { cell(own, $0.name) } }
    )
  }
}
