import BenchResults
import BenchSupport

extension [SceneSummary] {
  /// Each engine's steps on each of these scenes that has a replay. `nil` if none has.
  var stepTable: Table? {
    let rows: [[Table.Cell]] = flatMap { own in
      own.replays.enumerated().map { index, replay in
        let (entry, times): (Ranking.Entry, FrameTimes) = (replay.entry, replay.times)
        return (count > 1 ? [Table.Cell(index == 0 ? own.scene.title.brief : "")] : []) + [
          Table.Cell(entry.engine), entry.result.timeCell(of: .replay), Table.Cell(Format.count(times.count)),
          Table.Cell(metric: times.p50, Format.time), Table.Cell(metric: times.p99, Format.time),
          Table.Cell(metric: times.worst, Format.time),
          Table.Cell(Format.percent(times.lateAt120Hz), emphasis: times.lateAt120Hz > 0 ? .warning : .plain),
        ]
      }
    }
    guard !rows.isEmpty else { return nil }
    let titles: [String] = ["replay", "steps", "median", "p99", "worst", "> 8.3 ms"]
    return Table(
      columns: (count > 1 ? [.text("trace")] : []) + [.text("engine")] + titles.map(Table.Column.number),
      rows: rows)
  }
}

extension SceneSummary {
  /// Each engine's time for each kind of change in the replay. `nil` without one.
  var changeTable: Table? {
    let byEngine: [(engine: String, kind: StepKind)] = replays.flatMap { replay in
      (replay.entry.result[.replay]?.stepKinds ?? []).map { (replay.entry.engine, $0) }
    }
    let rows: [[Table.Cell]] = byEngine.map(\.kind.name).uniqued().flatMap { name in
      byEngine.filter { $0.kind.name == name }.enumerated().map { index, own in
        [
          Table.Cell(index == 0 ? name.brief : ""), Table.Cell(own.engine),
          Table.Cell(Format.count(own.kind.steps)),
          Table.Cell(metric: own.kind.p50, Format.time), Table.Cell(metric: own.kind.total, Format.time),
          Table.Cell(metric: own.kind.allocatingSteps.map(Double.init)) { Format.count(Int($0)) },
        ]
      }
    }
    guard !rows.isEmpty else { return nil }
    let titles: [String] = ["steps", "median", "together", "steps that allocate"]
    return Table(columns: [.text("change"), .text("engine")] + titles.map(Table.Column.number), rows: rows)
  }

  fileprivate var replays: [TimedFrames] { TimedFrames.all(of: .replay, on: [scene], in: run) }
}
