import BenchResults
import BenchSupport

extension RunSummary {
  /// An engine's mean time beside the reference's, as in `23.1× faster`, or else as a multiple of the fastest's.
  func comparison(of entry: OverallRanking.Entry) -> String {
    guard let reference else { return Format.ratio(entry.ratio(to: ranking.ranked.first ?? entry).value) }
    return entry.engine == reference.engine ? "reference" : Format.relativeSpeed(entry.ratio(to: reference))
  }

  /// The engines in order over all shared scenes, or `nil` when no two can be compared.
  var standings: Table? {
    guard ranking.ranked.count > 1 else { return nil }
    let baseline: OverallRanking.Entry = reference ?? ranking.ranked[0]
    let rows: [[Table.Cell]] = (ranking.ranked + ranking.floors).map { entry in
      let ratio: Estimate = entry.ratio(to: baseline)
      let isTied: Bool = ranking.ranked.count { $0.rank == entry.rank } > 1
      let emphasis: Emphasis = entry.rank == nil ? .muted : .plain
      return [
        Table.Cell(entry.engine, emphasis: emphasis),
        Table.Cell(entry.rank.map { isTied ? "\($0)=" : "\($0)" } ?? "limit", emphasis: emphasis),
        Table.Cell(comparison(of: entry), emphasis: entry.rank == 1 && !isTied ? .good : emphasis),
        Table.Cell(
          entry.engine == baseline.engine ? "" : Format.interval(reference == nil ? ratio : ratio.atLeastOne),
          emphasis: emphasis),
      ]
    }
    let title: String = phase.rawValue + (reference.map { " vs \($0.engine.brief)" } ?? "")
    return Table(
      columns: [.text("engine"), .text("rank"), .number(title), .number("95% interval")], rows: rows)
  }

  /// Who wins on each scene. On a web page, each scene links to its element of `anchors`.
  func sceneWinners(anchors: [String]? = nil) -> Table {
    let rows: [[Table.Cell]] = scenes.enumerated().map { index, own in
      let title: Table.Cell = Table.Cell(own.scene.title.brief, anchor: anchors?[index])
      let ranked: [Ranking.Entry] = own.ranking.ranked
      guard ranked.count > 1, !own.lacksIntervals else {
        let reason: String =
          ranked.count > 1
          ? "too few processes" : ranked.first.map { "only \($0.engine.brief)" } ?? "none ranked"
        return [title, Table.Cell(reason, emphasis: .muted)]
      }
      let next: Ranking.Entry? = own.runnerUp
      return [title]
        + Self.outcome(winners: own.ranking.winners.map(\.engine), next: next?.engine, ratio: next?.ratio)
    }
    return Table(columns: [.text("scene")] + Self.outcomeColumns, rows: rows)
  }

  /// Who wins each phase over the shared scenes, for the phases in which engines can be compared.
  var phaseWinners: Table? {
    let rows: [[Table.Cell]] = run.timedPhases.compactMap { phase in
      let own: OverallRanking = phase == self.phase ? ranking : OverallRanking(of: run, phase: phase)
      guard own.ranked.count > 1, own.ranked[1].ratio(to: own.ranked[0]).interval != nil else { return nil }
      let losers: [OverallRanking.Entry] = own.ranked.filter { $0.rank != 1 }
      let next: OverallRanking.Entry? = losers.first { $0.engine == data.reference } ?? losers.first
      let scope: String = own.scenes == ranking.scenes ? "" : " (\(Format.count(own.scenes.count, "scene")))"
      return [Table.Cell(phase.rawValue + scope)]
        + Self.outcome(
          winners: own.winners.map(\.engine), next: next?.engine, ratio: next?.ratio(to: own.ranked[0]))
    }
    return rows.isEmpty
      ? nil : Table(columns: [.text("phase, over \(sceneCount)")] + Self.outcomeColumns, rows: rows)
  }

