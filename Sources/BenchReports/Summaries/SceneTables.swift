import BenchResults
import BenchSupport

extension SceneSummary {
  /// Each engine's rank, time, counts and speed-up on the headline phase. `nil` when nothing was timed.
  var mainTable: Table? {
    guard !scene.timedPhases.isEmpty else { return nil }
    let threadTitles: [String] = otherThreads.flatMap(threadTitles)
    let titles: [String] =
      [phase.rawValue, "95%", reference.map { "vs \($0.engine.brief)" } ?? "ratio"]
      + MetricColumn.all.map(\.title) + threadTitles
    let columns: [Table.Column] = [.text("engine"), .text("rank")] + titles.map(Table.Column.number)
    // An engine that does not support the scene gets no row. The notes name it.
    let present: Set<String> = Set(scene.cases.filter { $0.status != .unsupported }.map(\.engine))
    var rows: [[Table.Cell]] = engines.filter(present.contains).map { engine in
      let entry: Ranking.Entry? = ranking[engine]
      var cells: [Table.Cell] = [
        Table.Cell(engine), entry.map(rankCell) ?? Table.Cell("not run", emphasis: .muted),
      ]
      if let entry, let time = entry.time {
        cells += [
          timeCell(entry, in: ranking), Table.Cell(Format.margin(time), emphasis: .muted),
          Table.Cell(comparison(of: entry) ?? ""),
        ]
        cells += MetricColumn.all.map { $0.cell(entry.result, phase, scene) }
      }
      return padded(cells, to: columns.count - threadTitles.count) + threadCells(of: engine)
    }
    let control: Scaling = arithmeticControl
    if control.steps.count > 1 {
      let cells: [Table.Cell] = otherThreads.map {
        Table.Cell(control[threads: $0].map(gain) ?? "", emphasis: .muted)
      }
      rows.append(
        padded([Table.Cell("(control)", emphasis: .muted)], to: columns.count - cells.count) + cells)
    }
    return Table(columns: columns, rows: rows)
  }

  /// The times of the other phases, or `nil` when there are none.
  var phaseTable: Table? {
    let rankings: [Ranking] = scene.timedPhases.filter { $0 != phase }.map {
      Ranking(of: scene, in: run, phase: $0, threads: ranking.threads)
    }
    let rows: [[Table.Cell]] = ranking.entries.filter { $0.result.isTimed }.map { own in
      [Table.Cell(own.engine)]
        + rankings.map { other in
          other[own.engine].map { timeCell($0, in: other) } ?? .empty
        }
    }
    guard !rankings.isEmpty, !rows.isEmpty else { return nil }
    return Table(columns: [.text("engine")] + rankings.map { .number($0.phase.rawValue) }, rows: rows)
  }

  private func threadTitles(_ threads: Int) -> [String] {
    [Format.count(threads, "thread") + (threads > run.environment.usableCores ? " (> cores)" : "")]
      + (scene.hasProcessControl ? [Format.count(threads, "process")] : [])
  }

  private func rankCell(_ entry: Ranking.Entry) -> Table.Cell {
    if let rank = entry.rank {
      return Table.Cell(entry.isTied ? "\(rank)=" : "\(rank)")
    }
    return Table.Cell(entry.caveat(in: phase) ?? "", emphasis: ranking.emphasis(of: entry))
  }

  private func timeCell(_ entry: Ranking.Entry, in ranking: Ranking) -> Table.Cell {
    entry.result.timeCell(of: ranking.phase, emphasis: ranking.emphasis(of: entry))
  }

  private func threadCells(of engine: String) -> [Table.Cell] {
    let scaling: Scaling = scaling(of: engine)
    return otherThreads.flatMap { threads -> [Table.Cell] in
      let step: Scaling.Step? = scaling[threads: threads]
      let control: Table.Cell = Table.Cell(
        step?.processSpeedUp.map { Format.ratio($0.value) } ?? "", emphasis: .muted)
      return [threadCell(of: engine, threads: threads, step)] + (scene.hasProcessControl ? [control] : [])
    }
  }

  /// The speed-up or, without one, the status if it differs from that at the lowest thread count.
  private func threadCell(of engine: String, threads: Int, _ step: Scaling.Step?) -> Table.Cell {
    if let step {
      let text: String = step.speedUp == nil ? Format.time(step.time.value) : gain(step)
      return Table.Cell(text + step.status.remark, emphasis: step.status.emphasis)
    }
    guard let status = scene.result(of: engine, threads: threads)?.status,
      status != ranking[engine]?.result.status
    else { return .empty }
    return Table.Cell(status.rawValue, emphasis: status.emphasis)
  }

  /// The speed-up, and its share of the ideal.
  private func gain(_ step: Scaling.Step) -> String {
    guard let speedUp = step.speedUp, let efficiency = step.efficiency else { return "" }
    return "\(Format.ratio(speedUp.value)) \(Format.percent(efficiency))"
  }

  private func padded(_ cells: [Table.Cell], to count: Int) -> [Table.Cell] {
    cells + Array(repeating: .empty, count: count - cells.count)
  }
}

extension CaseResult {
  /// A phase's time, with the reason if it is not ranked, and with a remark if an edit was done by rebuilding cells.
  func timeCell(of phase: Phase, emphasis: Emphasis? = nil) -> Table.Cell {
    guard let time = time(of: phase)?.value else { return .empty }
    let remark: String = statusWord(of: phase) == "not ranked" ? " (not ranked)" : status(of: phase).remark
    return Table.Cell(
      Format.time(time) + remark + (self[phase]?.rebuildsCells == true ? " (rebuilt)" : ""),
      emphasis: emphasis ?? status(of: phase).emphasis, value: time)
  }
}

extension Status {
  /// What follows a figure that is not ranked.
  var remark: String { self == .ok ? "" : self == .unchecked ? " (unchecked)" : " (wrong)" }
}
