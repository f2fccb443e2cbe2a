import BenchResults
import BenchSupport

/// The answer's one table: each engine in plain words, and what it costs under each of the conditions.
extension Answer {
  struct Row {
    /// Without a time, `time` says why there is none, and the other texts are empty.
    typealias Figures = (time: String, ratio: String, fit: String, emphasis: Emphasis)

    let engine: String
    let approach: String
    /// One for each part.
    let figures: [Figures]
  }

  /// The engines, fastest first under the first conditions. Every chart over all scenes keeps this order.
  var engines: [EngineRecord] {
    let records: [EngineRecord] = parts.flatMap(\.run.engines).filter { !$0.isFloor }
    let names: [String] = parts.flatMap { $0.ranking.ranked.map(\.engine) } + records.map(\.name)
    return names.uniqued().compactMap { name in records.first { $0.name == name } }
  }

  var rows: [Row] {
    engines.map { engine in
      Row(engine: engine.name, approach: engine.approach, figures: parts.map { $0.figures(of: engine.name) })
    }
  }

  var table: Table {
    let columns: [Table.Column] = parts.flatMap { part -> [Table.Column] in
      let conditions: Conditions = part.data.conditions
      let name: String =
        (conditions.hasCachedText ? (conditions.hasText ? "cached" : "time") : conditions.text.brief)
        + (conditions.isCold ? " cold" : "")
      return [
        .number(name), .number(part.reference.map { "vs \($0.engine.brief)" } ?? "ratio"),
        .number("per frame"),
      ]
    }
    return Table(
      columns: [.text("engine"), .text("approach")] + columns,
      rows: rows.map { row in
        [
          Table.Cell(row.engine),
          Table.Cell(
            TextMetrics.terminal.shorten(row.approach, to: parts.count > 1 ? 28 : 48), emphasis: .muted),
        ]
          + row.figures.flatMap {
            [Table.Cell($0.time, emphasis: $0.emphasis), Table.Cell($0.ratio), Table.Cell($0.fit)]
          }
      })
  }
}

extension RunSummary {
  /// Why an engine has no mean.
  func absence(of engine: String) -> String {
    let entries: [Ranking.Entry] = scenes.compactMap { $0.ranking[engine] }
    let ranked: Int = entries.count { $0.rank != nil }
    let reasons: [String] = entries.map {
      $0.result.metBusyHost ? "host busy" : $0.result.statusWord(of: phase)
    }
    .filter { $0 != "ok" }.uniqued()
    return ranked > 0
      ? "ranked on \(Format.count(ranked, "scene"))"
      : reasons.isEmpty ? "not timed" : reasons.prefix(2).joined(separator: ", ")
  }

  fileprivate func figures(of engine: String) -> Answer.Row.Figures {
    guard let entry = ranking[engine] else { return (absence(of: engine), "", "", .warning) }
    let wins: Bool = entry.rank == 1 && ranking.winners.count < ranking.ranked.count
    return (
      Format.time(cost(of: entry)), comparison(of: entry),
      phase == .scroll ? "" : Format.count(Self.fit(cost(of: entry))), wins ? .good : .plain
    )
  }
}

extension EngineRecord {
  /// The few plain words with which its summary starts, up to a colon or a semicolon.
  fileprivate var approach: String {
    TextMetrics.terminal.shorten(String(summary.prefix { $0 != ":" && $0 != ";" }).printable, to: 48)
  }
}