  /// The headline time of every engine on every scene.
  var times: Table {
    sceneByEngine { own, engine in
      guard let entry = own.ranking[engine] else { return .empty }
      guard let time = entry.time else {
        return Table.Cell(entry.caveat(in: own.phase) ?? "", emphasis: entry.status.emphasis)
      }
      let rebuilt: String? = entry.result[own.phase]?.rebuildsCells == true ? "rebuilt" : nil
      let remarks: [String] = [
        own.phase == phase ? nil : own.phase.rawValue, entry.caveat(in: own.phase), rebuilt,
        entry.rank == nil || own.reference == nil || engine == data.reference
          ? nil : own.comparison(of: entry),
      ].compactMap { $0 }
      let remark: String = remarks.isEmpty ? "" : " (\(remarks.joined(separator: ", ")))"
      return Table.Cell(Format.time(time.value) + remark, emphasis: own.ranking.emphasis(of: entry))
    }
  }

  /// What each engine got right: its worst status on each scene, at any thread count.
  var statuses: Table {
    sceneByEngine { own, engine in
      guard let worst = own.scene.worstCase(of: engine) else { return .empty }
      let isPartial: Bool = worst.status == .ok && worst.phases.contains { !$0.isChecked }
      return isPartial
        ? Table.Cell("ok, some phases unchecked", emphasis: .warning)
        : Table.Cell(worst.statusPhrase(of: own.phase), emphasis: worst.status.emphasis)
    }
  }

  /// What each engine says that it supports.
  var features: Table {
    func row(_ name: String, _ has: (EngineRecord) -> Bool) -> [Table.Cell] {
      [Table.Cell(name)] + run.engines.map { has($0) ? Table.Cell("yes") : Table.Cell("–", emphasis: .muted) }
    }
    let names: [String] = Set(run.engines.flatMap(\.features)).sorted()
    // Features that exactly the same engines have share one row, so that the differences are easy to see.
    let owners: [[Bool]] = names.map { name in run.engines.map { $0.features.contains(name) } }
    let rows: [[Table.Cell]] = owners.uniqued().map { pattern in
      let same: [String] = zip(names, owners).filter { $1 == pattern }.map(\.0)
      return row(same.joined(separator: ", ")) { $0.features.contains(same[0]) }
    }
    return Table(
      columns: [.text("feature")] + run.engines.map { .text($0.name.brief) },
      rows: rows + [row("threads", \.isThreadSafe)])
  }

  /// How each engine describes itself, and who translated the scenes' cells into its model.
  var engines: Table {
    Table(
      columns: ["engine", "algorithm", "version", "origin", "cells translated by"].map(Table.Column.text),
      rows: run.engines.map { engine in
        let translators: [String] = run.scenes.flatMap(\.cases).filter { $0.engine == engine.name }
          .compactMap { $0.translatedBy?.rawValue }.uniqued()
        return [engine.name, engine.summary, engine.version, engine.origin, Format.list(translators)].map {
          Table.Cell($0)
        }
      })
  }

  /// One row for each case, with the time of each phase.
  var caseTimes: Table {
    let phases: [Phase] = run.timedPhases.filter { $0 == phase } + run.timedPhases.filter { $0 != phase }
    return byCase(phases.map(\.rawValue)) { result, _ in phases.map { result.timeCell(of: $0) } }
  }

  /// One row for each case, with the other figures of the headline phase.
  var caseMetrics: Table {
    byCase(MetricColumn.all.map(\.title)) { result, scene in
      MetricColumn.all.map { $0.cell(result, phase, scene) }
    }
  }

  private func byCase(_ titles: [String], _ cells: (CaseResult, SceneResult) -> [Table.Cell]) -> Table {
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
        return result.phases.isEmpty ? key : key + cells(result, scene)
      }
    }
    let key: [Table.Column] = [.text("scene"), .text("engine"), .number("threads"), .text("status")]
    return Table(columns: key + titles.map(Table.Column.number), rows: rows)
  }

  private static let outcomeColumns: [Table.Column] = [
    .text("fastest"), .text("against"), .number("lead (95%)"),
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
