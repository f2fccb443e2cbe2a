import BenchResults

/// The rows of the CSV as JSON, grouped by run. Unlike a results file, it has estimates instead of raw samples.
struct JSONReport: Encodable {
  private struct Run: Encodable {
    let environment: Environment
    let settings: Settings
    let engines: [EngineRecord]
    let isInterrupted: Bool
    let rows: [[String: Field]]
  }

  private let format: String = "layoutbench-report"
  private let version: Int = 1
  private let title: String?
  private let reference: String?
  private let runs: [Run]

  init(_ data: ReportData) {
    title = data.title
    reference = data.reference
    runs = data.allRuns.map { run in
      let rows: [[String: Field]] = CaseRow.all(in: data.only(run)).map { row in
        Dictionary(uniqueKeysWithValues: CaseRow.columns.map { ($0.name, $0.field(row)) })
      }
      return Run(
        environment: run.environment, settings: run.settings, engines: run.engines,
        isInterrupted: run.isInterrupted, rows: rows)
    }
  }
}
