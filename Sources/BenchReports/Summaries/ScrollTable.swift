import BenchResults
import BenchSupport

extension SceneSummary {
  /// The main thread's time per frame, for each engine and thread count that ran `scroll`. `nil` if none did.
  var scrollTable: Table? {
    let rows: [[Table.Cell]] = engines.flatMap { engine in
      scene.cases.filter { $0.engine == engine }.compactMap(Self.scrollRow)
    }
    guard !rows.isEmpty else { return nil }
    let titles: [String] = ["threads", "frames", "> 8.3 ms", "> 16.7 ms", "worst", "p99", "median at work"]
    return Table(columns: [.text("scroll")] + titles.map(Table.Column.number), rows: rows)
  }

  private static func scrollRow(of result: CaseResult) -> [Table.Cell]? {
    guard let frames = result[.scroll]?.frameTimes else { return nil }
    let status: Status = result.status(of: .scroll)
    let times: [Table.Cell] = [frames.worst, frames.p99, frames.p50].map {
      Table.Cell(Format.time($0) + status.remark, emphasis: status.emphasis)
    }

    let shares: [Table.Cell] = [frames.lateAt120Hz, frames.lateAt60Hz].map {
      Table.Cell(Format.percent($0), emphasis: $0 > 0 ? .warning : .plain)
    }
    return [result.engine, "\(result.threads)", Format.count(frames.count)].map { Table.Cell($0) } + shares
      + times
  }
}
