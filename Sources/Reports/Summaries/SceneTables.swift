import Rankings
import Results
import TextFormatting

extension SceneSummary {
  /// The headline time, speed-up and counts of each engine, and the control's speed-up.
  /// `nil` when nothing was timed.
  package var mainTable: Table? {
    guard !scene.timedPhases.isEmpty else { return nil }
    let counts: [Metric] = [.allocations, .bytesPerNode, .measuresPerText, .textShare]
    let columns: [Table.Column] =
      [.text("engine"), .text("rank")] + [phase.rawValue, "95%", "ratio", "nodes/s"].map(Table.Column.number)
      + counts.map { .number($0.title) } + otherThreads.map { .number(threadsTitle($0)) }
    // The notes name the engines that do not support the scene.
    let present: Set<String> = Set(scene.cases.filter { $0.status != .unsupported }.map(\.engine))
    var rows: [[Table.Cell]] = engines.filter(present.contains).map { engine in
      let entry: Ranking.Entry? = ranking.entries.first { $0.engine == engine }
      var cells: [Table.Cell] = [
        Table.Cell(engine), entry.map(rankCell) ?? Table.Cell("not run", emphasis: .muted),
      ]
      if let entry, let time = entry.time {
        cells += [
          timeCell(entry, in: ranking), Table.Cell(Format.margin(time), emphasis: .muted),
          Table.Cell(Format.ratio(entry.ratio?.value ?? 1)).shown(if: !ranking.ranked.isEmpty),
          Metric.throughput.cell(entry.result, phase, scene),
        ]
        cells += counts.map { $0.cell(entry.result, phase, scene) }
      }
      return padded(cells, to: columns.count - otherThreads.count) + threadCells(of: engine)
    }
    let control: Scaling = control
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
  package var phaseTable: Table? {
    let rankings: [Ranking] = scene.timedPhases.filter { $0 != phase }.map {
      Ranking(of: scene, in: run, phase: $0, threads: ranking.threads)
    }
    let rows: [[Table.Cell]] = ranking.entries.filter { $0.result.isTimed }.map { own in
      [Table.Cell(own.engine)]
        + rankings.map { other in
          other.entries.first { $0.engine == own.engine }.map { timeCell($0, in: other) } ?? .empty
        }
    }
    guard !rankings.isEmpty, !rows.isEmpty else { return nil }
    return Table(columns: [.text("engine")] + rankings.map { .number($0.phase.rawValue) }, rows: rows)
  }

  private func threadsTitle(_ threads: Int) -> String {
    Format.count(threads, "thread") + (threads > run.environment.cores ? " (> cores)" : "")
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
    return otherThreads.map { threads in
      if let step = scaling[threads: threads] {
        let text: String = step.speedUp == nil ? Format.time(step.time.value) : gain(step)
        return Table.Cell(step.status.mark + text, emphasis: step.status.emphasis)
      }
      guard let status = scene.result(of: engine, threads: threads)?.status else { return .empty }
      let isNews: Bool = status != scene.result(of: engine, threads: ranking.threads)?.status
      return Table.Cell(status.rawValue, emphasis: status.emphasis).shown(if: isNews)
    }
  }

  /// Speed-up and efficiency.
  private func gain(_ step: Scaling.Step) -> String {
    guard let speedUp = step.speedUp, let efficiency = step.efficiency else { return "" }
    return "\(Format.ratio(speedUp.value)) \(Format.percent(efficiency))"
  }

  private func padded(_ cells: [Table.Cell], to count: Int) -> [Table.Cell] {
    cells + Array(repeating: .empty, count: count - cells.count)
  }
}

extension Table.Cell {
  fileprivate func shown(if condition: Bool) -> Table.Cell { condition ? self : .empty }
}

extension CaseResult {
  /// A phase's time with its marks.
  func timeCell(of phase: Phase, emphasis: Emphasis? = nil) -> Table.Cell {
    guard let time = time(of: phase)?.value else { return .empty }
    let marks: String = status(of: phase).mark + (self[phase]?.rebuildsCells == true ? "†" : "")
    return Table.Cell(
      marks + Format.time(time), emphasis: emphasis ?? status(of: phase).emphasis, value: time)
  }
}

extension Status {
  /// Stands before a time that does not count.
  var mark: String { self == .ok ? "" : self == .unchecked ? "?" : "!" }
}
